"""A review in a few figures: accuracy, luck, the costliest turns and the turning points."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final, Literal, NamedTuple

from engine.review.model import Review, Verdict

_LEAST_SWING: Final = 0.08
_LEAST_EXPLAINED: Final = 0.5
"""A cause must account for this share of a swing."""
_SHOWN: Final = 3


class TurningPoint(NamedTuple):
    """A turn across which one seat's chance moved, and why."""

    turn: int
    seat: int
    before: float
    after: float
    cause: Literal["draw", "turn", "rival"]
    """The draw; the seat's own mistake, for a fall; or the mover's mistake, for a rival's rise."""

    @property
    def swing(self) -> float:
        return abs(self.after - self.before)


def accuracy(verdicts: Sequence[Verdict]) -> float | None:
    """Return the share won of all that hung on the turns: 0 for doing nothing, 1 for the best."""
    if not verdicts:
        return None
    cost, stake = sum(v.cost for v in verdicts), sum(v.stake for v in verdicts)
    return 1 - cost / max(cost, stake) if cost else 1.0


def luck(review: Review, seat: int) -> float:
    """Sum what all the draws, anyone's, added to the seat's chance of winning."""
    return sum(draw.luck[seat] for draw in review.draws)


def costliest(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """Return up to three turns that cost anything, the worst first."""
    return sorted((v for v in verdicts if v.cost), key=lambda v: -v.cost)[:_SHOWN]


def turning_points(review: Review) -> list[TurningPoint]:
    """Return the three largest swings that have a cause, in order and a round or more apart."""
    apart = max(len(review.draws[0].chances), len(review.verdicts) // 12)
    swings = (point for verdict in review.verdicts for point in _swings(review, verdict))
    found: list[TurningPoint] = []
    for point in sorted(swings, key=lambda point: -round(point.swing, 2)):
        if len(found) < _SHOWN and all(abs(point.turn - each.turn) >= apart for each in found):
            found.append(point)
    return sorted(found)


def _swings(review: Review, verdict: Verdict) -> Iterator[TurningPoint]:
    """Yield the turn's swings that the draw or the turn's loss accounts for, the mover's first."""
    before, after = review.draws[verdict.turn - 1 : verdict.turn + 1]
    for seat in sorted(range(len(before.chances)), key=lambda seat: seat != verdict.seat):
        old, new = before.chances[seat], after.chances[seat]
        if abs(new - old) < _LEAST_SWING:
            continue
        own, lost = seat == verdict.seat, verdict.loss if verdict.label else 0.0
        by_draw, by_turn = after.luck[seat] / (new - old), (-lost if own else lost) / (new - old)
        if by_draw >= max(by_turn, _LEAST_EXPLAINED):
            yield TurningPoint(verdict.turn, seat, old, new, "draw")
        elif by_turn >= _LEAST_EXPLAINED:
            yield TurningPoint(verdict.turn, seat, old, new, "turn" if own else "rival")
