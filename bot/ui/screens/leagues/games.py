"""A round's running games, for anyone who may see the league. Only open facts are shown."""

from collections.abc import Mapping
from functools import partial
from typing import Final

from bot.storage.models.leagues import League
from bot.tables.model.credit import seat_verdicts
from bot.tables.model.game import Game
from bot.ui.routes.leagues import LEAGUE_GAMES, STANDINGS
from bot.ui.screens.leagues.wording import heading
from bot.ui.screens.screen import Button, Screen, lines, paged
from bot.ui.screens.wording import channel_link, status_line
from renderers.text import names
from renderers.text.user_text import plain, shortened
from renderers.text.words import Words

_PAGE: Final = 4
_NAME_ROOM: Final = 12


def progress_line(words: Words, game: Game, reader: int | None) -> str:
    turn = game.history.position.turn
    stage = words("league-game-round", round=turn.round) if turn.round else words("ui-row-draft")
    return f"{stage} · {status_line(words, game, reader)}"


def listing(
    words: Words, league: League, running: Mapping[str, Game], reader: int, page: int
) -> Screen:
    shown, page_buttons = paged(
        words, list(running.values()), _PAGE, page, partial(LEAGUE_GAMES, league.id)
    )
    rows = [
        lines(
            channel_link(game.table.channel_id),
            progress_line(words, game, reader),
            _scores(words, game),
        )
        for game in shown
    ]
    text = lines(heading(words, league), *(rows or [words("league-no-games")]))
    return Screen(text, [page_buttons, [Button(words("league-standings"), STANDINGS(league.id))]])


def _scores(words: Words, game: Game) -> str:
    seats = sorted(
        zip(game.table.seats, seat_verdicts(game), strict=True), key=lambda s: s[1].place
    )
    scores = [
        f"{plain(shortened(name, _NAME_ROOM))} {verdict.amber}"
        for seat, verdict in seats
        for name in [seat.name or names.merchant_name(words, seat.merchant)]
    ]
    return f"-# 🔶 {' · '.join(scores)}"
