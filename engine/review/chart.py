"""Each seat's chance through the game, drawn through the very figures of its own turns."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from engine.model.state import Position
from engine.review.model import Draw, Luck, Verdict
from engine.rules.scoring import winners


def charted(
    deal: Draw, verdicts: Sequence[Verdict], lucks: Sequence[Luck], end: Position
) -> tuple[Draw, ...]:
    """Give every moment its chances: the deal, and then each turn, which has one of the `lucks`."""
    lucks = [deal.luck, *lucks]
    lines = [
        _line(_judged(seat, deal, verdicts, end), _luck_by_moment(seat, verdicts, lucks))
        for seat in range(len(end.seats))
    ]
    return tuple(map(Draw, zip(*lines, strict=True), lucks))


def moment_of_draw(seat: int, verdict: Verdict) -> int:
    """Tell when a turn's draw shows on a seat's line. The mover's figure is from before it."""
    return verdict.turn + (seat == verdict.seat)


def _judged(seat: int, deal: Draw, verdicts: Sequence[Verdict], end: Position) -> dict[int, float]:
    """List the moments at which a seat's chance is known. Before a turn, it is the best turn's."""
    own = [verdict for verdict in verdicts if verdict.seat == seat]
    known = {0: deal.chances[seat]}
    known |= {verdict.turn - 1: verdict.chance + verdict.loss for verdict in own}
    known |= {verdict.turn: verdict.chance for verdict in own}
    if won := winners(end):
        known[len(verdicts)] = (seat in won) / len(won)
    return known


def _luck_by_moment(seat: int, verdicts: Sequence[Verdict], lucks: Sequence[Luck]) -> list[float]:
    """Sum a seat's luck up to each moment."""
    steps = [0.0] * (len(lucks) + 1)
    for verdict in verdicts:
        steps[moment_of_draw(seat, verdict)] += lucks[verdict.turn][seat]
    return list(accumulate(steps[:-1]))


def _line(known: dict[int, float], luck: Sequence[float]) -> list[float]:
    """Join the known moments. Each draw shows when it fell, and the rest is spread evenly."""
    line = []
    for first, last in pairwise([*sorted(known), len(luck)]):
        unexplained = known[last] - known[first] - luck[last] + luck[first] if last in known else 0
        for moment in range(first, last):
            share = (moment - first) / (last - first)
            chance = known[first] + (luck[moment] - luck[first]) + share * unexplained
            line.append(min(1.0, max(0.0, chance)))
    return line
