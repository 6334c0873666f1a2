"""Seats that change hands in a running game."""

import discord

from bot.people import allowances
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal
from bot.tables.operations import claims, seats
from bot.tables.services import preferences
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.choices import matching
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import game_here, slash
from bot.ui.routes.tables import (
    ACCEPT,
    DECLINE,
    GIVE_UP_SEAT,
    TAKE_BACK,
)
from bot.ui.screens.screen import Button, MenuOption, Screen, lines, only_if
from bot.ui.screens.turns import panel
from bot.ui.screens.turns.controls import claim_button, resign_button, slow_down_button
from bot.ui.screens.widgets import confirmation
from bot.ui.screens.wording import player_of, table_label
from renderers.text import names


def ask_to_leave(request: Request, game: Game) -> Screen:
    """Ask before a seat is given up, and offer the other ways out that there are."""
    words, table = request.words, game.table
    seats.seat_to_leave(game, request.user_id)
    others = any(s.played_by_person and s.user_id != request.user_id for s in table.seats)
    key = "ui-ask-leave" if others or table.league_id else "ui-ask-leave.parked"
    cost = words("ui-ask-leave.loss" if game.under_way else "ui-ask-leave.loss-later")
    if any(seat.agreed for seat in table.seats if seat.user_id == request.user_id):
        key, cost = "ui-ask-leave.free", ""
    may_resign = claims.may_resign(game, request.user_id)
    question = lines(
        f"{words(key, channel=table_label(table))} {cost}".rstrip(),
        words("ui-ask-leave.league") if table.league_id else None,
        words("ui-ask-leave.or-resign") if may_resign else None,
    )
    ways_out = [
        *(claim_button(words, game) if claims.claimant(game) == request.user_id else []),
        *only_if(may_resign, resign_button(words, table)),
        Button(words("ui-leave-game"), GIVE_UP_SEAT(table.id), "danger"),
        *slow_down_button(words, table),
    ]
    return confirmation(words, question, ways_out)


@answers(GIVE_UP_SEAT)
async def give_up_seat(request: Request, game_id: str) -> Screen:
    await request.load_visible(game_id)
    async with request.tables.edit(game_id) as change:
        seats.leave(change, request.user_id)
    return Screen(request.words("ui-left-game.parked" if change.table.parked else "ui-left-game"))


@answers(TAKE_BACK)
async def take_back(request: Request, game_id: str) -> Screen:
    table = (await request.load_visible(game_id)).table
    if request.in_dm and not await request.runtime.membership.is_member(
        table.guild_id, request.user_id
    ):
        raise Refusal("not-in-server")
    async with request.tables.edit(game_id) as change:
        seats.take_back(change, request.actor())
        request.spend(allowances.ANNOUNCEMENTS, game_id)
    return await _seated(request, change.game)


async def _seated(request: Request, game: Game) -> Screen:
    if request.person.away_until:  # Sitting down ends a holiday, at every table.
        await preferences.refresh_tables(request.tables, request.user_id)
    return panel.current(request, game, request.words("ui-seat-is-yours"))


async def seat_options(request: Request, typed: str) -> list[MenuOption]:
    game = await request.load_visible(await request.game_here(prefer=lambda _: True))
    return matching(_seat_options(request, game), typed)


def _seat_options(request: Request, game: Game) -> list[MenuOption]:
    """List the people's seats, those known to be replaceable first."""
    people = [(i, seat) for i, seat in enumerate(game.table.seats) if not seat.computer]
    return [
        MenuOption(names.player_name(request.words, player_of(seat)), seat.merchant)
        for _, seat in sorted(people, key=lambda pair: not seats.replaceable(game, pair[0]))
    ]


@slash("game replace", game_here(prefer=lambda _: True), seat=seat_options)
async def replace(
    request: Request, game_id: str, *, seat: str | None = None, person: discord.User | None = None
) -> Screen:
    summary, game = await request.summary(game_id), await request.load_visible(game_id)
    if game.table.status != "playing":
        raise Refusal("not-started")
    if person and (
        person.bot or not await request.runtime.membership.is_member(summary.guild_id, person.id)
    ):
        raise Refusal("not-a-member")
    named = _named_seat(request, game, seat) if seat else None
    for index, each in enumerate(game.table.seats):
        if named in (None, index) and each.kept:
            await request.runtime.membership.check(summary.guild_id, each.user_id)
    was_present = [each.absence is None for each in game.table.seats]
    async with request.tables.edit(game_id) as change:
        index = _free_seat(change.game) if named is None else named
        just_found_gone = was_present[index] and change.table.seats[index].absence == "gone"
        if person or not just_found_gone:
            seats.replace(change, request.actor(summary), index, person.id if person else None)
        if person:
            request.runtime.allowances.invite(request.user_id, person.id)
    return Screen(request.words("ui-offer-made" if person else "ui-computer-seated"))


def _named_seat(request: Request, game: Game, typed: str) -> int:
    merchants = [seat.merchant for seat in game.table.seats]
    mentioned = [s.merchant for s in game.table.seats if typed in (s.merchant, f"<@{s.user_id}>")]
    found = mentioned or [o.value for o in matching(_seat_options(request, game), typed)]
    if len(found) != 1:
        raise Refusal("ambiguous" if found else "not-understood", text=typed)
    return merchants.index(found[0])


def _free_seat(game: Game) -> int:
    """Choose the one replaceable seat.

    With none, any will do: the refusal says when one would be.
    """
    free = [i for i in range(len(game.table.seats)) if seats.replaceable(game, i)]
    if len(free) > 1:
        raise Refusal("name-the-seat")
    return free[0] if free else 0


@answers(ACCEPT)
async def accept(request: Request, game_id: str, seat: str) -> Screen:
    await request.load_visible(game_id)
    async with request.tables.edit(game_id) as change:
        seats.accept(change, request.actor(), int(seat))
    return await _seated(request, change.game)


@answers(DECLINE)
async def decline(request: Request, game_id: str, seat: str) -> Screen:
    await request.load_visible(game_id)
    async with request.tables.edit(game_id) as change:
        seats.decline(change, request.actor(), int(seat))
    return Screen(request.words("ui-nothing-changed"))
