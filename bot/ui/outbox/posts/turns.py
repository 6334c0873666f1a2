"""A turn's message, with the call to the next player."""

from dataclasses import replace

import discord

from bot.storage.models.posts import TurnPost
from bot.ui import failures
from bot.ui.outbox.delivery import Delivery, delivers
from bot.ui.screens import posts
from bot.ui.screens.screen import Screen
from renderers.text.words import Words, words_in


@delivers(TurnPost, priority="call")
async def turn_message(delivery: Delivery, post: TurnPost) -> bool:
    game = await delivery.game()
    ends = game.table.status == "finished" and post.last == game.table.turns
    if ends or max(post.first - 1, 0) < game.history.earliest:
        game = await delivery.game(whole=True)
    words = words_in(game.table.options.language)
    footer = posts.footer(words, game, post)
    tells_a_turn = post.first <= post.last
    in_doubt = delivery.may_be_posted and tells_a_turn
    message_id = await delivery.sender.find(delivery.lane.address, footer) if in_doubt else None
    if message_id is None:
        screen = posts.turn_message(words, game, post)
        message_id = await _send_somehow(delivery, words, screen, posts.bare(words, screen, footer))
    return True


async def _send_somehow(delivery: Delivery, words: Words, full: Screen, bare: Screen) -> int:
    """AutoMod may dislike a name. The next player must still hear that it is their turn."""
    channel_id, nonce = delivery.lane.address, delivery.owed.nonce
    for screen in (full, bare):
        try:
            return await delivery.sender.send(channel_id, screen, words, nonce)
        except discord.HTTPException as error:
            if not failures.plainer_may_pass(error):
                raise
    return await delivery.sender.send(channel_id, replace(bare, rows=()), words, nonce)
