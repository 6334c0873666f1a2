"""One card at a time: whether tiles pay for it, what they lack, and every way to pay."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from operator import sub
from typing import NamedTuple

from engine.model.pieces import AMBER, AMBER_POINTS, GEM, GOODS, ICONS, KIND, TILES, Contract, Tile
from engine.model.privileges import ALL_WILD, DISCOUNT


class Supply(NamedTuple):
    """Held tiles, summed up as a card sees them."""

    goods: tuple[int, ...]
    """Icons of each good that can stand for that good only."""
    wild: tuple[int, ...]
    """The icon count of each wild tile, largest first."""
    icons: int
    tiles: int


_GOOD_INDEX = {tile: GOODS.index(KIND[tile]) for tile in TILES if KIND[tile] in GOODS}


@lru_cache(maxsize=512)
def supply_of(tiles: tuple[Tile, ...], privilege: str | None) -> Supply:
    goods = [0] * len(GOODS)
    wild = []
    for tile in tiles:
        if tile in _GOOD_INDEX and privilege != ALL_WILD:
            goods[_GOOD_INDEX[tile]] += ICONS[tile]
        elif KIND[tile] != AMBER:
            wild.append(ICONS[tile])
    wild.sort(reverse=True)
    return Supply(tuple(goods), tuple(wild), sum(goods) + sum(wild), len(tiles))


@lru_cache(maxsize=4096)
def _left_uncovered(gaps: tuple[int, ...], wild: tuple[int, ...]) -> int:
    """The fewest icons still missing once each wild tile has gone to one gap."""
    if not gaps or not wild:
        return sum(gaps)
    outcomes = {
        tuple(sorted(gap for gap in (*gaps[:i], gaps[i] - wild[0], *gaps[i + 1 :]) if gap > 0))
        for i in range(len(gaps))
    }
    return min(_left_uncovered(rest, wild[1:]) for rest in outcomes)


def shortfall(card: Contract, supply: Supply, privilege: str | None) -> int:
    """How many more icons (tiles, for an *any N tiles* card) it takes to pay the card."""
    if card.any_tiles:
        return max(0, card.any_tiles - supply.tiles)
    if card.any_goods:
        missing = card.any_goods - supply.icons
    else:
        missing = _named_shortfall(card.goods, supply.goods, supply.wild)
    return missing - (privilege == DISCOUNT) if missing > 0 else 0


@lru_cache(maxsize=4096)
def _named_shortfall(needs: tuple[int, ...], goods: tuple[int, ...], wild: tuple[int, ...]) -> int:
    gaps = [gap for gap in map(sub, needs, goods) if gap > 0]
    return _left_uncovered(tuple(gaps), wild) if wild else sum(gaps)


def pays(card: Contract, tiles: Sequence[Tile], privilege: str | None = None) -> bool:
    """Whether these tiles, all of them together, are enough for the card."""
    return not shortfall(card, supply_of(tuple(tiles), privilege), privilege)


class Lack(NamedTuple):
    missing: int
    """Icons or tiles still to find, once gems and privileges are counted."""
    goods: dict[str, int]
    """Each named good that is short, before gems and the discount. May add up to more."""


def lack(card: Contract, tiles: Sequence[Tile], privilege: str | None = None) -> Lack:
    supply = supply_of(tuple(tiles), privilege)
    count = shortfall(card, supply, privilege)
    rows = zip(GOODS, card.goods, supply.goods, strict=True)
    return Lack(count, {good: need - held for good, need, held in rows if count and need > held})


def tile_cost(tile: Tile, privilege: str | None) -> int:
    """What parting with a tile costs: amber first, then gems, then icons, then tiles."""
    gems = ICONS[tile] if KIND[tile] == GEM and privilege != ALL_WILD else 0
    return ((AMBER_POINTS[tile] * 10_000 + gems) * 10_000 + ICONS[tile]) * 10_000 + 1


def ways_to_pay(
    card: Contract, tiles: Sequence[Tile], privilege: str | None = None
) -> list[tuple[Tile, ...]]:
    """Every distinct payment from which no tile could be left out, best first."""
    held = sorted(Counter(tiles).items(), key=lambda item: -ICONS[item[0]])
    if card.any_tiles:
        ways = set(_covers([(tile, count, 1) for tile, count in held], card.any_tiles))
    else:
        sized = [(tile, count, ICONS[tile]) for tile, count in held if KIND[tile] != AMBER]
        if card.any_goods:
            ways = set(_covers(sized, card.any_goods - (privilege == DISCOUNT)))
        else:
            ways = _named_ways(card, sized, privilege)
    costs = {tile: tile_cost(tile, privilege) for tile, _ in held}
    ordered = (tuple(sorted(way)) for way in ways)
    return sorted(ordered, key=lambda way: (sum([costs[tile] for tile in way]), way))


def _covers(pool: Sequence[tuple[Tile, int, int]], need: int) -> Iterator[tuple[Tile, ...]]:
    """Minimal picks that reach `need`, from (tile, count, size) rows in falling size."""
    if need <= 0:
        yield ()
        return
    for i, (tile, count, size) in enumerate(pool):
        for taken in range(1, min(count, -(-need // size)) + 1):
            for rest in _covers(pool[i + 1 :], need - taken * size):
                yield (tile,) * taken + rest


def _named_ways(
    card: Contract, pool: list[tuple[Tile, int, int]], privilege: str | None
) -> set[tuple[Tile, ...]]:
    counts = {tile: count for tile, count, _ in pool}
    needs = {good: need for good, need in zip(GOODS, card.goods, strict=True) if need}
    found: set[tuple[Tile, ...]] = set()
    for waived in list(needs) if privilege == DISCOUNT else [None]:
        ways: set[tuple[Tile, ...]] = {()}
        for good, need in needs.items():
            usable = [row for row in pool if privilege == ALL_WILD or KIND[row[0]] in (good, GEM)]
            covers = list(_covers(usable, need - (good == waived)))
            joined = {tuple(sorted(way + cover)) for way, cover in product(ways, covers)}
            ways = {way for way in joined if all(way.count(t) <= counts[t] for t in way)}
        found |= ways
    # Each good is covered with nothing to spare, but moving a wild tile can still free one.
    return {
        way
        for way in found
        if not any(pays(card, way[:i] + way[i + 1 :], privilege) for i in range(len(way)))
    }
