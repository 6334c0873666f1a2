"""Playing two turns on to the game's end in the same worlds, to see where the amber comes from."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Final, NamedTuple

from engine.computer.effects import Effects, amber_in
from engine.computer.fast import layout as at
from engine.computer.fast import story
from engine.computer.searcher import PlayedOut, Searcher
from engine.rules.decrees import DECREES
from engine.rules.scoring import score

_WORK: Final = 500_000
_WORLDS: Final = range(40, 401)
_STANDARD_ERRORS: Final = 2.0


class Compared(NamedTuple):
    """A quantity's mean after the better turn, and after the other."""

    better: float
    other: float
    noise: float

    @property
    def gain(self) -> float:
        """The difference, or 0 if it may be noise."""
        gain = self.better - self.other
        return gain if abs(gain) > self.noise else 0.0


def futures(searcher: Searcher, good: Effects, bad: Effects, seed: int) -> Mapping[str, Compared]:
    """Compare each quantity that `_quantities` names."""
    pairs, rng, work = defaultdict[str, list[tuple[float, float]]](list), Random(seed), 0
    for count in range(1, _WORLDS.stop):
        world = rng.randrange(1, 2**31 - 1)
        first, second = (searcher.played_out(turn.after, world) for turn in (good, bad))
        better, other = _quantities(good, first), _quantities(bad, second)
        for name, value in better.items():
            pairs[name].append((value, other[name]))
        work += first.work + second.work
        if work >= _WORK and count in _WORLDS:
            break
    return {name: _compared(each) for name, each in pairs.items()}


def _compared(pairs: Sequence[tuple[float, float]]) -> Compared:
    better, other = zip(*pairs, strict=True)
    error = stdev(float(a - b) for a, b in pairs) / sqrt(len(pairs))
    return Compared(fmean(better), fmean(other), _STANDARD_ERRORS * error)


def _quantities(turn: Effects, played: PlayedOut) -> dict[str, float]:
    """Read one playout, the turn itself included.

    A card's id and a decree's name stand for 1 if the seat got it. `first` is 1 if it came home
    first. The rest are in amber: the `lead` at the end, the best `rival`'s score, what was bought
    at the `inn` and on the `road`, and what `new` contracts paid.
    """
    seat, end, told = turn.after.turn.seat, played.end, played.story
    me, rivals = at.seat_at(seat), [n for n in range(len(turn.after.seats)) if n != seat]
    slots = enumerate(turn.new.hand, story.FATES)
    cards = [*turn.fulfilled, *(card for slot, card in slots if told[slot] == story.FULFILLED)]
    decrees = [
        *turn.decrees,
        *(d for bit, d in enumerate(DECREES) if told[story.DECREES] >> bit & 1),
    ]
    tiles = sum(n * end[me + at.HELD + at.GEM2 + n] for n in (1, 2, 3)) - amber_in(turn.old.tiles)
    inn = told[story.INN_AMBER] + turn.bought_at_inn
    known = sum(card.amber for card in cards) + sum(DECREES[name].amber for name in decrees)
    rival = max(end[at.seat_at(n) + at.SCORE] for n in rivals)
    first = not any(turn.after.seats[n].home for n in rivals) and turn.new.home
    return {
        **{f"card {card.id}": card in cards for card in turn.old.hand},
        **{f"decree {name}": name in decrees for name in turn.before.decrees},
        "first": first or told[story.ARRIVAL] == 1,
        "lead": end[me + at.SCORE] - rival,
        "rival": rival,
        "inn": inn,
        "road": tiles - inn,
        "new": end[me + at.SCORE] - score(turn.old).amber - known - tiles,
    }
