"""How far each of a position's turns falls short of the best. Unlike master, it tries them all."""

from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.computer.searcher import Searcher
from engine.model.state import Position
from engine.rules.view import View

AS_GOOD: Final = 0.02
"""A turn that loses no more than this chance of winning passes."""
CLEARLY_WORSE: Final = 0.06
"""Every other turn of a puzzle loses at least this much."""
STAGES: Final = 4
"""The stages share the work equally. After each, turns that are far behind stop."""

_STANDARD_ERRORS: Final = 3
_FEWEST_WORLDS: Final = 12


class Shortfall(NamedTuple):
    """A turn's chance of winning, and what it loses against the best on the same worlds."""

    chance: float
    loss: float
    error: float
    """The standard error of the loss."""

    @property
    def least_loss(self) -> float:
        return self.loss - _STANDARD_ERRORS * self.error


def compare(
    views: Sequence[View],
    reached: Sequence[Position],
    rng: Random,
    work: int,
    to_the_end: bool = False,
) -> tuple[list[Shortfall], int]:
    """Play each position on in the same worlds, in one stage for each view.

    Also returns the work done, in positions valued, which is at least `work`.
    """
    chances: list[list[float]] = [[] for _ in reached]
    running, done = list(range(len(reached))), 0
    for view in views:
        until = done + work / len(views)
        worlds = Searcher(view).worlds([reached[index] for index in running], rng, to_the_end)
        while done < until or len(chances[running[0]]) < _FEWEST_WORLDS:
            evaluations, spent = next(worlds)
            done += spent
            for index, evaluation in zip(running, evaluations, strict=True):
                chances[index].append(evaluation.chance)
        best = np.array(max((chances[index] for index in running), key=sum))
        found = [_shortfall(best, np.array(each)) for each in chances]
        # The nearest wrong turn always goes on, since it sets the margin.
        wrong = [index for index in running if found[index].loss > AS_GOOD]
        nearest = min(wrong, key=lambda index: found[index].loss, default=None)
        running = [i for i in running if i == nearest or found[i].least_loss < CLEARLY_WORSE]
    return found, done


def _shortfall(best: NDArray[np.float64], own: NDArray[np.float64]) -> Shortfall:
    gaps = best[: len(own)] - own
    loss, error = float(gaps.mean()), float(gaps.std(ddof=1)) / len(gaps) ** 0.5
    return Shortfall(float(best.mean()) - loss, loss, error)
