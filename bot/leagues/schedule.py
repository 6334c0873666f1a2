"""Who sits where in a round.

The players stand in a ring, and table i seats those at i plus each of a few offsets. So everyone
takes each seat exactly once, with no byes. Two players meet as often as their distance round the
ring is a difference of two offsets, and the search is for offsets that repeat meetings least.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations
from math import inf
from typing import Final

_SEARCH_STEPS: Final = 60_000
"""Offsets tried before settling for the best so far. Enough for the best possible first round."""
_NEW_RIVAL: Final = 1000
"""Meeting someone new outweighs any evening out of the meetings that must repeat."""


def schedule(
    players: Sequence[int], size: int, earlier: Iterable[Sequence[int]] = ()
) -> list[list[int]]:
    """A table for each player, in seat order. `earlier` has the tables of past rounds."""
    count = len(players)
    if not 2 <= size <= count:
        raise ValueError(f"{count} players cannot fill tables of {size}")
    place = {player: index for index, player in enumerate(players)}
    met = Counter(
        pair
        for table in earlier
        for pair in permutations([place[each] for each in table if each in place], 2)
    )
    repeat_cost = [0] * count
    for (one, other), times in met.items():
        repeat_cost[(one - other) % count] += _NEW_RIVAL + times
    offsets = _Search(repeat_cost, size).best
    return [[players[(table + offset) % count] for offset in offsets] for table in range(count)]


class _Search:
    """Branch and bound over rising offsets, the cheapest first."""

    def __init__(self, repeat_cost: list[int], size: int) -> None:
        """Run the search. `repeat_cost` is that of seating together all pairs at each distance."""
        self._repeat_cost, self._size, self._count = repeat_cost, size, len(repeat_cost)
        self._uses = [0] * self._count
        self._steps = 0
        self._least: float = inf
        self.best: list[int] = []
        self._extend([0], 0)

    def _extend(self, offsets: list[int], cost: int) -> None:
        missing = self._size - len(offsets)
        if not missing:
            self.best, self._least = offsets, cost
            return
        priced = []
        for offset in range(offsets[-1] + 1, self._count - missing + 1):
            priced.append((cost + self._take(offsets, offset), offset))
            self._give_back(offsets, offset)
        self._steps += len(priced)
        for total, offset in sorted(priced):
            if total >= self._least or (self.best and self._steps > _SEARCH_STEPS):
                return
            self._take(offsets, offset)
            self._extend([*offsets, offset], total)
            self._give_back(offsets, offset)

    def _take(self, offsets: list[int], offset: int) -> int:
        cost = 0
        for other in offsets:
            for distance in (offset - other, other - offset):  # A negative index goes round.
                uses, stale = self._uses[distance], self._repeat_cost[distance]
                cost += max(stale, _NEW_RIVAL * self._count) + uses * self._count if uses else stale
                self._uses[distance] += 1
        return cost

    def _give_back(self, offsets: list[int], offset: int) -> None:
        for other in offsets:
            self._uses[offset - other] -= 1
            self._uses[other - offset] -= 1
