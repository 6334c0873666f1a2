"""Opening a table, in this channel or in a thread of its own."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import NamedTuple

import discord

from bot.options.declarations import BY_INVITATION, LANGUAGE, THREADS, Value
from bot.options.keys import packed
from bot.people import allowances
from bot.storage.models.lobbies import JoinCard, Options
from bot.storage.models.tables import Table
from bot.tables.model import limits, table_names
from bot.tables.model.change import Change
from bot.tables.model.refusals import Refusal, Unloadable
from bot.tables.operations import lobby
from bot.tables.services.solo import solo_options
from bot.tasks.locks import Locks
from bot.ui import channels, failures
from bot.ui.audience import is_private_thread
from bot.ui.interactions import places
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.choices import MERCHANT_NAMES, options_in
from bot.ui.interactions.handlers import solo
from bot.ui.interactions.handlers.lobbies.seating import join
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import slash
from bot.ui.routes.lobbies import IN_THREAD, NEW_TABLE, REMATCH
from bot.ui.routes.tables import ASK_TO_CANCEL
from bot.ui.screens.lobbies.invitations import SIZES, size_name
from bot.ui.screens.lobbies.lobby import host_options_button
from bot.ui.screens.screen import Button, Screen, only_if
from bot.ui.screens.wording import refusal_text, table_label
from engine.formats.box_identity import box_id
from engine.model.pieces import MERCHANTS
from renderers.text.words import words_in

_opening_by = Locks[int]()
_thread_for = Locks[tuple[int, int]]()
_rematching = Locks[str]()


class TableOrder(NamedTuple):
    options: Options
    merchant: str | None = None
    players: int | None = None
    name: str = ""
    named_by: int | None = None
    """Who typed the name."""


@asynccontextmanager
async def table_for(
    request: Request, order: TableOrder, *, thread_in: int | None = None
) -> AsyncIterator[Change]:
    """Open an empty table here, or in a new thread of that channel, where the bot can post."""
    interaction, store = request.interaction, request.runtime.store
    await places.require_games_allowed(request, thread_in or request.channel_id)
    request.tables.require_new_games()
    request.spend(allowances.TABLES)
    in_thread = isinstance(interaction.channel, discord.Thread)
    if thread_in is None and not in_thread and (await places.server_of(request))[THREADS]:
        thread_in = request.channel_id
    game_id = request.game_id = request.tables.randomness.game_id()
    in_use = await store.servers.names_in_use(request.guild_id, request.user_id)
    name = order.name or table_names.generated(game_id, in_use)
    channel_id, title = request.channel_id, request.title
    parent = await _where_a_card_goes(request, thread_in)
    if thread_in is None:
        await channels.require_posting(interaction)
    else:
        await channels.require_threads(interaction, thread_in)
        words = words_in(order.options[LANGUAGE])
        title, intro = words("ui-thread-name", name=name), words("ui-forum-intro")
        channel_id = await _make_thread(request, thread_in, title, intro)
    async with request.tables.create(
        request.guild_id, channel_id, title, request.user_id, order.options, game_id
    ) as change:
        setup = change.table.setup
        change.table.name, setup.players = name, order.players
        change.table.named_by, change.table.box = order.named_by, box_id(await request.box())
        setup.own_thread = channel_id if thread_in else None
        setup.card = JoinCard(thread_id=channel_id, channel_id=parent) if parent else None
        yield change
        if not (change.table.rematch_of or order.options[BY_INVITATION]):
            quiet_since = change.now - limits.TABLE_ALERTS_APART
            lobby.alert(
                change,
                await store.watchers.not_told_since(request.guild_id, quiet_since, change.now),
            )


async def _make_thread(request: Request, channel_id: int, title: str, intro: str) -> int:
    """Make a table's thread, however long Discord takes. Trying again meanwhile makes no other."""
    waiting = _thread_for[request.user_id, request.guild_id]
    if waiting.locked():
        raise Refusal("thread-on-its-way")
    make = partial(channels.make_thread, request.interaction.client, channel_id, title, intro)
    async with waiting, request.saying_if_slow(Screen(request.words("ui-thread-delayed"))):
        try:
            return (await make()).id
        except failures.ANY as error:
            if not failures.is_temporary(error):
                raise
        # Its answer may have been lost after it was made.
        return (await make(recover=True, after=request.interaction.id)).id


async def _where_a_card_goes(request: Request, thread_in: int | None) -> int | None:
    """Choose the Join card's channel. A private thread gets none, and a forum needs none."""
    place = await places.find_place(request, thread_in or request.channel_id)
    if isinstance(place, discord.Thread):
        place = place.parent if thread_in or not place.is_private() else None
    elif thread_in is None:
        return None
    return place.id if isinstance(place, discord.TextChannel) else None


