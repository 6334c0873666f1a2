"""The real panel for an exercise of one turn. Its buttons carry the turn so far."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.lessons.exercise import Exercise
from bot.options.declarations import TEXT_PANEL
from bot.ui.routes.exercises import ExerciseRoutes
from bot.ui.screens import views
from bot.ui.screens.screen import Button, Row, Screen, lines, paged, split_text
from bot.ui.screens.turns import progress
from bot.ui.screens.turns.context import PanelContext
from bot.ui.screens.turns.controls import Controls
from bot.ui.screens.turns.in_words import full_text
from bot.ui.screens.turns.panel import pictured
from bot.ui.screens.widgets import home_button
from renderers.text.board_text import board_text


@dataclass(kw_only=True)
class ExerciseContext(PanelContext):
    exercise: Exercise
    routes: ExerciseRoutes
    name: str
    """Which exercise it is, as its routes write it."""
    title: str
    keys: str
    """The turn so far: a key for each action, with commas between."""

    @property
    def label(self) -> str:
        return self.title

    @property
    def panel_id(self) -> str:
        return self.back

    def do(self, key: str) -> str:
        return self.routes.do(self.name, self.keys, key)

    def menu(self, name: str, page: int = 0) -> str:
        return self.routes.do(self.name, self.keys, name, page)

    def board(self, *page: int) -> str:
        assert self.routes.board is not None
        return self.routes.board(self.name, self.keys, *page)

    @property
    def back(self) -> str:
        return self.routes.show(self.name, self.keys)


def exercise_panel(
    context: ExerciseContext, goal: str, text: str, extra: Sequence[Button], done: str = ""
) -> Screen:
    """Show the actions, and in place of a game's looks and Hint, `extra` and the way home."""

    def rows(*, spelled: bool) -> list[Row]:
        return [*Controls(context, spelled).action_rows(), [*extra, home_button(context.words)]]

    def in_words(reason: str) -> Screen:
        tail = lines(progress.done_in_full(context), goal, text, reason and f"-# {reason}")
        return Screen(full_text(context, "", tail), rows(spelled=True))

    return pictured(context, lines(goal, done, text), rows(spelled=False), in_words)


def board_button(context: ExerciseContext) -> Button:
    return Button(context.words("ui-look-board"), context.board())


def board(context: ExerciseContext, page: int | None) -> Screen:
    """Show what the panel leaves out: the far markets and the rivals' tiles. A page is in words."""
    words, scene = context.words, context.scene
    back = Button(words("ui-back"), context.back, "primary")

    def in_words(reason: str) -> Screen:
        pages = split_text(lines(reason, board_text(scene, words)))
        (shown,), page_buttons = paged(words, pages, 1, page or 0, context.board)
        return Screen(shown, [page_buttons, [back]])

    if page is not None or context.viewer.person[TEXT_PANEL]:
        return in_words("")
    rows = [[back, Button(words("ui-as-text"), context.board(0))]]
    picture = views.board_picture(words, context.game, scene)
    return Screen(words("ui-puzzle-board"), rows, [picture], in_words)
