"""A turn's message, with the call to the next player."""

import asyncio
import logging
from dataclasses import replace
from typing import Final

import discord

from bot.storage.models.posts import TurnPost
from bot.storage.models.subjects import Lane
from bot.tables.model.game import Game
from bot.ui import failures
from bot.ui.outbox import dms
from bot.ui.outbox.delivery import Delivery, delivers
from bot.ui.outbox.posts import servers
from bot.ui.screens import directs, turn_messages
from bot.ui.screens.screen import Screen
from renderers.text.words import Words, words_in

log = logging.getLogger(__name__)

_DM_WITHIN: Final = 30


@delivers(TurnPost, priority="call")
async def turn_message(delivery: Delivery, post: TurnPost) -> bool:
    game = await delivery.game()
    ends = game.table.status == "finished" and post.last == game.table.turns
    if ends or max(post.first - 1, 0) < game.history.earliest:
        game = await delivery.game(full_history=True)
    sender, channel_id = delivery.sender, delivery.lane.address
    words = words_in(game.table.options.language)
    footer = turn_messages.footer(words, game, post)
    # A repeated call tells no new turn, so an earlier message has the same footer.
    message_id = await delivery.find_posted(footer) if post.first <= post.last else None
    if message_id is None:
        results = await delivery.runtime.store.results.of_game(game.table.id) if ends else []
        bare = turn_messages.bare(words, game, post)
        try:
            screen = turn_messages.turn_message(words, game, post, results)
        except Exception:
            log.exception("game %s: turn %d could not be told", game.table.id, post.last)
            screen = bare
        if ends and (silent_notice := turn_messages.silent_game_over(words, game)):
            await sender.send(channel_id, silent_notice, words, f"{delivery.row.nonce}-q")
        elif not ends and screen.ping and await _called_by_dm(delivery, game, screen.ping[0]):
            screen.ping.clear()  # In place: its text form shares the list.
            bare.ping.clear()
        message_id = await _send_with_fallbacks(delivery, words, screen, bare)
    await servers.turn_posted(delivery, game.table, message_id)
    return True


async def _called_by_dm(delivery: Delivery, game: Game, user_id: int) -> bool:
    """Call by DM, and return whether that surely worked. A needless ping beats a missed turn."""
    if not directs.is_called_by_dm(game.person(user_id)) or delivery.may_be_posted:
        return False
    row = delivery.row._replace(nonce=f"{delivery.row.nonce}-d")
    direct = replace(delivery, lane=Lane(user_id, direct=True), row=row)
    words = await dms.words_for(direct, game.table.options.language)
    try:
        async with asyncio.timeout(_DM_WITHIN):
            return await dms.send(direct, directs.your_turn(words, game), words)
    except failures.ANY:
        return False


async def _send_with_fallbacks(delivery: Delivery, words: Words, full: Screen, bare: Screen) -> int:
    """Send a call, ever plainer if refused.

    AutoMod may dislike a name, but the player must hear.
    """
    channel_id, nonce = delivery.lane.address, delivery.row.nonce
    for screen in (full, bare):
        try:
            return await delivery.sender.send(channel_id, screen, words, nonce)
        except discord.HTTPException as error:
            if not failures.plainer_may_pass(error):
                raise
    return await delivery.sender.send(channel_id, replace(bare, rows=()), words, nonce)
