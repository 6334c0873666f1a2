"""The daily puzzle's buttons. All but the first name their day."""

from typing import Final

from bot.ui.routes.exercises import KEYS, ExerciseRoutes
from bot.ui.routes.route import ANY_PAGE, KEY, Part, Route

_DAY: Final = Part("[0-9]{1,6}")

TODAYS_PUZZLE: Final = Route("puzzle-today")
PUZZLE: Final = Route("puzzle", _DAY, KEYS)
PUZZLE_DO: Final = Route("puzzle-do", _DAY, KEYS, KEY, ANY_PAGE)
PUZZLE_BOARD: Final = Route("puzzle-board", _DAY, KEYS, ANY_PAGE)
"""With a page, the board is in words."""
SHARE_PUZZLE: Final = Route("puzzle-share", _DAY)
PANEL: Final = ExerciseRoutes(PUZZLE, PUZZLE_DO)
