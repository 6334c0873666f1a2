"""A review in a few figures: accuracy, luck, the costliest turns and the turning points."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final, Literal, NamedTuple

from engine.review.chart import moment_of_draw
from engine.review.model import Review, Verdict

_LEAST_SWING: Final = 0.08
_LEAST_EXPLAINED: Final = 0.5
"""A draw must account for this share of a swing."""
_SHOWN: Final = 3


class TurningPoint(NamedTuple):
    """A turn across which one seat's chance moved, and why."""

    turn: int
    seat: int
    before: float
    after: float
    cause: Literal["draw", "turn"]
    """The turn's draw, or the seat's own mistake."""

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
    """Sum what its own cards, and the tiles that anyone drew, added to the seat's chance."""
    return sum(draw.luck[seat] for draw in review.draws)


def costliest(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """Return up to three turns that cost anything, the worst first."""
    return sorted((v for v in verdicts if v.cost), key=lambda v: -v.cost)[:_SHOWN]


def turning_points(review: Review) -> list[TurningPoint]:
    """Return the costliest mistake and the largest other swings, in order and well apart."""
    apart = max(len(review.draws[0].chances), len(review.verdicts) // 12)
    mistakes = [
        TurningPoint(v.turn, v.seat, v.chance + v.loss, v.chance, "turn")
        for v in sorted(review.verdicts, key=lambda v: -v.cost)
        if v.loss >= _LEAST_SWING
    ]
    draws = [point for verdict in review.verdicts for point in _draw_swings(review, verdict)]
    found = mistakes[:1]
    for point in sorted([*mistakes, *draws], key=lambda point: -round(point.swing, 2)):
        if len(found) < _SHOWN and all(abs(point.turn - each.turn) >= apart for each in found):
            found.append(point)
    return sorted(found)


def _draw_swings(review: Review, verdict: Verdict) -> Iterator[TurningPoint]:
    """Yield the swings on the chart that a turn's draw accounts for."""
    for seat, drawn in enumerate(review.draws[verdict.turn].luck):
        if (moment := moment_of_draw(seat, verdict)) < len(review.draws):
            old, new = (each.chances[seat] for each in review.draws[moment - 1 : moment + 1])
            if abs(new - old) >= _LEAST_SWING and drawn / (new - old) >= _LEAST_EXPLAINED:
                yield TurningPoint(verdict.turn, seat, old, new, "draw")
