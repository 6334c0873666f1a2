"""The exact search for the cheapest covers of several parts that compete for tiles.

It takes the parts good by good, so that once a good is done its leftovers matter by size alone,
which keeps the states few. It is A*, guided by what each part would cost by itself.
"""

from heapq import heappop, heappush
from operator import le, sub

from engine.model.privileges import DISCOUNT
from engine.payment.covers import (
    ANY,
    NOTHING,
    UNPAYABLE,
    Counts,
    Holding,
    Part,
    any_tiles_cost,
    covers_of,
    joint_cost_bound,
)

_LARGE = 24
"""The number of icons and tiles to pay beyond which `joint_bound` saves more time than it takes."""


def _plain_icons(pile: Counts) -> int:
    return pile[0] + 2 * pile[1] + 3 * pile[2]


def search(
    parts: list[Part], any_tiles: int, held: Holding, privilege: str | None
) -> tuple[Counts, ...] | None:
    """Find the cheapest covers for the parts that leave `any_tiles` tiles over, if any do."""
    piles, amber = held.piles, held.amber
    discount = privilege == DISCOUNT

    # floor[i][w]: the least that part i and its card's later parts cost, with w waivers in hand.
    floor: list[tuple[int, int]] = [(0, 0)] * len(parts)
    later: list[tuple[int, int] | None] = [None] * len(parts)
    rest_of_card: dict[int, tuple[int, int]] = {}
    for i in reversed(range(len(parts))):
        pile, need, card = parts[i]
        full, waived = (
            (covers_of(n, piles[pile]) or [(UNPAYABLE,)])[0][0] for n in (need, need - 1)
        )
        later[i] = rest_of_card.get(card)
        spent, unspent = later[i] or (0, 0)
        floor[i] = rest_of_card[card] = full + spent, min(waived + spent, full + unspent)

    # owed[i]: the icons that part i and all after it need, by pile, if each could be waived.
    still_needed = [[0] * (ANY + 1)]
    for pile, need, _ in reversed(parts):
        still_needed.insert(0, still_needed[0].copy())
        still_needed[0][pile] += need - 1 if discount else need
    plain = [_plain_icons(pile) for pile in piles]

    large = sum(still_needed[0]) + any_tiles > _LARGE

    def joint_bound(i: int, pool: Counts, own: Counts) -> int:
        """Bound the cost of the remaining parts from below, allowing for their competition."""
        here = parts[i].pile if i < len(parts) else ANY
        stock = [_plain_icons(own) if pile == here else plain[pile] for pile in range(ANY)]
        short = sum(
            [need - held for need, held in zip(still_needed[i], stock, strict=False) if need > held]
        )
        return joint_cost_bound(sum(still_needed[i]), short, any_tiles, pool, tuple(amber))

    # A state: parts done, all tiles left, this pile's tiles left, cards whose waiver is spent.
    first_pile = piles[parts[0].pile] if parts else NOTHING
    start = (0, piles[ANY], first_pile, 0)
    queue: list[tuple[int, int, int, tuple[int, Counts, Counts, int], int, tuple[Counts, ...]]]
    first = any_tiles_cost(any_tiles, piles[ANY], amber) + sum(
        each[discount] for each in rest_of_card.values()
    )
    queue = [(first, 0, first, start, 0, ())]
    cheapest: dict[tuple[int, Counts, Counts, int], int] = {}
    while queue:
        bound, _, estimate, state, paid, chosen = heappop(queue)
        i, pool, own, spent_waivers = state
        if bound >= UNPAYABLE // 2:
            return None
        if i == len(parts):
            return chosen
        if cheapest.get(state, UNPAYABLE) <= paid:
            continue
        cheapest[state] = paid
        pile, need, card = parts[i]
        waiver = discount and not spent_waivers >> card & 1
        base = (
            estimate
            - floor[i][waiver]
            - (any_tiles_cost(any_tiles, pool, amber) if any_tiles else 0)
        )
        following = later[i]
        for waive in ((True, False) if following else (True,)) if waiver else (False,):
            after = following[waiver and not waive] if following else 0
            waivers = spent_waivers | waive << card if following else spent_waivers & ~(1 << card)
            for cost, cover in covers_of(need - waive, piles[pile]):
                if not all(map(le, cover, own)):
                    continue
                left = tuple(map(sub, pool, cover))
                next_pile = parts[i + 1].pile if i + 1 < len(parts) else ANY
                if next_pile == ANY:
                    own_left = left
                elif next_pile == pile:
                    own_left = tuple(map(sub, own, cover))
                else:
                    own_left = piles[next_pile][:3] + left[3:]
                total = (
                    base
                    + cost
                    + after
                    + (any_tiles_cost(any_tiles, left, amber) if any_tiles else 0)
                )
                bound = (
                    max(total, paid + cost + joint_bound(i + 1, left, own_left)) if large else total
                )
                state = i + 1, left, own_left, waivers
                heappush(queue, (bound, -i, total, state, paid + cost, (*chosen, cover)))
    return None
