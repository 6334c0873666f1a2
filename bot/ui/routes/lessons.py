"""A lesson's buttons."""

from typing import Final

from bot.ui.routes.exercises import KEYS, ExerciseRoutes
from bot.ui.routes.route import ANY_PAGE, KEY, Part, Route

_LESSON: Final = Part("[a-z]{1,12}")

LEARN: Final = Route("learn")
LESSONS: Final = Route("lessons")
LESSON: Final = Route("lesson", _LESSON, KEYS)
LESSON_DO: Final = Route("lesson-do", _LESSON, KEYS, KEY, ANY_PAGE)
PANEL: Final = ExerciseRoutes(LESSON, LESSON_DO)
