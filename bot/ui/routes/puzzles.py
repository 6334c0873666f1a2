"""The puzzles' buttons. They name a daily puzzle by its day, and any other by its place."""

from typing import Final

from bot.ui.routes.exercises import KEYS, ExerciseRoutes
from bot.ui.routes.route import ANY_PAGE, KEY, Part, Route

_DAY: Final = Part("[0-9]{1,6}")

TODAYS_PUZZLE: Final = Route("puzzle-today")
PUZZLE: Final = Route("puzzle", _DAY, KEYS)
PUZZLE_DO: Final = Route("puzzle-do", _DAY, KEYS, KEY, ANY_PAGE)
PUZZLE_BOARD: Final = Route("puzzle-board", _DAY, KEYS, ANY_PAGE)
SHARE_PUZZLE: Final = Route("puzzle-share", _DAY)
PANEL: Final = ExerciseRoutes(PUZZLE, PUZZLE_DO, PUZZLE_BOARD)

_PLACE: Final = Part("[0-9]{1,4}")

ANOTHER_PUZZLE: Final = Route("practice-next")
PRACTICE: Final = Route("practice", _PLACE, KEYS)
PRACTICE_DO: Final = Route("practice-do", _PLACE, KEYS, KEY, ANY_PAGE)
PRACTICE_BOARD: Final = Route("practice-board", _PLACE, KEYS, ANY_PAGE)
PRACTICE_PANEL: Final = ExerciseRoutes(PRACTICE, PRACTICE_DO, PRACTICE_BOARD)
