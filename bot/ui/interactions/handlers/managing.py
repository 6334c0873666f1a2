"""Keeping a long game going: pausing, cancelling, moving, and seats that change hands."""

import discord

from bot.storage.stores.games import GameSummary
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal, Unloadable
from bot.tables.operations import cancelling, control, seats
from bot.tables.services import preferences
from bot.ui.interactions import places
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.handlers.typed_actions import matching
from bot.ui.interactions.request import Request
from bot.ui.routes.managing import (
    ACCEPT,
    AGREE_TO_CANCEL,
    ASK_TO_CANCEL,
    CANCEL,
    DECLINE,
    DISMISS,
    PAUSE,
    PLAY_ON,
    RESIGN,
    RESUME,
    TAKE_BACK,
)
from bot.ui.screens.screen import Button, MenuOption, Screen, lines
from bot.ui.screens.turn import panel
from bot.ui.screens.wording import channel_link, player_of, table_label
from renderers.text import names


def confirmation(request: Request, question: str, yes: str, button_id: str) -> Screen:
    words = request.words
    buttons = [Button(words(yes), button_id, "danger"), Button(words("ui-never-mind"), DISMISS())]
    return Screen(question, [buttons])


@answers(DISMISS)
async def dismiss(request: Request) -> Screen:
    return Screen(request.words("ui-nothing-changed"))


async def _managed(request: Request, game_id: str) -> GameSummary:
    """Passes the host's role on first, if the host has left the server."""
    summary = await request.summary(game_id)
    actor = request.actor(summary)
    if actor.moderator or actor.id == summary.host_id:
        return summary
    try:
        await request.watch(game_id)
        await request.runtime.check_presence(summary, summary.host_id)
    except Unloadable:
        if summary.channel_id != request.channel_id:
            raise
    return summary


async def manageable_games(request: Request, typed: str) -> list[MenuOption]:
    """This server's open games that the person sits in, hosts or moderates."""
    games = request.runtime.store.games
    own = {summary.id for summary in await games.open_of_person(request.user_id)}
    options = []
    for summary in await games.open_in_guild(request.guild_id):
        if summary.id in own or request.actor(summary).moderator:
            guild = request.interaction.guild
            channel = guild and guild.get_channel_or_thread(summary.channel_id)
            name = f"#{channel.name}" if channel else await _last_known_name(request, summary)
            options.append(MenuOption(f"{name} ({summary.id})", summary.id))
    return matching(options, typed)


async def _last_known_name(request: Request, summary: GameSummary) -> str:
    games = await request.tables.load_each([summary])
    return f"#{games[0].table.title}" if games else "?"


async def named_game(request: Request, typed: str | None, *, here: bool = True) -> str:
    """The game named; or this channel's; or the only one in this server that it could be."""
    if request.in_dm:
        return await request.game_here(prefer=lambda _: True)
    games = request.runtime.store.games
    if not typed and here and (summary := await games.open_in_channel(request.channel_id)):
        return summary.id
    options = await manageable_games(request, typed or "")
    if len(options) == 1:
        return options[0].value
    if options:
        raise Refusal("name-the-game")
    raise Refusal("unknown-game" if typed else "no-game-here")


@answers(ASK_TO_CANCEL)
async def ask_to_cancel(request: Request, game_id: str) -> Screen:
    summary = await _managed(request, game_id)
    key, label = "cancel", channel_link(summary.channel_id)
    try:
        game = await request.tables.load(game_id)
        label = table_label(game.table)
        if cancelling.needs_agreement(game, request.actor(summary)):
            key = "propose"
    except Unloadable:
        _check_may_scrap(request, summary)
    question = request.words(f"ui-ask-{key}", channel=label)
    return confirmation(request, question, f"ui-{key}-game", CANCEL(game_id))


def _check_may_scrap(request: Request, summary: GameSummary) -> None:
    if summary.status not in ("lobby", "playing"):
        raise Refusal("closed")
    if request.user_id != summary.host_id and not request.actor(summary).moderator:
        raise Refusal("host-or-moderator")


@answers(CANCEL)
async def cancel(request: Request, game_id: str) -> Screen:
    summary = await _managed(request, game_id)
    try:
        async with request.tables.edit(game_id) as change:
            cancelling.cancel(change, request.actor(summary))
        if change.table.open:
            return Screen(request.words("ui-others-must-agree"))
    except Unloadable:
        _check_may_scrap(request, summary)
        await request.runtime.store.games.cancel_unloaded(game_id, request.tables.now())
    return Screen(request.words("ui-cancelled"))


@answers(AGREE_TO_CANCEL)
async def agree_to_cancel(request: Request, game_id: str) -> Screen:
    await request.watch(game_id)
    async with request.tables.edit(game_id) as change:
        cancelling.agree(change, request.actor())
    return Screen(request.words("ui-others-must-agree" if change.table.open else "ui-cancelled"))


@answers(PLAY_ON)
async def play_on(request: Request, game_id: str) -> Screen:
    await request.watch(game_id)
    async with request.tables.edit(game_id) as change:
        cancelling.decline(change, request.actor())
    return Screen(request.words("post-resumed"), placement="unneeded")


@answers(PAUSE)
async def pause(request: Request, game_id: str) -> Screen:
    summary = await _managed(request, game_id)
    async with request.tables.edit(game_id) as change:
        control.pause(change, request.actor(summary))
    return Screen(lines(table_label(change.table), request.words("ui-status-paused")))


