"""The lobby's public message."""

from bot.options.declarations import BY_INVITATION, FRIENDLY, LANGUAGE, PACE
from bot.storage.models.tables import Table, TableSeat
from bot.tables.model import seating
from bot.ui.routes.lobbies import (
    HOST_OPTIONS,
    JOIN,
    LEAVE,
    MERCHANT,
    START,
)
from bot.ui.screens import settings
from bot.ui.screens.estimates import estimate
from bot.ui.screens.screen import Button, Menu, MenuOption, Row, Screen, lines, only_if, paragraphs
from bot.ui.screens.turns.controls import rules_button
from bot.ui.screens.wording import duration, mention, moment, own_box, pace_name, seat_label
from engine.model.pieces import MERCHANTS, MIN_PLAYERS
from renderers.text import names
from renderers.text.words import Words


def lobby(words: Words, table: Table) -> Screen:
    seats, options = seat_lines(words, table), table.options
    chosen = settings.summary(words, "table", options, but=[PACE, LANGUAGE])
    terms = f"-# {' · '.join([*chosen, pace_of(words, table), *own_box(words, table.box)])}"
    if table.status != "lobby":
        closed = table.status == "cancelled"
        title = how_it_ended(words, table) if closed else _heading(words, table)
        return Screen(lines(title, seats, terms))
    intro = words("ui-lobby-rematch" if table.rematch_of else "ui-lobby-intro")
    friendly = f"-# {words('setting-friendly.means')}" if options[FRIENDLY] else None
    text = paragraphs(
        lines(_heading(words, table), intro, seats, terms, _estimate(words, table), friendly),
        what_next(words, table),
    )
    unconfirmed = [seat.user_id for seat in table.seats if seat.user_id and not seat.confirmed]
    return Screen(text, _controls(words, table), ping=unconfirmed)


def _estimate(words: Words, table: Table) -> str | None:
    """Say how long the game will take, unless one person is to play computers."""
    size = table.setup.players or max(seating.taken_or_kept(table), MIN_PLAYERS)
    people = size - sum(bool(seat.computer) for seat in table.seats)
    return f"-# {estimate(words, table.options[PACE], people)}" if people > 1 else None


def pace_of(words: Words, table: Table) -> str:
    if not table.options.has_chosen(PACE):
        return words("ui-usual-pace", time=duration(words, PACE.default))
    return pace_name(words, table.options[PACE])


def name_of(table: Table) -> str:
    """Return a table's name for a message. One that has none goes by its channel's name."""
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
    if any(seat.asked_at for seat in table.seats):
        return words("ui-lobby-awaits-answers")
    if not all(seat.confirmed for seat in table.seats):
        return words("ui-lobby-awaits-rematch")
    if (
        table.options[BY_INVITATION]
        and seating.seated(table) < MIN_PLAYERS
        and not table.setup.guests
    ):
        return words("ui-lobby-invite-first")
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


def _controls(words: Words, table: Table) -> list[Row]:
    taken = {seat.merchant for seat in table.seats if not seat.computer}
    merchants = [
        MenuOption(names.merchant_name(words, each), each, emoji=names.EMOJI[each])
        for each in MERCHANTS
        if each not in taken
    ]
    join = Button(words("ui-join"), JOIN(table.id), "primary")
    return [
        [join, Button(words("ui-leave"), LEAVE(table.id)), start_button(words, table)],
        [host_options_button(words, table), rules_button(words)],
        *only_if(merchants, Menu(words("ui-choose-merchant"), MERCHANT(table.id), merchants)),
    ]


def start_button(words: Words, table: Table) -> Button:
    ready = seating.seated(table) >= MIN_PLAYERS
    return Button(words("ui-start"), START(table.id), "success", enabled=ready)


def host_options_button(words: Words, table: Table) -> Button:
    return Button(words("ui-host-options"), HOST_OPTIONS(table.id), emoji="⚙️")


def computer_name(words: Words, seat: TableSeat) -> str:
    level = names.level_name(words, seat.computer or "")
    return f"{names.merchant_name(words, seat.merchant)} ({level})"
