"""A good turn for the seat to move."""

from typing import Final, NamedTuple

from engine.computer.effects import effects_of
from engine.computer.levels import master_turn
from engine.model.actions import Action
from engine.rules.view import View

_LEAST_HOPE: Final = 0.01


class Hint(NamedTuple):
    actions: tuple[Action, ...]
    chance: float
    """The chance of winning after this turn."""


def hint(view: View, seed: int) -> Hint:
    """Return master's turn. Like `choose_turn_now`, it never waits to compile.

    Master may settle for a narrow loss, but a hint ends a game so only if no hope is left.
    """
    found = Hint(*master_turn(view, seed))
    return (effects_of(view, found.actions).loses and _last_hope(view, seed)) or found


def _last_hope(view: View, seed: int) -> Hint | None:
    from engine.computer.analysis import search
    from engine.computer.searcher import Searcher

    best = max(search(Searcher(view), seed), key=lambda turn: turn.chance)
    return Hint(best.actions, best.chance) if best.chance >= _LEAST_HOPE else None
