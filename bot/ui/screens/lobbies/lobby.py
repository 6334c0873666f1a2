"""The lobby's public message."""

from functools import partial

from bot.storage.models.tables import Table, TableSeat
from bot.tables.model import limits, seating
from bot.ui.routes.lobbies import COMPUTER, JOIN, LEAVE, MERCHANT, OPTION, SEATS, START
from bot.ui.screens.screen import Button, Menu, MenuOption, Row, Screen, lines, paragraphs
from bot.ui.screens.turns.controls import rules_button
from bot.ui.screens.widgets import switches
from bot.ui.screens.wording import duration, mention, moment, on_off, pace_name, seat_label
from engine.computer import LEVELS
from engine.model.pieces import MERCHANTS, MIN_PLAYERS
from renderers.text import names
from renderers.text.words import Words

SWITCHES = ("privileges", "decrees", "hints")


def lobby(words: Words, table: Table) -> Screen:
    seats = seat_lines(words, table)
    options = table.options
    if options.pace is None:
        pace = words("ui-usual-pace", time=duration(words, limits.DEFAULT_PACE))
    else:
        pace = pace_name(words, options.pace)
    if table.status != "lobby":
        closed = table.status == "cancelled"
        title = how_it_ended(words, table) if closed else _heading(words, table)
        chosen = [words(f"ui-{name}") for name in SWITCHES if getattr(options, name)]
        return Screen(lines(title, seats, f"-# {' · '.join([*chosen, pace])}"))
    terms = [
        words(f"ui-{name}.about", state=on_off(words, getattr(options, name))) for name in SWITCHES
    ]
    ready = seating.seated(table) >= MIN_PLAYERS
    intro = words("ui-lobby-rematch" if table.rematch_of else "ui-lobby-intro")
    text = paragraphs(
        lines(_heading(words, table), intro, seats),
        lines(*(f"-# {line}" for line in [*terms, words("ui-clock", pace=pace)])),
        what_next(words, table),
    )
    unconfirmed = [seat.user_id for seat in table.seats if seat.user_id and not seat.confirmed]
    return Screen(text, _controls(words, table, ready), ping=unconfirmed)


def name_of(table: Table) -> str:
    """Return a table's name for a message. One from release 1 goes by its channel's name."""
    return names.plain(table.name or table.title)


def how_it_ended(words: Words, table: Table) -> str:
    """Say what became of a lobby that is no longer open."""
    if table.status != "cancelled" or table.turns:
        return words("ui-lobby-ended.dealt")
    known = words.has(f"ui-lobby-ended.{table.closed_as}")
    return words(f"ui-lobby-ended.{table.closed_as if known else 'cancelled'}")


def _heading(words: Words, table: Table) -> str:
    title = words("ui-rematch" if table.rematch_of else "ui-game-title")
    return f"## {title} · {name_of(table)}" if table.name else f"## {title}"


def what_next(words: Words, table: Table) -> str:
    if not all(seat.confirmed for seat in table.seats):
        return words("ui-lobby-awaits-rematch")
    if players := table.setup.players:
        return words("ui-lobby-deals-itself", players=players)
    return words("ui-lobby-ready" if seating.seated(table) >= MIN_PLAYERS else "ui-lobby-waiting")


def seat_lines(words: Words, table: Table) -> str:
    kept = [
        words("ui-seat-kept", mention=mention(each.user_id), when=moment(each.until))
        for each in table.setup.invitations
        if table.open
    ]
    return lines(*(_seat_line(words, table, seat) for seat in table.seats), *kept)


def _seat_line(words: Words, table: Table, seat: TableSeat) -> str:
    label = seat_label(words, seat)
    if not seat.confirmed:
        return words("ui-seat-unconfirmed", player=label, mention=mention(seat.user_id))
    if seat.agreed and table.status == "lobby":
        return words("ui-seat-other-terms", player=label)
    hosts = seat.user_id is not None and seat.user_id == table.host_id
    return words("ui-seat-host", player=label) if hosts else label


def _controls(words: Words, table: Table, ready: bool) -> list[Row]:
    room = seating.has_room(table)
    computers = partial(COMPUTER, table.id, table.revision)
    context = [
        Button(words("ui-join"), JOIN(table.id), "primary"),
        Button(words("ui-leave"), LEAVE(table.id)),
        Button(words("ui-add-computer"), computers("add-normal"), enabled=room),
        Button(words("ui-seats"), SEATS(table.id)),
        Button(words("ui-start"), START(table.id), "success", enabled=ready),
    ]
    taken = {seat.merchant for seat in table.seats if not seat.computer}
    merchants = [
        MenuOption(names.merchant_name(words, each), each, emoji=names.EMOJI[each])
        for each in MERCHANTS
        if each not in taken
    ]
    paces = [MenuOption(pace_name(words, pace), f"pace-{pace}") for pace in limits.PACES]
    menus = [
        Menu(words("ui-choose-merchant"), MERCHANT(table.id), merchants),
        Menu(words("ui-choose-computer"), computers(""), _computer_options(words, table, room)),
        Menu(words("ui-choose-pace"), OPTION(table.id, ""), paces),
    ]
    return [
        context,
        [*switches(words, table.options, SWITCHES, partial(OPTION, table.id)), rules_button(words)],
        *(menu for menu in menus if menu.options),
    ]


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


def computer_name(words: Words, seat: TableSeat) -> str:
    level = names.level_name(words, seat.computer or "")
    return f"{names.merchant_name(words, seat.merchant)} ({level})"
