"""Filling a lobby's seats, and dealing."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from bot.people import allowances
from bot.storage.models.tables import Table
from bot.tables.model import limits
from bot.tables.model.change import Change
from bot.tables.model.game import Actor
from bot.tables.model.refusals import Refusal
from bot.tables.operations import lobby
from bot.tables.services import dealing
from bot.ui.interactions import places
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.choices import MERCHANT_NAMES, pressed_key, setting_in
from bot.ui.interactions.handlers.tables.cancelling import ask_to_cancel
from bot.ui.interactions.handlers.tables.seats import ask_to_leave, take_back
from bot.ui.interactions.handlers.turns.playing import refused
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import game_here, lobby_here, slash
from bot.ui.routes.lobbies import (
    COMPUTER,
    DECLINE_INVITATION,
    HOST_OPTIONS,
    JOIN,
    KEEP_OPEN,
    LEAVE,
    LEAVE_GAME,
    MERCHANT,
    OPTION,
    START,
)
from bot.ui.screens.lobbies.finding import changed_since_listed, terms_key
from bot.ui.screens.lobbies.host_options import host_options
from bot.ui.screens.lobbies.lobby import computer_name, what_next
from bot.ui.screens.screen import Button, MenuOption, Screen, lines
from bot.ui.screens.turns.controls import table_buttons
from bot.ui.screens.widgets import confirmation
from bot.ui.screens.wording import moment, refusal_text, table_label
from engine.computer import LEVELS
from engine.model.pieces import MERCHANTS
from renderers.text import names


@asynccontextmanager
async def edit_and_deal_if_full(request: Request, game_id: str) -> AsyncIterator[Change]:
    """Edit a lobby, and deal if that fills a table which deals itself."""
    async with request.tables.edit(game_id) as change:
        yield change
        box = await request.runtime.boxes.for_new_game(change.table.guild_id)
        await dealing.start_if_ready(request.tables, change, box)


def spend_if_announced(request: Request, change: Change) -> None:
    """Count a change towards its person's limit, if it pings someone."""
    if change.commit.posts:
        request.spend(allowances.ANNOUNCEMENTS, change.table.id)


@slash("game join", lobby_here, merchant=MERCHANT_NAMES)
@answers(JOIN)
async def join(
    request: Request, game_id: str, terms: str | None = None, *, merchant: str | None = None
) -> Screen:
    """Take a seat, also from outside the table's channel, for someone who can see it."""
    table = (await places.load_visible_from_elsewhere(request, game_id)).table
    if request.in_dm and not await request.runtime.membership.check(
        table.guild_id, request.user_id
    ):
        raise Refusal("not-in-server")
    index = table.seat_of(request.user_id)
    if table.status == "playing" and index is not None and table.seats[index].absence:
        return await take_back(request, game_id)
    async with edit_and_deal_if_full(request, game_id) as change:
        if change.table.status == "lobby" and terms not in (None, terms_key(change.table)):
            return changed_since_listed(request.words, change.table)
        lobby.join(change, request.actor(), merchant)
        spend_if_announced(request, change)
    return seated(request, change.table)


def seated(request: Request, table: Table) -> Screen:
    words = request.words
    merchant = next(seat.merchant for seat in table.seats if seat.user_id == request.user_id)
    text = words(
        "ui-joined",
        merchant=f"{names.EMOJI[merchant]} {names.merchant_name(words, merchant)}",
        table=table_label(table),
    )
    waiting = table.status == "lobby"
    return Screen(lines(text, what_next(words, table) if waiting else words("ui-dealt")))


@answers(MERCHANT)
async def choose_merchant(request: Request, game_id: str) -> Screen:
    if len(request.values) != 1 or request.values[0] not in MERCHANTS:
        raise Refusal("unknown-choice")
    return await join(request, game_id, merchant=request.values[0])


@slash("game leave", game_here())
@answers(LEAVE_GAME)
async def leave_game(request: Request, game_id: str) -> Screen:
    game = await request.load_visible(game_id)
    if game.table.solo:
        return await ask_to_cancel(request, game_id)
    if game.table.status == "playing":
        return ask_to_leave(request, game)
    return await leave_lobby(request, game_id)


@answers(LEAVE)
async def leave_lobby(request: Request, game_id: str) -> Screen:
    game = await request.load_visible(game_id)
    if game.table.status == "playing" and game.table.seat_of(request.user_id) is not None:
        raise Refusal("dealt-with-you")
    async with request.tables.edit(game_id) as change:
        lobby.leave(change, request.user_id)
    return Screen(request.words("ui-left-lobby"))


