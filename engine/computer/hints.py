"""A good turn for the seat to move."""

from typing import NamedTuple

from engine.computer.levels import master_turn
from engine.model.actions import Action
from engine.rules.view import View


class Hint(NamedTuple):
    actions: tuple[Action, ...]
    chance: float
    """The chance of winning after this turn."""


def hint(view: View, seed: int) -> Hint:
    """Return master's turn. Like `choose_turn_now`, it never waits to compile."""
    return Hint(*master_turn(view, seed))