async def already_answered(request: Request) -> Table | None:
    """The table at which an earlier press of this button has seated its presser."""
    tables = (game.table for game in await request.tables.of_person(request.user_id, solo=False))
    return next(
        (t for t in tables if set(request.pressed_message) & set(t.setup.pressed_messages)), None
    )


def _opened(request: Request, table: Table) -> Screen:
    text = request.words("ui-lobby-opened", table=table_label(table))
    return Screen(text, [[host_options_button(request.words, table)]])


@slash(
    "game new",
    settings="table",
    merchant=MERCHANT_NAMES,
    players={n: partial(size_name, size=n) for n in SIZES},
)
async def new(
    request: Request,
    *,
    players: int | None = None,
    title: str = "",
    thread: bool = False,
    merchant: str | None = None,
    chosen: Mapping[str, Value] | None = None,
) -> Screen:
    options = (await places.server_of(request)).options(
        "table", request.words.language, chosen or {}
    )
    order = TableOrder(options, merchant, players, table_names.typed(title))
    return await _open_lobby(request, order, thread=thread)


@answers(NEW_TABLE)
async def new_table(request: Request) -> Screen:
    async with _opening_by[request.user_id]:
        if table := await already_answered(request):
            return _opened(request, table)
        return await new(request)


async def _open_lobby(request: Request, order: TableOrder, *, thread: bool) -> Screen:
    thread_in = request.channel_id if thread else None
    order = order._replace(named_by=request.user_id if order.name else None)
    try:
        async with table_for(request, order, thread_in=thread_in) as change:
            change.table.setup.pressed_messages = request.pressed_message
            lobby.join(change, request.actor(), order.merchant)
    except Refusal as refusal:
        if refusal.reason != "channel-busy":
            raise
        return await _busy(request, refusal, order)
    return _opened(request, change.table)


async def _busy(request: Request, why: Refusal, order: TableOrder) -> Screen:
    settings = packed("table", order.options)
    in_thread = IN_THREAD(settings, order.merchant or "", order.players or 0, order.name)
    may_open = not is_private_thread(request.interaction.channel)
    buttons = only_if(may_open, Button(request.words("ui-open-in-thread"), in_thread, "primary"))
    if summary := await request.runtime.store.games.open_in_channel(request.channel_id):
        clearable = True
        with suppress(Unloadable):
            clearable = (await request.tables.load(summary.id)).abandoned
        if clearable:
            buttons.append(Button(request.words("ui-clear"), ASK_TO_CANCEL(summary.id), "danger"))
    return Screen(refusal_text(request.words, why), [buttons])


@answers(IN_THREAD)
async def new_in_thread(
    request: Request, settings: str, merchant: str, players: str, name: str
) -> Screen:
    if merchant not in ("", *MERCHANTS):
        raise Refusal("unknown-choice")
    options = options_in(settings, "table")
    order = TableOrder(options, merchant or None, int(players) or None, table_names.typed(name))
    async with _opening_by[request.user_id]:
        if table := await already_answered(request):
            return _opened(request, table)
        return await _open_lobby(request, order, thread=True)


@answers(REMATCH)
async def rematch(request: Request, game_id: str) -> Screen:
    finished = (await request.load_visible(game_id)).table
    if finished.status != "finished":
        raise Refusal("no-rematch-yet")
    if finished.seat_of(request.user_id) is None:
        raise Refusal("players-only")
    if finished.solo:
        return await solo.deal(request, solo_options(finished), finished)
    async with _rematching[game_id]:
        # The second person to press Rematch means to take part in the first one's.
        if opened := await _rematch_of(request, game_id):
            request.game_id = opened.id
            return await join(request, opened.id)
        await places.require_as_private(request, finished.channel_id, request.channel_id)
        in_use = await request.runtime.store.servers.names_in_use(request.guild_id, request.user_id)
        renamed = finished.league_id or finished.name in in_use
        order = TableOrder(Options.model_validate(finished.options.values_in("table")))
        if not renamed:
            order = order._replace(name=finished.name, named_by=finished.named_by)
        request.spend(allowances.ANNOUNCEMENTS, game_id)
        async with table_for(request, order) as change:
            if finished.setup.own_thread == change.table.channel_id:
                change.table.setup.own_thread = finished.setup.own_thread
            if finished.channel_id == change.table.channel_id and not finished.title:
                change.table.title = ""  # An erasure has emptied it.
            change.table.setup.card = None
            lobby.copy_seats(change, finished)
            lobby.join(change, request.actor())
    return _opened(request, change.table)


async def _rematch_of(request: Request, game_id: str) -> Table | None:
    games = request.runtime.store.games
    here = await games.open_in_channel(request.channel_id)
    summaries = [*filter(None, [here]), *await games.open_of_person(request.user_id)]
    tables = (game.table for game in await request.tables.load_each(summaries))
    return next((table for table in tables if table.rematch_of == game_id), None)
