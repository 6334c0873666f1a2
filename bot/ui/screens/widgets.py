"""Controls that many screens share."""

from collections.abc import Sequence
from dataclasses import replace

from bot.ui.routes.boxes import BOX, PICTURED, UNSEEN
from bot.ui.routes.home import HOME
from bot.ui.routes.lessons import LEARN
from bot.ui.routes.puzzles import TODAYS_PUZZLE
from bot.ui.routes.tables import DISMISS
from bot.ui.screens.screen import Button, Screen
from renderers.text.words import Words


def confirmation(
    words: Words, question: str, yes: Sequence[Button], back: str | None = None
) -> Screen:
    """A question with its answers, and a way out that changes nothing or leads to `back`."""
    no = Button(words("ui-back"), back) if back else Button(words("ui-never-mind"), DISMISS())
    return Screen(question, [[*yes, no]])


def home_button(words: Words) -> Button:
    return Button(words("ui-home"), HOME(), emoji="🏠")


def learn_button(words: Words) -> Button:
    return Button(words("ui-learn"), LEARN(), "primary", "🎓")


def puzzle_button(words: Words) -> Button:
    return Button(words("ui-puzzle"), TODAYS_PUZZLE(), emoji="🧩")


def with_home_button(words: Words, screen: Screen) -> Screen:
    return replace(screen, rows=[*screen.rows, [home_button(words)]])


def box_button(words: Words) -> Button:
    return Button(words("ui-box"), BOX(), emoji="📦")


def unseen_button(words: Words, game_id: str, back_to: str) -> Button:
    return Button(words("ui-unseen"), UNSEEN(game_id, back_to, 0, PICTURED))
