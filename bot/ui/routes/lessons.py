"""A lesson's buttons. Their ids hold the turn so far, so nothing of it is stored."""

from typing import Final

from bot.ui.routes.route import ANY_PAGE, KEY, Part, Route

_LESSON: Final = Part("[a-z]{1,12}")
_KEYS: Final = Part("[a-z0-9_.,-]*")

LEARN: Final = Route("learn")
LESSONS: Final = Route("lessons")
LESSON: Final = Route("lesson", _LESSON, _KEYS)
LESSON_DO: Final = Route("lesson-do", _LESSON, _KEYS, KEY, ANY_PAGE)
