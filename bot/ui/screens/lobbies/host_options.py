"""The host's private panel of a lobby's options."""

from functools import partial

from bot.options.declarations import FRIENDLY, HINTS, PACE
from bot.storage.models.tables import Table
from bot.tables.model import seating
from bot.ui.routes.lobbies import COMPUTER, OPTION, SEATS
from bot.ui.screens import settings
from bot.ui.screens.lobbies.lobby import (
    computer_name,
    how_it_ended,
    pace_of,
    seat_lines,
    start_button,
)
from bot.ui.screens.screen import Button, Menu, MenuOption, Screen, lines, only_if
from engine.computer import LEVELS
from renderers.text import names
from renderers.text.words import Words


def host_options(words: Words, table: Table, pressed: str = "") -> Screen:
    if table.status != "lobby":
        return Screen(how_it_ended(words, table))
    room = seating.has_room(table)
    computers = partial(COMPUTER, table.id, table.revision)
    choices = _computer_options(words, table, room)
    offered = settings.changeable("table", but=only_if(table.options[FRIENDLY], HINTS))
    buttons = [
        Button(words("ui-add-computer"), computers("add-normal"), "primary", enabled=room),
        start_button(words, table),
        Button(words("ui-seats"), SEATS(table.id)),
    ]
    rows = settings.controls(
        words,
        offered,
        table.options,
        partial(OPTION, table.id),
        buttons,
        other_rows=only_if(choices, Menu(words("ui-choose-computer"), computers(""), choices)),
        pressed=pressed,
    )
    notes = [f"{settings.label(words, PACE)}: {pace_of(words, table)}"]
    notes += filter(None, (settings.text_of(words, each, "about") for each in offered))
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
