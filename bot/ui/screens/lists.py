"""Lists of games."""

from collections.abc import Sequence
from datetime import datetime
from typing import Final
from zoneinfo import ZoneInfo

from babel.dates import format_datetime

from bot.tables.model import lobby_alarms
from bot.tables.model.game import Game
from bot.ui.routes.lobbies import JOIN
from bot.ui.routes.turns import PLAY
from bot.ui.routes.views import GAMES
from bot.ui.screens.screen import ROW_LIMIT, Button, MenuOption, Screen, in_rows, lines, paged
from bot.ui.screens.wording import moment, status_line, table_label, table_title
from engine.model.places import shared_places
from engine.model.state import Position
from engine.rules.scoring import score
from renderers.text import names
from renderers.text.user_text import shortened
from renderers.text.words import Words

_MOST_RIVALS_NAMED: Final = 4
_NAME_ROOM: Final = 12


def table_list(
    words: Words, user_id: int, games: Sequence[Game], page: int, heading: str
) -> Screen:
    shown, page_buttons = paged(words, list(enumerate(games, 1)), ROW_LIMIT, page, GAMES)
    entries = [
        lines(
            f"**{n}.** {table_label(game.table)}",
            _status(words, game, user_id),
            _details(words, game, user_id),
        )
        for n, game in shown
    ]
    buttons = [
        Button(
            f"{n}. {table_title(game.table)}",
            PLAY(game.table.id),
            "primary" if game.waits_for == user_id else "secondary",
            "▶️",
        )
        for n, game in shown
        if game.table.status == "playing"
    ]
    buttons += [
        Button(f"{n}. {words('ui-join')}", JOIN(game.table.id), "success")
        for n, game in shown
        if user_id in game.table.setup.guests
    ]
    return Screen(lines(heading, *entries), [*in_rows(buttons), page_buttons])


def _status(words: Words, game: Game, user_id: int) -> str:
    for each in game.table.setup.invitations:
        if each.user_id == user_id:
            return words("ui-row-invited", when=moment(lobby_alarms.expiry(game, each)))
    return status_line(words, game, user_id)


def _details(words: Words, game: Game, user_id: int) -> str | None:
    seats, own, parts = game.table.seats, game.table.seat_of(user_id), []
    if own is not None and game.dealt_history:
        parts += _progress(words, game.history.position, own)
    rivals = [
        names.EMOJI[seat.merchant]
        + names.plain(shortened(seat.name or names.merchant_name(words, seat.merchant), _NAME_ROOM))
        for index, seat in enumerate(seats)
        if index != own
    ]
    if len(rivals) > _MOST_RIVALS_NAMED:
        rivals[_MOST_RIVALS_NAMED - 1 :] = [f"+{len(rivals) - _MOST_RIVALS_NAMED + 1}"]
    if rivals:
        parts.append(words("ui-row-rivals", rivals=names.listed(words, rivals)))
    if own is not None and not seats[own].kept:
        parts.append(words("ui-row-seat-given-up"))
    if own is not None and seats[own].plan.armed:
        parts.append(words("ui-row-planned"))
    return f"-# {' · '.join(parts)}" if parts else None


def _progress(words: Words, position: Position, own: int) -> list[str]:
    if position.drafting:
        return [words("ui-row-draft")]
    # By amber alone: the tie-breaks decide nothing until the end.
    ambers = [score(seat).amber for seat in position.seats]
    level = ambers.count(ambers[own])
    kind = ".level" if level == len(ambers) else ".shared" if level > 1 else ""
    standing = words(
        f"ui-row-standing{kind}",
        place=shared_places(ambers)[own],
        players=len(ambers),
        amber=names.amber_text(words, ambers[own]),
    )
    return [words("ui-row-round", round=position.turn.round), standing]


def game_option(words: Words, game: Game, value: str, zone: str | None = None) -> MenuOption:
    """Name a game in a menu. A finished one has its time in `zone`, since rematches look alike."""
    table, label = game.table, table_title(game.table)
    if table.ended_at:
        ended = datetime.fromtimestamp(table.ended_at, ZoneInfo(zone or "UTC"))
        label += (
            f" · {format_datetime(ended, 'd MMM HH:mm', locale=words.language.replace('-', '_'))}"
        )
    players = [seat.name or names.merchant_name(words, seat.merchant) for seat in table.seats]
    return MenuOption(label, value, names.listed(words, players) or None)
