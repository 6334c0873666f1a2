"""A turn's message, with the call to the next player."""

from typing import Final

import discord

from bot.storage.models.posts import TurnPost
from bot.ui.outbox.delivery import Delivery, delivers
from bot.ui.screens import posts
from renderers.text.words import words_in

_TEXT_REFUSED: Final = (50035, 200000)


@delivers(TurnPost)
async def turn_message(delivery: Delivery, post: TurnPost) -> bool:
    game, channel_id, nonce = await delivery.game(), delivery.lane.address, delivery.owed.nonce
    ends = game.table.status == "finished" and post.last == game.table.turns
    if ends or max(post.first - 1, 0) < game.history.earliest:
        game = await delivery.game(whole=True)
    words = words_in(game.table.options.language)
    footer = posts.footer(words, game, post)
    tells_a_turn = post.first <= post.last
    if (
        delivery.may_be_posted
        and tells_a_turn
        and await delivery.sender.already_posted(channel_id, footer)
    ):
        return False
    screen = posts.turn_message(words, game, post)
    try:
        await delivery.sender.send(channel_id, screen, words, nonce)
    except discord.HTTPException as error:
        if error.code not in _TEXT_REFUSED:
            raise
        # AutoMod may dislike a name. The next player must still hear that it is their turn.
        await delivery.sender.send(channel_id, posts.bare(words, screen, footer), words, nonce)
    return True
