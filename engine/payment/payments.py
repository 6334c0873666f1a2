"""One card at a time: whether tiles pay for it, and what they lack."""

from collections.abc import Sequence
from functools import lru_cache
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
    """Count the fewest icons still missing once each wild tile has gone to one gap."""
    if not gaps or not wild:
        return sum(gaps)
    outcomes = {
        tuple(sorted(gap for gap in (*gaps[:i], gaps[i] - wild[0], *gaps[i + 1 :]) if gap > 0))
        for i in range(len(gaps))
    }
    return min(_left_uncovered(rest, wild[1:]) for rest in outcomes)


def shortfall(card: Contract, supply: Supply, privilege: str | None) -> int:
    """Count how many more icons (tiles, for an *any N tiles* card) it takes to pay the card."""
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
    """Tell whether these tiles, all of them together, are enough for the card."""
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
    """Return the cost of spending a tile: amber weighs most, then gems, then icons, then tiles."""
    gems = ICONS[tile] if KIND[tile] == GEM and privilege != ALL_WILD else 0
    return ((AMBER_POINTS[tile] * 10_000 + gems) * 10_000 + ICONS[tile]) * 10_000 + 1
