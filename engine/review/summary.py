"""A review in a few figures: accuracy, luck, the costliest turns and the turning points."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import fmean
from typing import Final

from engine.review.model import Review, Verdict

_HALVING_LOSS: Final = 0.04
"""A turn that loses this much is half as accurate as the best."""
_AMBER_WORTH: Final = 0.04
"""About what one amber of lead is worth in an open game."""
_LEAST_SWING: Final = 0.08
_SHOWN: Final = 3


def accuracy(verdicts: Sequence[Verdict]) -> float | None:
    """Score turns from 0 to 1, where every turn was the best found. Gives ``None`` for no turns."""
    costs = [v.amber_loss * _AMBER_WORTH if v.decided else v.loss for v in verdicts]
    return fmean(0.5 ** (cost / _HALVING_LOSS) for cost in costs) if costs else None


def luck(review: Review, seat: int) -> float:
    """Sum what all the draws, anyone's, added to the seat's chance of winning."""
    return sum(draw.luck[seat] for draw in review.draws)


def costliest(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """Return up to three labelled turns, the worst first."""
    return sorted((v for v in verdicts if v.label), key=lambda v: -v.loss)[:_SHOWN]


def turning_points(review: Review) -> list[int]:
    """Return up to three turns that moved a chance most, in order and a round or more apart."""
    draws = review.draws
    moved = {
        turn: max(abs(new - old) for old, new in zip(before.chances, after.chances, strict=True))
        for turn, (before, after) in enumerate(pairwise(draws), 1)
    }
    apart = max(len(draws[0].chances), len(moved) // 12)
    found: list[int] = []
    for turn in sorted(moved, key=lambda turn: -moved[turn]):
        if len(found) == _SHOWN or moved[turn] < _LEAST_SWING:
            break
        if all(abs(turn - other) >= apart for other in found):
            found.append(turn)
    return sorted(found)