@answers(DECLINE_INVITATION)
async def decline_invitation(request: Request, game_id: str) -> Screen:
    """Decline a kept seat. It never gives up one that has been taken."""
    await request.load_visible(game_id)
    async with request.tables.edit(game_id) as change:
        if request.user_id not in change.table.setup.guests:
            raise Refusal("not-invited")
        lobby.leave(change, request.user_id)
    return Screen(request.words("ui-invitation-declined"))


async def in_charge(request: Request, game_id: str) -> Actor:
    """Return who is asking. The host's role passes on first, if the host has left the server."""
    summary = await request.summary(game_id)
    await request.load_visible(game_id)
    if summary.host_id != request.user_id and summary.status == "lobby":
        await request.runtime.membership.check(summary.guild_id, summary.host_id)
    return request.actor(summary)


@answers(COMPUTER)
async def edit_computers(request: Request, game_id: str, revision: str | None, key: str) -> Screen:
    verb, _, name = (key or "".join(request.values)).partition("-")
    actor = await in_charge(request, game_id)
    async with edit_and_deal_if_full(request, game_id) as change:
        if verb == "add" and name in LEVELS:
            lobby.add_computer(change, actor, name, revision)
        elif verb == "remove":
            lobby.remove_computer(change, actor, name or None, revision)
        else:
            raise Refusal("unknown-choice")
        spend_if_announced(request, change)
    return _options_changed(request, change.table, f"ui-computer-{verb}")


def _options_changed(request: Request, table: Table, done: str, pressed: str = "") -> Screen:
    if places.on_private_message(request):
        return host_options(request.words, table, pressed)
    return Screen(request.words(done))


@answers(HOST_OPTIONS)
async def show_host_options(request: Request, game_id: str) -> Screen:
    actor = await in_charge(request, game_id)
    async with request.tables.edit(game_id) as change:
        lobby.record_host_action(change, actor)
    return host_options(request.words, change.table)


async def computers_here(request: Request, typed: str) -> list[MenuOption]:
    game = await request.load_visible(await request.game_here())
    seats = game.table.seats if game.table.status == "lobby" else []
    return [MenuOption(computer_name(request.words, s), s.merchant) for s in seats if s.computer]


@slash(
    "game add-computer",
    lobby_here,
    level={each: partial(names.level_name, level=each) for each in LEVELS},
)
async def add_computer(request: Request, game_id: str, *, level: str = "normal") -> Screen:
    return await edit_computers(request, game_id, None, f"add-{level}")


@slash("game remove-computer", lobby_here, merchant=computers_here)
async def remove_computer(request: Request, game_id: str, *, merchant: str = "") -> Screen:
    return await edit_computers(request, game_id, None, f"remove-{merchant}")


@answers(OPTION)
async def set_option(request: Request, game_id: str, key: str) -> Screen:
    key = pressed_key(request, key)
    values = setting_in(key, "table")
    actor = await in_charge(request, game_id)
    async with edit_and_deal_if_full(request, game_id) as change:
        lobby.configure(change, actor, values)
        spend_if_announced(request, change)
    return _options_changed(request, change.table, "ui-option-set", key)


@slash("game start", lobby_here)
@answers(START)
async def start(request: Request, game_id: str, anyway: str | None = None) -> Screen:
    words, actor = request.words, await in_charge(request, game_id)
    try:
        async with request.tables.edit(game_id) as change:
            box = await request.runtime.boxes.for_new_game(change.table.guild_id)
            await dealing.start(request.tables, change, actor, box, drop_unconfirmed=bool(anyway))
    except Refusal as refusal:
        if refusal.reason == "started":
            return await refused(request, game_id, refusal)
        if refusal.reason != "unconfirmed":
            raise
        without = Button(words("ui-start-anyway"), START(game_id, "anyway"), "danger")
        return confirmation(words, refusal_text(words, refusal), [without])
    if change.table.status == "lobby":
        return Screen(what_next(words, change.table))
    return Screen(words("ui-dealt"), [table_buttons(words, change.game)])


@answers(KEEP_OPEN)
async def keep_open(request: Request, game_id: str) -> Screen:
    actor = await in_charge(request, game_id)
    async with request.tables.edit(game_id) as change:
        lobby.record_host_action(change, actor)
    until = change.game.idle_for(limits.LOBBY_EXPIRES_AFTER)
    return Screen(request.words("ui-kept-open", when=moment(until, "f")))
