"""Correcting the chart backwards from the game's end, as chess analysis does.

A moment's chances can be told in two ways: by judging the position, or from the next moment's,
less the luck of the draw between, plus what the turn lost. The second knows how things really went
on. Mixing them spreads what the judge was late to see over the turns before it.
"""

from collections.abc import Sequence
from typing import Final

from engine.review.model import Draw, Verdict

_LATER_WEIGHT: Final = 0.6
_TRACE: Final = 1e-9
"""Keeps a share of nothing from being a division by zero."""


def with_hindsight(draws: Sequence[Draw], verdicts: Sequence[Verdict]) -> tuple[Draw, ...]:
    """Correct each moment but the last. `draws` has one more than `verdicts`: the deal."""
    corrected = [draws[-1]]
    for draw, verdict in zip(reversed(draws[:-1]), reversed(verdicts), strict=True):
        pairs = zip(draw.chances, _before(corrected[-1], verdict), strict=True)
        mixed = tuple(own + _LATER_WEIGHT * (later - own) for own, later in pairs)
        corrected.append(draw._replace(chances=mixed))
    return tuple(reversed(corrected))


def _before(after: Draw, verdict: Verdict) -> list[float]:
    undrawn = [max(_TRACE, c - luck) for c, luck in zip(after.chances, after.luck, strict=True)]
    own = min(1.0, undrawn[verdict.seat] / sum(undrawn) + verdict.loss)
    rivals = sum(chance for seat, chance in enumerate(undrawn) if seat != verdict.seat)
    return [own if s == verdict.seat else (1 - own) * c / rivals for s, c in enumerate(undrawn)]
