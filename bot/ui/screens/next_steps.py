"""The button that leads on from a refusal."""

from typing import Final

from bot.tables.model.refusals import Refusal
from bot.ui.routes.lobbies import FIND
from bot.ui.routes.tables import RESUME
from bot.ui.routes.views import BOARD
from bot.ui.screens.screen import Button, Screen
from bot.ui.screens.turns.controls import play_button
from bot.ui.screens.widgets import home_button
from bot.ui.screens.wording import refusal_text
from engine.model.errors import IllegalAction
from renderers.text.words import Words

_NO_SEAT_HERE: Final = (
    "table-full",
    "seats-kept",
    "removed",
    "by-invitation",
    "started",
    "closed",
    "no-games-here",
)
_LOOK_AT_THE_GAME: Final = ("bug", "unknown-choice", "dealt-with-you", "review-unfinished")


def refusal_screen(words: Words, refusal: Refusal | IllegalAction, game_id: str | None) -> Screen:
    reason = refusal.reason if isinstance(refusal, Refusal) else "unknown-choice"
    buttons = [*_steps(words, reason, game_id), home_button(words)]
    return Screen(refusal_text(words, refusal), [buttons], placement="new")


def _steps(words: Words, reason: str, game_id: str | None) -> list[Button]:
    if reason in _NO_SEAT_HERE:
        return [Button(words("ui-play-people"), FIND(), "primary", "👥")]
    if game_id is None:
        return []
    if reason == "not-seated":
        return [Button(words("ui-look-board"), BOARD(game_id), "primary")]
    if reason == "paused":
        return [Button(words("ui-resume"), RESUME(game_id), "primary")]
    return [play_button(words, game_id)] if reason in _LOOK_AT_THE_GAME else []
