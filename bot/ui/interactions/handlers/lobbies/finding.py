"""Finding a table with a free seat."""

import asyncio
from contextlib import suppress
from typing import Final

import discord

from bot.options.declarations import PACE
from bot.storage.models.servers import Server
from bot.storage.models.tables import Table
from bot.tables.model import seating
from bot.tables.model.limits import MINUTE
from bot.tables.model.refusals import Refusal
from bot.tables.operations import lobby
from bot.tasks.locks import Locks
from bot.ui.interactions import places
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.handlers.lobbies import opening
from bot.ui.interactions.handlers.lobbies.seating import (
    edit_and_deal_if_full,
    seated,
    spend_if_announced,
)
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import slash
from bot.ui.routes.lobbies import ANY_TABLE, FIND, STOP_WATCHING, WATCH
from bot.ui.screens.lobbies.finding import no_tables_in_a_dm, now_or_over_days, open_tables
from bot.ui.screens.screen import Screen

ANY_TABLE_SEATS: Final = 3
"""The fewest that are not a duel, in which the first seat has a great advantage."""
_PACE_FOR_NOW: Final = 2 * MINUTE

_seating_in = Locks[int]()


async def _visible_lobbies(request: Request) -> list[Table]:
    """List the lobbies that this person sits at or could join: fullest first, then oldest."""
    summaries = await request.runtime.store.games.open_in_guild(request.guild_id)
    games = await request.tables.load_each([s for s in summaries if s.status == "lobby"])
    tables = [
        table
        for table in (game.table for game in games)
        if table.status == "lobby" and not table.blocked
        if request.user_id in table.participants
        or (seating.is_advertised(table) and seating.has_room(table, request.user_id))
    ]
    seen = await asyncio.gather(*(places.user_sees(request, t.channel_id) for t in tables))
    in_sight = [table for table, visible in zip(tables, seen, strict=True) if visible]
    return sorted(in_sight, key=_fullness, reverse=True)


def _fullness(table: Table) -> tuple[int, int]:
    people = sum(seat.confirmed and not seat.computer for seat in table.seats)
    return people, seating.seated(table) - seating.size(table)


@slash("game find")
@answers(FIND)
async def find(request: Request, page: str | None = None) -> Screen:
    if request.in_dm:
        return no_tables_in_a_dm(request.words)
    tables, user_id = await _visible_lobbies(request), request.user_id
    watches = await request.runtime.store.watchers.watches(request.guild_id, user_id)
    return open_tables(
        request.words, user_id, tables, int(page or 0), ANY_TABLE_SEATS, watches=watches
    )


@answers(WATCH)
async def watch(request: Request, state: str) -> Screen:
    store = request.runtime.store
    if state == "off":
        await request.runtime.withdrawals.stop_alerts(request.user_id, request.guild_id)
        return await find(request)
    await store.watchers.add(request.guild_id, request.user_id)
    # Asking for DMs suggests that they have been opened.
    locale = request.interaction.locale.value
    await store.people.store(request.user_id, locale=locale, dms_closed_at=None)
    request.person.dms_closed_at = None
    return await find(request)


@answers(STOP_WATCHING)
async def stop_watching(request: Request, guild_id: str) -> Screen:
    await request.runtime.withdrawals.stop_alerts(request.user_id, int(guild_id))
    return Screen(request.words("ui-stopped-watching"))


@answers(ANY_TABLE)
async def any_table(request: Request, when: str | None = None) -> Screen:
    if when is None:
        return now_or_over_days(request.words)
    # One press at a time, or each of a crowd would find no table and open its own.
    async with _seating_in[request.guild_id]:
        table = await opening.already_answered(request) or await _sit_anywhere(
            request, when == "now"
        )
    request.game_id = table.id
    return seated(request, table)


async def _sit_anywhere(request: Request, fast: bool) -> Table:
    lobbies = [table for table in await _visible_lobbies(request) if table.options.fast == fast]
    tables = [table for table in lobbies if seating.is_advertised(table) and not table.rematch_of]
    for table in tables:
        with suppress(Refusal):  # They sit there already, or its last seat has just gone.
            async with edit_and_deal_if_full(request, table.id) as change:
                lobby.join(change, request.actor())
                change.table.setup.note_pressed(request.pressed_message)
                spend_if_announced(request, change)
            return change.table
    for table in tables:
        if table.setup.players and table.seat_of(request.user_id) is not None:
            return table
    server = await places.server_of(request)
    options = server.options("table", request.words.language, {})
    if options.fast != fast:
        options = options.changed(pace=_PACE_FOR_NOW if fast else PACE.default)
    order = opening.TableOrder(options, players=ANY_TABLE_SEATS)
    thread_in = await _channel_for_thread(request, server)
    async with opening.table_for(request, order, thread_in=thread_in) as change:
        change.table.setup.pressed_messages = request.pressed_message
        lobby.join(change, request.actor())
    return change.table


async def _channel_for_thread(request: Request, server: Server) -> int | None:
    """Choose a channel for a new table's thread, or ``None`` if this very channel will do."""
    if not await places.takes_games(request, server, request.channel_id):
        for channel_id in server.channels:
            if await places.user_sees(request, channel_id):
                return channel_id
    here = request.interaction.channel
    if isinstance(here, discord.Thread) and here.is_private():
        return here.parent_id  # A table for anyone belongs where anyone can find it.
    busy = await request.runtime.store.games.open_in_channel(request.channel_id)
    return request.channel_id if busy else None
