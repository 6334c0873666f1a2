"""Contracts and tiles as the payment solver counts them.

A card is split into *parts*: one for each named good, or one for *any N goods*. A tile goes to one
part, and a *cover* is the tiles, counted by class, that pay a part.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from operator import itemgetter, mul
from typing import Final, NamedTuple, TypeAlias

from engine.model.pieces import AMBER, GEM, GOODS, ICONS, KIND, TILES, Contract, Tile
from engine.model.privileges import ALL_WILD
from engine.model.state import build
from engine.payment.payments import tile_cost

Counts: TypeAlias = tuple[int, ...]
"""Tiles by class: goods of 1, 2 and 3 icons, then gems of 1 and 2."""

CLASS_TILES: Final = ("honey1", "honey2", "honey3", "gem1", "gem2")
_SIZES: Final = tuple(ICONS[tile] for tile in CLASS_TILES)
_COSTS: Final = tuple(tile_cost(tile, None) for tile in CLASS_TILES)
CLASSES: Final = len(CLASS_TILES)
NOTHING: Final[Counts] = (0,) * CLASSES
ANY: Final = len(GOODS)
UNPAYABLE: Final = 10**30
_AMBER_COSTS: Final = {tile: tile_cost(tile, None) for tile in TILES if KIND[tile] == AMBER}
_rows: Final = itemgetter(*[slice(pile * CLASSES, (pile + 1) * CLASSES) for pile in range(ANY + 1)])


class Part(NamedTuple):
    """One need of a card, which whole tiles must cover."""

    pile: int
    """The index of the good that it takes besides gems, or `ANY`."""
    need: int
    card: int


class Holding(NamedTuple):
    """A seat's tiles, counted for the solver."""

    tiles: tuple[Tile, ...]
    piles: list[Counts]
    """What a part of each pile could draw on if it were the only one."""
    amber: list[int]
    """The cost of each amber tile, cheapest first."""
    icons: int
    """The number of icons on goods and gems."""


@cache
def tile_facts(all_wild: bool) -> dict[Tile, tuple[int, int, int]]:
    """Map each tile to its cost, pile and class. Amber has a class that covers no part."""
    privilege = ALL_WILD if all_wild else None
    return {
        tile: (
            tile_cost(tile, privilege),
            GOODS.index(KIND[tile]) if KIND[tile] in GOODS else ANY,
            CLASSES if KIND[tile] == AMBER else class_of(tile, privilege),
        )
        for tile in TILES
    }


def class_of(tile: Tile, privilege: str | None) -> int:
    return ICONS[tile] - 1 + (3 if KIND[tile] == GEM and privilege != ALL_WILD else 0)


def parts_of(cards: Sequence[Contract], privilege: str | None) -> list[Part]:
    parts = []
    for index, card in enumerate(cards):
        parts += _parts_of_card(card.goods, card.any_goods, index, privilege == ALL_WILD)
    parts.sort()
    return parts


@lru_cache(maxsize=512)
def _parts_of_card(goods: Counts, any_goods: int, index: int, all_wild: bool) -> list[Part]:
    needs = enumerate((*goods, any_goods))
    return [Part(ANY if all_wild else pile, need, index) for pile, need in needs if need]


@lru_cache(maxsize=2048)
def covers_of(need: int, held: Counts) -> tuple[tuple[int, Counts], ...]:
    """List every way to reach `need` with no tile to spare, with its cost, cheapest first."""
    partial: list[tuple[int, Counts]] = [(need, NOTHING)]
    for tile_class in (2, 1, 4, 0, 3):  # Falling size, so the last tile taken is the smallest.
        size = _SIZES[tile_class]
        partial += [
            (rest - taken * size, (*cover[:tile_class], taken, *cover[tile_class + 1 :]))
            for rest, cover in partial
            for taken in range(1, min(held[tile_class], -(-rest // size)) + 1)
        ]
    return tuple(sorted((sum(map(mul, c, _COSTS)), c) for rest, c in partial if rest <= 0))


@lru_cache(maxsize=256)
def holding_of(tiles: tuple[Tile, ...], privilege: str | None) -> Holding:
    counts, amber, icons = [0] * ((ANY + 1) * CLASSES), [], 0
    cells = _cells(privilege == ALL_WILD)
    for tile in tiles:
        if tile in cells:
            icons += ICONS[tile]
            for cell in cells[tile]:
                counts[cell] += 1
        else:
            amber.append(_AMBER_COSTS[tile])
    amber.sort()
    return build(Holding, (tiles, [*_rows(tuple(counts))], amber, icons))


@cache
def _cells(all_wild: bool) -> dict[Tile, list[int]]:
    """Map each good or gem to where it is counted, with the piles laid end to end."""
    return {
        tile: [
            each * CLASSES + tile_class for each in (range(ANY + 1) if pile == ANY else (pile, ANY))
        ]
        for tile, (_, pile, tile_class) in tile_facts(all_wild).items()
        if tile_class < CLASSES
    }


def any_tiles_cost(count: int, held: Counts, amber: Sequence[int]) -> int:
    """Return the cost of the `count` cheapest tiles, which pay all *any N tiles* cards."""
    total = 0
    for available, cost in zip(held, _COSTS, strict=True):
        taken = min(count, available)
        total += taken * cost
        count -= taken
    return total + sum(amber[:count]) if count <= len(amber) else UNPAYABLE


@lru_cache(maxsize=8192)
def joint_cost_bound(
    icons: int, gems: int, any_tiles: int, held: Counts, amber: tuple[int, ...]
) -> int:
    """Bound from below the cost of so many icons, `gems` of them on gems, and `any_tiles` tiles."""
    ones, twos, threes, gem1, gem2 = held
    gems = max(gems, icons - ones - 2 * twos - 3 * threes)
    if gems > gem1 + 2 * gem2:
        return UNPAYABLE
    fewest, rest = 0, icons
    for size, count in ((3, threes), (2, twos + gem2), (1, ones + gem1)):
        taken = min(count, max(0, -(-rest // size)))
        fewest, rest = fewest + taken, rest - taken * size
    tiles = fewest + any_tiles
    on_amber = max(0, tiles - sum(held))
    if on_amber > len(amber):
        return UNPAYABLE
    others = any_tiles - on_amber
    icon, gem = _COSTS[1] - _COSTS[0], _COSTS[3] - _COSTS[0]
    if on_amber:  # Every other tile goes first.
        return sum(amber[:on_amber]) + sum(map(mul, held, _COSTS))
    gems = max(gems, tiles - ones - twos - threes)
    return gems * gem + (icons + others + max(0, others - ones - gem1)) * icon + tiles
