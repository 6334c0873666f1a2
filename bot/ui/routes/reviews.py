"""Buttons of a finished game's review and replay."""

from typing import Final

from bot.ui.routes.exercises import KEYS, ExerciseRoutes
from bot.ui.routes.route import ANY_PAGE, GAME, KEY, PAGE, Part, Route

CHART_PAGE: Final = "chart"
REPLAY_PAGE: Final = "replay"

REVIEW: Final = Route("review", GAME)
CHART: Final = Route("chart", GAME)
COSTLY: Final = Route("costly", GAME, Part("[1-3]"))
ANSWER: Final = Route("answer", GAME, Part("[1-3]"))
STEP: Final = Route("step", GAME, PAGE, Part("[a-z]", optional=True))
"""The letter keeps two buttons to one turn from having one id."""
REPLAY: Final = Route("replay", GAME)
SHARE: Final = Route("share-page", GAME, Part(f"{CHART_PAGE}|{REPLAY_PAGE}|[1-9][0-9]{{0,6}}"))

_TURN: Final = Part(f"{GAME.pattern}-[1-9][0-9]{{0,6}}")
"""A game's id and a turn's number, as `turn_name` joins them."""

RETRY: Final = Route("retry", _TURN, KEYS)
RETRY_DO: Final = Route("retry-do", _TURN, KEYS, KEY, ANY_PAGE)
RETRY_BOARD: Final = Route("retry-board", _TURN, KEYS, ANY_PAGE)
RETRY_PANEL: Final = ExerciseRoutes(RETRY, RETRY_DO, RETRY_BOARD)


def turn_name(game_id: str, turn: int) -> str:
    return f"{game_id}-{turn}"


def read_turn_name(name: str) -> tuple[str, int]:
    game_id, turn = name.split("-")
    return game_id, int(turn)
