"""A puzzle, and whether a turn solves it."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.computer.effects import outcome
from engine.model.actions import Action
from engine.model.state import Position
from engine.puzzles.turns import WholeTurn, after
from engine.rules.view import View, view_of


class Puzzle(NamedTuple):
    position: Position
    """Its secrets are made up: the rivals' hands, the deck and the bag are in sorted order."""
    answers: tuple[WholeTurn, ...]
    """One turn for each outcome that passes, the best first."""
    tempting: WholeTurn
    """The wrong turn that looks best without a search."""
    theme: str
    """What the answer turns on: one of `themes.SHARES`."""
    misses: int
    """How often easy and normal fail, in `mining.TRIES` tries each."""
    margin: float
    """The chance of winning by which the best turn beats every wrong one."""
    work: int
    """The positions that mining valued to find the answers."""
    game: int
    """The number of the game that it was mined from."""

    @property
    def view(self) -> View:
        return view_of(self.position, self.position.turn.seat)

    def solved_by(self, turn: Sequence[Action]) -> bool:
        reached = outcome(after(self.position, turn))
        return any(reached == outcome(after(self.position, each)) for each in self.answers)
