"""A turn's message, with the call to the next player."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from typing import Final

import discord

from bot.options.declarations import LANGUAGE
from bot.people.fronts import IN_DM
from bot.storage.errors import StorageUnavailable
from bot.storage.models.posts import CallPost, TurnPost
from bot.storage.models.subjects import Lane
from bot.tables.model.game import Game
from bot.tables.operations import calls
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
    ends = turn_messages.tells_the_end(game.table, post)
    if ends or max(post.first - 1, 0) < game.history.earliest:
        game = await delivery.game(full_history=True)
    words = words_in(game.table.options[LANGUAGE])
    footer = turn_messages.footer(words, game, post)
    # A repeated call tells no new turn, so an earlier message has the same footer.
    message_id = None if post.repeats else await delivery.find_posted(footer)
    mover = game.waits_for if post.last == game.table.turns else None
    if mover:
        await delivery.runtime.visits.until_answered(mover)
        delivery.runtime.fronts.note_call(mover, game.table.channel_id)
    unpinged: set[int] = set()
    if message_id is None:
        unpinged = await _not_to_ping(delivery, game, post, mover)
        message_id = await _post(delivery, words, game, post, unpinged)
    if mover:
        sent = await _send_panel(delivery, mover, again=post.repeats)
        if not sent and (mover in unpinged or game.table.turn.call == "put_off"):
            await _call_if_put_off(delivery, post)
    await servers.turn_posted(delivery, game.table, message_id)
    return True


@delivers(CallPost, priority="call")
async def call_alone(delivery: Delivery, _: CallPost) -> bool:
    game = await delivery.game()
    if game.table.turn.call != "owed" or game.waits_for is None:
        return False
    visit = delivery.runtime.visits.find(game.waits_for, game.table.id)
    if visit and not visit.panel_waits:
        async with delivery.tables.edit(game.table.id) as change:
            calls.take_up(change)
        return False
    if await _called_by_dm(delivery, game, game.waits_for):
        return False
    words = words_in(game.table.options[LANGUAGE])
    screen = turn_messages.call_alone(words, game)
    await _send_with_fallbacks(delivery, words, screen, screen)
    return True


async def _not_to_ping(
    delivery: Delivery, game: Game, post: TurnPost, mover: int | None
) -> set[int]:
    """Return those who are here or have had a DM. A call is put off only once that is stored."""
    table = game.table
    here = {each for each in table.participants if delivery.runtime.visits.find(each, table.id)}
    if mover is None:
        # In a slow game, a press some minutes ago does not mean that they are still looking.
        return here if table.options.fast else here & {_who_ended(game)}
    if table.turn.call != "usual" or (mover in here and table.turn.counter and not post.repeats):
        return {mover}
    # Whoever was given reason to walk away may have done so, however lately they pressed.
    assert game.to_move is not None
    if mover in here and game.expected_at(game.to_move) <= game.now:
        with suppress(StorageUnavailable):
            async with delivery.tables.edit(table.id) as change:
                calls.put_off(change, post)
            return {mover}
    return {mover} if await _called_by_dm(delivery, game, mover) else set()


def _who_ended(game: Game) -> int | None:
    claim, index = game.table.claim, game.history.position.turn.seat
    if claim:
        index = claim.winner if claim.resigned is None else claim.resigned
    return game.table.seats[index].user_id


async def _post(
    delivery: Delivery, words: Words, game: Game, post: TurnPost, unpinged: set[int]
) -> int:
    ends = turn_messages.tells_the_end(game.table, post)
    results = await delivery.runtime.store.results.of_game(game.table.id) if ends else []
    bare = turn_messages.bare(words, game, post)
    try:
        screen = turn_messages.turn_message(words, game, post, results)
    except Exception:
        log.exception("game %s: turn %d could not be told", game.table.id, post.last)
        screen = bare
    asleep = turn_messages.silent_game_over(words, game) if ends else None
    for each in filter(None, (screen, bare, asleep)):
        # In place: a screen's text form shares the list.
        each.ping[:] = [user_id for user_id in each.ping if user_id not in unpinged]
    if asleep and asleep.ping:
        await delivery.sender.send(delivery.lane.address, asleep, words, f"{delivery.row.nonce}-q")
    return await _send_with_fallbacks(delivery, words, screen, bare)


async def _send_panel(delivery: Delivery, mover: int, *, again: bool) -> bool:
    """Send a player their panel if they are here, and return whether they have it."""
    if visit := delivery.runtime.visits.find(mover, delivery.row.subject.id):
        visit.panel_waits = True
        return await visit.send_panel(again)
    return False


async def _call_if_put_off(delivery: Delivery, post: TurnPost) -> None:
    game_id = delivery.row.subject.id
    table = (await delivery.tables.peek([game_id]))[game_id]
    if table and (table.turn.call == "put_off" or post.repeats):
        async with delivery.tables.edit(game_id) as change:
            calls.call_now(change)


async def _called_by_dm(delivery: Delivery, game: Game, user_id: int) -> bool:
    """Call by DM, and return whether that surely worked. A needless ping beats a missed turn."""
    if not directs.is_called_by_dm(game.person(user_id)) or delivery.may_be_posted:
        return False
    delivery.runtime.fronts.note_call(user_id, IN_DM)
    row = delivery.row._replace(nonce=f"{delivery.row.nonce}-d")
    direct = replace(delivery, lane=Lane(user_id, direct=True), row=row)
    words = await dms.words_for(direct, game.table.options[LANGUAGE])
    try:
        async with asyncio.timeout(_DM_WITHIN):
            return bool(await dms.send(direct, directs.your_turn(words, game), words))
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