@answers(RESUME)
async def resume(request: Request, game_id: str) -> Screen:
    summary = await _managed(request, game_id)
    async with request.tables.edit(game_id) as change:
        control.resume(change, request.actor(summary))
    text = lines(table_label(change.table), request.words("post-resumed"))
    return Screen(text, placement="unneeded")


async def move(request: Request, game_id: str, channel_id: int, title: str) -> Screen:
    summary = await _managed(request, game_id)
    if summary.guild_id != request.guild_id:
        raise Refusal("unknown-game")
    await places.require_games_allowed(request, channel_id)
    async with request.tables.edit(game_id) as change:
        control.move(change, request.actor(summary), channel_id, title)
    return Screen(request.words("post-moved-away", channel=channel_link(channel_id)))


def ask_to_resign(request: Request, game: Game) -> Screen:
    seats.seat_to_resign(game, request.user_id)
    others = any(s.played_by_person and s.user_id != request.user_id for s in game.table.seats)
    key = "ui-ask-resign" if others or game.table.league_id else "ui-ask-resign-parked"
    question = request.words(key, channel=table_label(game.table))
    return confirmation(request, question, "ui-resign", RESIGN(game.table.id))


@answers(RESIGN)
async def resign(request: Request, game_id: str) -> Screen:
    await request.watch(game_id)
    async with request.tables.edit(game_id) as change:
        seats.resign(change, request.user_id)
    return Screen(request.words("ui-resigned" if not change.table.parked else "ui-resigned-parked"))


@answers(TAKE_BACK)
async def take_back(request: Request, game_id: str) -> Screen:
    table = (await request.watch(game_id)).table
    if request.in_dm and not await request.runtime.is_member(table.guild_id, request.user_id):
        raise Refusal("not-in-server")
    async with request.tables.edit(game_id) as change:
        seats.take_back(change, request.actor())
    return await _seated(request, change.game)


async def _seated(request: Request, game: Game) -> Screen:
    if request.person.away_until:  # Sitting down ends a holiday, at every table.
        await preferences.refresh_tables(request.tables, request.user_id)
    return panel.current(request, game, request.words("ui-seat-is-yours"))


async def seat_options(request: Request, typed: str) -> list[MenuOption]:
    game = await request.watch(await request.game_here(prefer=lambda _: True))
    return matching(_seat_options(request, game), typed)


def _seat_options(request: Request, game: Game) -> list[MenuOption]:
    """Those known to be free first. Whether someone has left the server is asked on use."""
    people = [(i, seat) for i, seat in enumerate(game.table.seats) if not seat.computer]
    return [
        MenuOption(names.player_name(request.words, player_of(seat)), seat.merchant)
        for _, seat in sorted(people, key=lambda pair: not seats.replaceable(game, pair[0]))
    ]


async def replace(request: Request, typed: str | None, newcomer: discord.User | None) -> Screen:
    game_id = await request.game_here(prefer=lambda _: True)
    summary, game = await request.summary(game_id), await request.watch(game_id)
    if game.table.status != "playing":
        raise Refusal("not-started")
    if newcomer and (
        newcomer.bot or not await request.runtime.is_member(summary.guild_id, newcomer.id)
    ):
        raise Refusal("not-a-member")
    named = _named_seat(request, game, typed) if typed else None
    for index, seat in enumerate(game.table.seats):
        if named in (None, index) and seat.kept:
            await request.runtime.check_presence(summary, seat.user_id)
    was_present = [seat.absence is None for seat in game.table.seats]
    async with request.tables.edit(game_id) as change:
        index = _free_seat(change.game) if named is None else named
        just_found_gone = was_present[index] and change.table.seats[index].absence == "gone"
        if newcomer or not just_found_gone:
            seats.replace(change, request.actor(summary), index, newcomer.id if newcomer else None)
    return Screen(request.words("ui-offer-made" if newcomer else "ui-computer-seated"))


def _named_seat(request: Request, game: Game, typed: str) -> int:
    merchants = [seat.merchant for seat in game.table.seats]
    mentioned = [s.merchant for s in game.table.seats if typed in (s.merchant, f"<@{s.user_id}>")]
    found = mentioned or [o.value for o in matching(_seat_options(request, game), typed)]
    if len(found) != 1:
        raise Refusal("ambiguous" if found else "not-understood", text=typed)
    return merchants.index(found[0])


def _free_seat(game: Game) -> int:
    """With none free, any seat will do: the refusal then says when one would be."""
    free = [i for i in range(len(game.table.seats)) if seats.replaceable(game, i)]
    if len(free) > 1:
        raise Refusal("name-the-seat")
    return free[0] if free else 0


@answers(ACCEPT)
async def accept(request: Request, game_id: str, seat: str) -> Screen:
    await request.watch(game_id)
    async with request.tables.edit(game_id) as change:
        seats.accept(change, request.actor(), int(seat))
    return await _seated(request, change.game)


@answers(DECLINE)
async def decline(request: Request, game_id: str, seat: str) -> Screen:
    await request.watch(game_id)
    async with request.tables.edit(game_id) as change:
        seats.decline(change, request.actor(), int(seat))
    return Screen(request.words("ui-nothing-changed"), placement="unneeded")
