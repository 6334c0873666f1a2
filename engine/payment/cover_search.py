"""The exact search for the cheapest covers of several parts that compete for tiles.

It takes the parts good by good, so that once a good is done its leftovers matter by size alone,
which keeps the states few. It is A*, guided by what each part would cost by itself. A card's
*waiver* is the one icon that the discount privilege takes off a part of the holder's choice.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from operator import le, sub
from typing import Final, NamedTuple

from engine.model.privileges import DISCOUNT
from engine.payment.covers import (
    ANY,
    UNPAYABLE,
    Counts,
    Holding,
    Part,
    any_tiles_cost,
    covers_of,
    joint_cost_bound,
)

_LARGE: Final = 24
"""The number of icons and tiles to pay beyond which the joint bound saves more than it takes."""
_GOOD_CLASSES: Final = 3
"""In `Counts`, the classes of goods come before those of gems."""


class _State(NamedTuple):
    """All that the cost of the remaining parts depends on."""

    parts_paid: int
    left: Counts
    """All the goods and gems that are left."""
    usable: Counts
    """Those of them that the next part can take."""
    spent_waivers: int
    """A bit for each card that has used its waiver, and has a part still to pay."""


class _Floor(NamedTuple):
    """The least that some parts of one card cost, if no other part competes for their tiles."""

    in_full: int
    with_waiver: int

    def cost(self, has_waiver: bool) -> int:
        return self.with_waiver if has_waiver else self.in_full


class _Path(NamedTuple):
    """Covers for the first few parts. The queue sorts paths by these fields, in this order."""

    bound: int
    """No payment that begins with these covers costs less."""
    parts_to_pay: int
    estimate: int
    """What is paid so far, plus the floors of the remaining parts."""
    state: _State
    paid: int
    covers: tuple[Counts, ...]


_NO_PARTS: Final = _Floor(0, 0)


def search(
    parts: list[Part], any_tiles: int, held: Holding, privilege: str | None
) -> tuple[Counts, ...] | None:
    """Find the cheapest covers for the parts that leave `any_tiles` tiles over, if any do."""
    problem = _Problem(parts, any_tiles, held, discount=privilege == DISCOUNT)
    queue = [problem.empty_path()]
    least_paid: dict[_State, int] = {}
    while queue:
        path = heappop(queue)
        if path.bound >= UNPAYABLE // 2:
            return None
        if not path.parts_to_pay:
            return path.covers
        if path.paid < least_paid.get(path.state, UNPAYABLE):
            least_paid[path.state] = path.paid
            for longer in problem.longer_paths(path):
                heappush(queue, longer)
    return None


class _Problem:
    """What is to be paid and what is held: the steps that the search may take, and their costs."""

    def __init__(self, parts: list[Part], any_tiles: int, held: Holding, discount: bool) -> None:
        self._parts = parts
        self._any_tiles = any_tiles
        self._held = held
        self._discount = discount
        self._floors, self._card_floors = _floors_of(parts, held)
        self._icons_owed = _icons_owed(parts, discount)
        self._is_large = sum(self._icons_owed[0]) + any_tiles > _LARGE

    def empty_path(self) -> _Path:
        everything = self._held.piles[ANY]
        state = _State(0, everything, self._held.piles[self._pile_of(0)], spent_waivers=0)
        estimate = sum([floor.cost(self._discount) for floor in self._card_floors])
        estimate += self._any_tiles_cost(everything)
        return _Path(estimate, len(self._parts), estimate, state, paid=0, covers=())

    def longer_paths(self, path: _Path) -> Iterator[_Path]:
        """Yield the path with each cover that its next part could have."""
        index, left, usable, _ = path.state
        pile, _, _ = self._parts[index]
        for icons, spent_waivers, change_of_floor in self._waiver_choices(path.state):
            of_other_parts = path.estimate + change_of_floor - self._any_tiles_cost(left)
            for cost, cover in covers_of(icons, self._held.piles[pile]):
                if not all(map(le, cover, usable)):
                    continue
                state = self._state_after(path.state, cover, spent_waivers)
                paid = path.paid + cost
                bound = estimate = of_other_parts + cost + self._any_tiles_cost(state.left)
                if self._is_large:
                    bound = max(estimate, paid + self._joint_bound(state))
                covers = (*path.covers, cover)
                yield _Path(bound, path.parts_to_pay - 1, estimate, state, paid, covers)

    def _waiver_choices(self, state: _State) -> list[tuple[int, int, int]]:
        """List the ways to use or keep the waiver of the next part's card.

        Each gives the icons to cover, the spent waivers afterwards, and the change in the floor
        of what the card still needs.
        """
        _, need, card = self._parts[state.parts_paid]
        floor, rest = self._floors[state.parts_paid]
        spent, this_card = state.spent_waivers, 1 << card
        has_waiver = self._discount and not spent & this_card
        before = floor.cost(has_waiver)
        if rest is None:  # The card's last part takes any waiver, and the card is forgotten.
            return [(need - 1 if has_waiver else need, spent & ~this_card, -before)]
        pay_in_full = need, spent, rest.cost(has_waiver) - before
        if not has_waiver:
            return [pay_in_full]
        return [(need - 1, spent | this_card, rest.in_full - before), pay_in_full]

    def _state_after(self, state: _State, cover: Counts, spent_waivers: int) -> _State:
        left = tuple(map(sub, state.left, cover))
        next_pile = self._pile_of(state.parts_paid + 1)
        if next_pile == ANY:
            usable = left
        elif next_pile == self._parts[state.parts_paid].pile:
            usable = tuple(map(sub, state.usable, cover))
        else:  # The next good is untouched, but the gems are shared.
            usable = self._held.piles[next_pile][:_GOOD_CLASSES] + left[_GOOD_CLASSES:]
        return _State(state.parts_paid + 1, left, usable, spent_waivers)

    def _pile_of(self, index: int) -> int:
        return self._parts[index].pile if index < len(self._parts) else ANY

    def _any_tiles_cost(self, left: Counts) -> int:
        return any_tiles_cost(self._any_tiles, left, self._held.amber) if self._any_tiles else 0

    def _joint_bound(self, state: _State) -> int:
        """Bound the cost of the remaining parts from below, allowing for their competition."""
        owed, next_pile = self._icons_owed[state.parts_paid], self._pile_of(state.parts_paid)
        on_gems = 0
        for pile in range(ANY):
            if owed[pile]:
                tiles = state.usable if pile == next_pile else self._held.piles[pile]
                ones, twos, threes = tiles[:_GOOD_CLASSES]
                on_gems += max(0, owed[pile] - ones - 2 * twos - 3 * threes)
        amber = tuple(self._held.amber)
        return joint_cost_bound(sum(owed), on_gems, self._any_tiles, state.left, amber)


def _floors_of(
    parts: list[Part], held: Holding
) -> tuple[list[tuple[_Floor, _Floor | None]], list[_Floor]]:
    """Return two floors for each part, and then the floor of each whole card.

    A part's first floor is of it and its card's later parts. Its second is of those later parts
    alone, if there are any.
    """
    floors = []
    of_card: dict[int, _Floor] = {}
    for pile, need, card in reversed(parts):
        in_full = _cheapest(need, held.piles[pile])
        waived = _cheapest(need - 1, held.piles[pile])
        later = of_card.get(card)
        rest = later or _NO_PARTS
        with_waiver = min(waived + rest.in_full, in_full + rest.with_waiver)
        of_card[card] = _Floor(in_full + rest.in_full, with_waiver)
        floors.append((of_card[card], later))
    return floors[::-1], list(of_card.values())


def _cheapest(icons: int, tiles: Counts) -> int:
    covers = covers_of(icons, tiles)
    return covers[0][0] if covers else UNPAYABLE


def _icons_owed(parts: list[Part], discount: bool) -> list[list[int]]:
    """For each number of parts paid, count the fewest icons that the rest need from each pile."""
    owed = [[0] * (ANY + 1)]
    for pile, need, _ in reversed(parts):
        owed.insert(0, owed[0].copy())
        owed[0][pile] += need - 1 if discount else need
    return owed
