"""A server's tables for its moderators, those that need them first."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from bot.options.declarations import PACE
from bot.storage.stores.games import GameSummary
from bot.tables.model import limits, seating
from bot.tables.model.game import Game
from bot.ui.routes.route import GO
from bot.ui.routes.servers import OVERVIEW, SERVER
from bot.ui.routes.tables import ASK_TO_CANCEL
from bot.ui.screens.lobbies.lobby import name_of
from bot.ui.screens.screen import Button, Menu, MenuOption, Row, Screen, lines, only_if, paged
from bot.ui.screens.wording import channel_link, moment, status_line, table_title
from renderers.text.words import Words

_PAGE: Final = 5
STALLED_AFTER: Final = 2 * limits.DAY
"""Or a whole turn's time, where that is longer."""
_TROUBLES: Final = ("damaged", "blocked", "abandoned", "parked", "paused", "idle", None)


class Entry(NamedTuple):
    summary: GameSummary
    trouble: str | None
    active_at: int
    game: Game | None
    """Missing if it is damaged, or if the reader cannot see its channel."""


def entry(summary: GameSummary, game: Game | None) -> Entry:
    if game is None:
        return Entry(summary, "damaged", 0, None)
    table = game.table
    troubles = {
        "blocked": table.blocked,
        "abandoned": game.abandoned,
        "parked": table.parked,
        "paused": table.paused_at is not None,
        "idle": game.now >= game.idle_for(max(STALLED_AFTER, table.options[PACE])),
    }
    return Entry(summary, next(filter(troubles.get, troubles), None), table.active_at, game)


class Listing:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = sorted(entries, key=lambda e: (_TROUBLES.index(e.trouble), e.active_at))

    def page(self, words: Words, number: int) -> tuple[Sequence[Entry], list[Button]]:
        return paged(words, self._entries, _PAGE, number, OVERVIEW)

    def screen(
        self,
        words: Words,
        shown: Sequence[Entry],
        page_buttons: list[Button],
        *,
        with_settings: bool,
    ) -> Screen:
        stalled = sum(each.trouble is not None for each in self._entries)
        heading = words("ui-overview.heading", n=len(self._entries), stalled=stalled)
        cancelling = [
            MenuOption(_label(words, each), ASK_TO_CANCEL(each.summary.id), _about(words, each))
            for each in shown
        ]
        rows: list[Row] = only_if(shown, Menu(words("ui-cancel-a-table"), GO(), cancelling))
        rows.append(
            page_buttons + only_if(with_settings, Button(words("ui-server-settings"), SERVER()))
        )
        return Screen(lines(heading, *(_row(words, each) for each in shown)), rows)


def _label(words: Words, each: Entry) -> str:
    if each.game is None:
        return words("ui-unseen-table", game=each.summary.id)
    return table_title(each.game.table)


def _about(words: Words, each: Entry) -> str | None:
    return words(f"ui-trouble.{each.trouble}") if each.trouble else None


def _row(words: Words, each: Entry) -> str:
    game = each.game
    name = name_of(game.table) if game else _label(words, each)
    title = f"{'⚠️' if each.trouble else '▫️'} **{name}** · {channel_link(each.summary.channel_id)}"
    notes = [_about(words, each)]
    if each.active_at:
        notes.append(words("ui-last-active", when=moment(each.active_at)))
    return lines(
        title, _state(words, game) if game else None, "-# " + " · ".join(filter(None, notes))
    )


def _state(words: Words, game: Game) -> str:
    table = game.table
    if table.status == "lobby":
        return words("ui-in-lobby", seated=seating.seated(table), size=seating.size(table))
    return status_line(words, game, None)
