"""The best payment for several cards at once, found exactly.

A card is split into *parts*: one for each named good, or one for *any N goods*. A tile goes to one
part. The search takes the parts good by good, so that once a good is done its leftovers matter by
size alone, which keeps the states few. It is A*, guided by what each part would cost by itself.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from operator import le, mul, sub
from typing import Final, NamedTuple, TypeAlias

from engine.actions import Payment
from engine.payments import shortfall, supply_of, tile_cost
from engine.pieces import AMBER, GEM, GOODS, ICONS, KIND, Contract, Tile
from engine.privileges import ALL_WILD, DISCOUNT

Counts: TypeAlias = tuple[int, ...]
"""Tiles by class: goods of 1, 2 and 3 icons, then gems of 1 and 2."""

_CLASS_TILES: Final = ("honey1", "honey2", "honey3", "gem1", "gem2")
_SIZES: Final = tuple(ICONS[tile] for tile in _CLASS_TILES)
_COSTS: Final = tuple(tile_cost(tile, None) for tile in _CLASS_TILES)
_NOTHING: Final[Counts] = (0, 0, 0, 0, 0)
_ANY: Final = len(GOODS)
_UNPAYABLE: Final = 10**30


class _Part(NamedTuple):
    pile: int
    """The index of the good that it takes besides gems, or `_ANY`."""
    need: int
    card: int


def best_payment(
    cards: Sequence[Contract],
    tiles: Sequence[Tile],
    privilege: str | None = None,
    keeping: Sequence[Contract] = (),
) -> tuple[Payment, ...] | None:
    """Pay all the cards, keeping amber, then gems, then wasting least. ``None`` if it can't be.

    Among equal payments, goods that the `keeping` cards ask for are spent last.
    """
    supply = supply_of(tuple(tiles), privilege)
    if any(shortfall(card, supply, privilege) for card in cards):
        return None
    parts = _parts(cards, privilege)
    loose = sum(card.any_tiles for card in cards)
    covers = _search(parts, loose, tiles, privilege)
    if covers is None:
        return None
    wanted = {good: sum(card.goods[i] for card in keeping) for i, good in enumerate(GOODS)}
    left = sorted(tiles, key=lambda t: (tile_cost(t, privilege), wanted.get(KIND[t], 0), t))
    paid: list[list[Tile]] = [[] for _ in cards]
    for part, cover in zip(parts, covers, strict=True):
        for tile_class, count in enumerate(cover):
            for _ in range(count):
                tile = next(t for t in left if _fits(t, tile_class, part.pile, privilege))
                left.remove(tile)
                paid[part.card].append(tile)
    for card, own in zip(cards, paid, strict=True):
        own += left[: card.any_tiles]
        del left[: card.any_tiles]
    return tuple(Payment(c.id, tuple(sorted(own))) for c, own in zip(cards, paid, strict=True))


def _class_of(tile: Tile, privilege: str | None) -> int:
    return ICONS[tile] - 1 + (3 if KIND[tile] == GEM and privilege != ALL_WILD else 0)


def _fits(tile: Tile, tile_class: int, pile: int, privilege: str | None) -> bool:
    kind = KIND[tile]
    suits = kind != AMBER and (pile == _ANY or kind in (GEM, GOODS[pile]))
    return suits and _class_of(tile, privilege) == tile_class


def _parts(cards: Sequence[Contract], privilege: str | None) -> list[_Part]:
    parts = [
        _Part(_ANY if privilege == ALL_WILD else pile, need, index)
        for index, card in enumerate(cards)
        for pile, need in enumerate((*card.goods, card.any_goods))
        if need
    ]
    return sorted(parts)


@lru_cache(maxsize=2048)
def _covers(need: int, held: Counts) -> tuple[tuple[int, Counts], ...]:
    """Every way to reach `need` with no tile to spare, with its cost, cheapest first."""
    partial: list[tuple[int, Counts]] = [(need, _NOTHING)]
    for tile_class in (2, 1, 4, 0, 3):  # Falling size, so the last tile taken is the smallest.
        size = _SIZES[tile_class]
        partial += [
            (rest - taken * size, (*cover[:tile_class], taken, *cover[tile_class + 1 :]))
            for rest, cover in partial
            for taken in range(1, min(held[tile_class], -(-rest // size)) + 1)
        ]
    return tuple(sorted((sum(map(mul, c, _COSTS)), c) for rest, c in partial if rest <= 0))


def _piles(tiles: Iterable[Tile], privilege: str | None) -> list[Counts]:
    """What a part of each pile could draw on if it were the only one."""
    piles = [[0] * len(_NOTHING) for _ in range(_ANY + 1)]
    for tile in tiles:
        kind = KIND[tile]
        if kind != AMBER:
            for pile in piles if kind == GEM else (piles[GOODS.index(kind)], piles[_ANY]):
                pile[_class_of(tile, privilege)] += 1
    return [tuple(pile) for pile in piles]


def _loose_cost(count: int, held: Counts, amber: Sequence[int]) -> int:
    """The cost of the `count` cheapest tiles, which pay all *any N tiles* cards."""
    total = 0
    for available, cost in zip(held, _COSTS, strict=True):
        taken = min(count, available)
        total += taken * cost
        count -= taken
    return total + sum(amber[:count]) if count <= len(amber) else _UNPAYABLE


def _search(
    parts: list[_Part], loose: int, tiles: Sequence[Tile], privilege: str | None
) -> tuple[Counts, ...] | None:
    piles = _piles(tiles, privilege)
    amber = sorted(tile_cost(tile, None) for tile in tiles if KIND[tile] == AMBER)
    discount = privilege == DISCOUNT

    # floor[i][w]: the least that part i and its card's later parts cost, with w waivers in hand.
    floor: list[tuple[int, int]] = [(0, 0)] * len(parts)
    later: list[tuple[int, int] | None] = [None] * len(parts)
    rest_of_card: dict[int, tuple[int, int]] = {}
    for i in reversed(range(len(parts))):
        pile, need, card = parts[i]
        full, waived = (
            (_covers(n, piles[pile]) or [(_UNPAYABLE,)])[0][0] for n in (need, need - 1)
        )
        later[i] = rest_of_card.get(card)
        spent, unspent = later[i] or (0, 0)
        floor[i] = rest_of_card[card] = full + spent, min(waived + spent, full + unspent)

    # A state: parts done, all tiles left, this pile's tiles left, cards whose waiver is spent.
    first_pile = piles[parts[0].pile] if parts else _NOTHING
    start = (0, piles[_ANY], first_pile, 0)
    queue: list[tuple[int, int, tuple[int, Counts, Counts, int], tuple[Counts, ...]]]
    queue = [(_loose_cost(loose, piles[_ANY], amber), 0, start, ())]
    seen = set()
    while queue:
        estimate, _, state, chosen = heappop(queue)
        i, pool, own, spent_waivers = state
        if estimate >= _UNPAYABLE // 2:
            return None
        if i == len(parts):
            return chosen
        if state in seen:
            continue
        seen.add(state)
        pile, need, card = parts[i]
        waiver = discount and not spent_waivers >> card & 1
        base = estimate - floor[i][waiver] - (_loose_cost(loose, pool, amber) if loose else 0)
        following = later[i]
        for waive in ((True, False) if following else (True,)) if waiver else (False,):
            after = following[waiver and not waive] if following else 0
            waivers = spent_waivers | waive << card if following else spent_waivers & ~(1 << card)
            for cost, cover in _covers(need - waive, piles[pile]):
                if not all(map(le, cover, own)):
                    continue
                left = tuple(map(sub, pool, cover))
                next_pile = parts[i + 1].pile if i + 1 < len(parts) else _ANY
                if next_pile == _ANY:
                    own_left = left
                elif next_pile == pile:
                    own_left = tuple(map(sub, own, cover))
                else:
                    own_left = piles[next_pile][:3] + left[3:]
                total = base + cost + after + (_loose_cost(loose, left, amber) if loose else 0)
                heappush(queue, (total, -i, (i + 1, left, own_left, waivers), (*chosen, cover)))
    return None
