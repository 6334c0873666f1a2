"""The real panel for a lesson or a puzzle. Its buttons carry the turn so far."""

from dataclasses import dataclass

from bot.lessons.exercise import Exercise
from bot.ui.routes.exercises import ExerciseRoutes
from bot.ui.screens.screen import Button, Row, Screen, lines
from bot.ui.screens.turns import progress
from bot.ui.screens.turns.context import PanelContext
from bot.ui.screens.turns.controls import Controls
from bot.ui.screens.turns.in_words import full_text
from bot.ui.screens.turns.panel import pictured
from bot.ui.screens.widgets import home_button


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

    @property
    def back(self) -> str:
        return self.routes.show(self.name, self.keys)


def exercise_panel(
    context: ExerciseContext, goal: str, text: str, extra: Button, done: str = ""
) -> Screen:
    """Show the actions, and in place of a game's looks and Hint, `extra` and the way home."""

    def rows(*, spelled: bool) -> list[Row]:
        return [*Controls(context, spelled).action_rows(), [extra, home_button(context.words)]]

    def in_words(reason: str) -> Screen:
        tail = lines(progress.done_in_full(context), goal, text, reason and f"-# {reason}")
        return Screen(full_text(context, "", tail), rows(spelled=True))

    return pictured(context, lines(goal, done, text), rows(spelled=False), in_words)
