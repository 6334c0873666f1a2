"""The host's private panel of a lobby's options."""

from functools import partial

from bot.storage.models.tables import Table
from bot.tables.model import limits, seating
from bot.ui.routes.lobbies import COMPUTER, OPTION, SEATS
from bot.ui.screens.lobbies.lobby import (
    SWITCHES,
    computer_name,
    how_it_ended,
    pace_of,
    seat_lines,
    start_button,
)
from bot.ui.screens.screen import Button, Menu, MenuOption, Row, Screen, lines, only_if
from bot.ui.screens.widgets import switches
from bot.ui.screens.wording import pace_name
from engine.computer import LEVELS
from renderers.text import names
from renderers.text.words import Words


def host_options(words: Words, table: Table) -> Screen:
    if table.status != "lobby":
        return Screen(how_it_ended(words, table))
    room = seating.has_room(table)
    computers = partial(COMPUTER, table.id, table.revision)
    choices = _computer_options(words, table, room)
    paces = [MenuOption(pace_name(words, pace), f"pace-{pace}") for pace in limits.PACES]
    offered = [name for name in SWITCHES if not (name == "hints" and table.options.friendly)]
    rows: list[Row] = [
        [
            Button(words("ui-add-computer"), computers("add-normal"), "primary", enabled=room),
            start_button(words, table),
            Button(words("ui-seats"), SEATS(table.id)),
        ],
        *only_if(choices, Menu(words("ui-choose-computer"), computers(""), choices)),
        Menu(words("ui-choose-pace"), OPTION(table.id, ""), paces),
        switches(words, table.options, offered, partial(OPTION, table.id)),
    ]
    notes = [words("ui-clock", pace=pace_of(words, table))]
    notes += [words(f"ui-{name}.about") for name in offered]
    return Screen(lines(seat_lines(words, table), *(f"-# {note}" for note in notes)), rows)


def _computer_options(words: Words, table: Table, room: bool) -> list[MenuOption]:
    adding = [
        MenuOption(words("ui-add-level", level=names.level_name(words, level)), f"add-{level}")
        for level in LEVELS
        if room
    ]
    return adding + [
        MenuOption(
            words("ui-remove-computer", computer=computer_name(words, seat)),
            f"remove-{seat.merchant}",
            emoji=names.EMOJI[seat.merchant],
        )
        for seat in table.seats
        if seat.computer
    ]
