"""What the fate of a row means for the row, and for the game that owes it."""

import logging
from contextlib import suppress
from typing import Final, NamedTuple

import discord

from bot.storage.models.subjects import Post
from bot.storage.models.tables import Table
from bot.storage.stores.games import GAME
from bot.tables.model import limits
from bot.tables.model.refusals import Refusal
from bot.tables.operations import calls, control
from bot.ui import failures
from bot.ui.outbox.delivery import Delivery, ParsedPost

log = logging.getLogger(__name__)

_NEWS_KEPT_FOR: Final = limits.DAY
_NEWS_KEPT_WITHOUT_ACCESS: Final = 7 * limits.DAY
_REFUSALS_BEFORE_THE_HOST_HEARS: Final = 5


class Keep(NamedTuple):
    """The row is to be tried again."""

    stops_lane: bool
    guild_id: int | None = None
    wait: float | None = None


async def done(delivery: Delivery, post: Post, posted: bool) -> None:
    """Start any clock that waited for a row, now that it is delivered or dropped."""
    game_id = _game_id(delivery)
    # The table alone tells whether anything waited, and the edit loads the game if so.
    if game_id is None or not (table := (await delivery.tables.peek([game_id])).get(game_id)):
        return
    in_its_channel, awaited = table.channel_id == delivery.lane.address, calls.awaited(table, post)
    reopened = posted and table.blocked and in_its_channel
    if reopened or awaited:
        with suppress(Refusal):  # The game is damaged, or has just been deleted.
            async with delivery.tables.edit(table.id) as change:
                if in_its_channel:
                    calls.delivered(change, post)
                elif not posted:
                    control.probe(change)  # The row's address was damaged.
                if reopened:
                    control.unblock(change)


async def lost(delivery: Delivery) -> None:
    """Queue a damaged row's call or result again, in case that is what it was."""
    log.error("Row %d of the outbox is damaged, and is dropped.", delivery.row.id)
    if delivery.lane.direct:
        return
    table = await _table(delivery) if delivery.row.intact else None
    meant = table or await delivery.runtime.store.games.open_in_channel(delivery.lane.address)
    if meant is not None:
        with suppress(Refusal):
            async with delivery.tables.edit(meant.id) as change:
                if change.table.status == "finished":
                    change.announce()
                elif change.table.status == "lobby" or change.table.turn.clock.awaits_call:
                    control.probe(change)


async def refused(
    delivery: Delivery, parsed: ParsedPost, error: Exception, refusals: int
) -> Keep | None:
    """Decide when a refused row is tried again; ``None`` drops it.

    `refusals` counts earlier ones.
    """
    subject, code = delivery.row.subject, failures.code_of(error)
    if isinstance(error, Refusal):
        log.warning("%s: a message is dropped (%s)", subject, error.reason)
        return None
    if isinstance(error, discord.RateLimited):
        if delivery.lane.direct and delivery.age > _NEWS_KEPT_FOR:
            return None
        # One person's DMs need no order, and a reminder among them has another way to go.
        return Keep(stops_lane=not delivery.lane.direct, wait=error.retry_after)
    table, shut = await _table(delivery), code in failures.CHANNEL_FORBIDDEN
    if table and (shut or code in failures.CHANNEL_GONE):
        return await _channel_refused(delivery, table, shut)
    if not refusals and code is None:
        log.error("%s: a message could not be made", subject, exc_info=error)
    elif not refusals:
        log.warning("%s: a message is refused (%s)", subject, failures.describe(error))
    if parsed.priority == "call" and table and _still_matters(delivery, table):
        if refusals >= _REFUSALS_BEFORE_THE_HOST_HEARS:
            await _block(delivery, table)
        return Keep(stops_lane=True, guild_id=table.guild_id)
    hopeless = code in (*failures.CONTENT_REFUSED, *failures.CHANNEL_GONE)
    if hopeless or delivery.age > (_NEWS_KEPT_WITHOUT_ACCESS if shut else _NEWS_KEPT_FOR):
        log.warning("%s: a message is dropped (%s)", subject, failures.describe(error))
        return None
    return Keep(stops_lane=False, guild_id=table.guild_id if table else None)


async def _channel_refused(delivery: Delivery, table: Table, may_reopen: bool) -> Keep | None:
    if table.channel_id != delivery.lane.address:
        return None  # The game has left that channel.
    if not (table.open or (may_reopen and _still_matters(delivery, table))):
        return None
    await _block(delivery, table)
    return Keep(stops_lane=table.open, guild_id=table.guild_id, wait=limits.HOUR)


def _still_matters(delivery: Delivery, table: Table) -> bool:
    return table.open or (table.status == "finished" and delivery.age < limits.ABANDONED_AFTER)


async def _block(delivery: Delivery, table: Table) -> None:
    if table.open and not table.blocked:
        log.warning("game %s: its channel refuses the bot", table.id)
        with suppress(Refusal):
            async with delivery.tables.edit(table.id) as change:
                if change.table.channel_id == delivery.lane.address:
                    control.block(change)


async def _table(delivery: Delivery) -> Table | None:
    """Load the table that queued a row for a channel, if one did."""
    if _game_id(delivery) is not None:
        with suppress(Refusal):
            return (await delivery.game()).table
    return None


def _game_id(delivery: Delivery) -> str | None:
    subject = delivery.row.subject
    return subject.id if subject.kind == GAME and not delivery.lane.direct else None
