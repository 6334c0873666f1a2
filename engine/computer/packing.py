"""Tiles and cards as small integers and look-up tables, for the simulator.

Held tiles are kept as two integers of fixed-width fields. The *counts* have a field for each kind
of tile. The *supply* has only what decides whether a card can be paid, so a card's answer is one
mask and one dictionary look-up, and buying a tile is one addition.
"""

from functools import lru_cache
from typing import Final, NamedTuple

from engine.model.pieces import AMBER, AMBER_POINTS, GEM, GOODS, ICONS, KIND, STORM, TILES, Contract
from engine.model.privileges import ALL_WILD, DISCOUNT, price, tax_income
from engine.payment.covers import CLASSES, UNPAYABLE, class_of, covers_of, fits, parts_of
from engine.payment.payments import Supply, shortfall, tile_cost

CODES: Final = {tile: code for code, tile in enumerate((*TILES, STORM))}
STORM_CODE: Final = CODES[STORM]
AMBER_OF: Final = tuple(AMBER_POINTS[tile] for tile in TILES)

FAR: Final = 8
"""Cards that lack more than this all look alike."""
GAPS: Final = (
    (0, 0),
    *((missing, kind) for kind in range(len(GOODS) + 2) for missing in range(1, FAR + 1)),
)
"""How a card can fall short: by how much, and in 1 to 4 named goods, any goods or any tiles."""
ANY_GOODS: Final = len(GOODS)
ANY_TILES: Final = len(GOODS) + 1

_FIRST_GOOD, _TILE_TOTAL, _ICON_TOTAL = 3, 7, 8  # Fields 0 to 2 count wild tiles by size.
_MOST_REMEMBERED = 1000
_COIN_SHARE = 0.3


class Spend(NamedTuple):
    tiles: tuple[int, ...]
    supply: int
    counts: int
    amber: int


class Packing:
    """How tiles and cards look to the holder of one privilege."""

    def __init__(self, width: int, privilege: str | None) -> None:
        self.width = width
        self.privilege = privilege
        self.tax = tax_income(privilege)
        self.icon_shift = _ICON_TOTAL * width
        self.supplies = [self._supply_of(tile) for tile in TILES]
        self.counts = [1 << code * width for code in range(len(TILES))]
        self.prices = [[price(tile, slot, privilege) for slot in range(8)] for tile in TILES]
        self.cheapest_first = sorted(
            range(len(TILES)), key=lambda code: tile_cost(TILES[code], privilege)
        )

    def _supply_of(self, tile: str) -> int:
        kind, icons = KIND[tile], ICONS[tile]
        fields = {_TILE_TOTAL: 1}
        if kind != AMBER:
            fields[_ICON_TOTAL] = icons
            if kind == GEM or self.privilege == ALL_WILD:
                fields[icons - 1] = 1
            else:
                fields[_FIRST_GOOD + GOODS.index(kind)] = icons
        return sum(value << field * self.width for field, value in fields.items())

    def mask(self, fields: list[int]) -> int:
        return sum(((1 << self.width) - 1) << field * self.width for field in set(fields))

    def unpack(self, packed: int, fields: int) -> list[int]:
        width, full = self.width, (1 << self.width) - 1
        return [packed >> shift & full for shift in range(0, fields * width, width)]

    def spend(self, tiles: list[int]) -> Spend:
        return Spend(
            tuple(tiles),
            sum([self.supplies[tile] for tile in tiles]),
            sum([self.counts[tile] for tile in tiles]),
            sum([AMBER_OF[tile] for tile in tiles]),
        )

    def tiles_held(self, supply: int) -> int:
        return supply >> _TILE_TOTAL * self.width & (1 << self.width) - 1


class Card:
    """A contract, with its answers remembered as they are worked out."""

    __slots__ = ("_count_mask", "_parts", "_spends", "contract", "gaps", "mask", "packing", "prize")

    def __init__(self, contract: Contract, packing: Packing) -> None:
        self.contract = contract
        self.packing = packing
        self.prize = contract.amber + _COIN_SHARE * contract.coins
        self.gaps: dict[int, int] = {}
        self._spends: dict[int, Spend | None] = {}
        self._parts = [
            (part.need, _usable(part.pile, packing.privilege))
            for part in parts_of([contract], packing.privilege)
        ]
        named = [_FIRST_GOOD + i for i, need in enumerate(contract.goods) if need]
        total = _TILE_TOTAL if contract.any_tiles else _ICON_TOTAL
        self.mask = packing.mask([*range(_FIRST_GOOD), *named] if named else [total])
        usable = [code for _, codes in self._parts for code, _ in codes]
        self._count_mask = packing.mask(usable or packing.cheapest_first)

    def gap(self, supply: int) -> int:
        """How the card falls short, as an index into ``GAPS``; 0 if it can be paid."""
        key = supply & self.mask
        if key not in self.gaps:
            if len(self.gaps) > _MOST_REMEMBERED:
                self.gaps.clear()
            self.gaps[key] = self._work_out_gap(self.packing.unpack(key, _ICON_TOTAL + 1))
        return self.gaps[key]

    def _work_out_gap(self, fields: list[int]) -> int:
        card = self.contract
        goods = tuple(fields[_FIRST_GOOD:_TILE_TOTAL])
        wild = (3,) * fields[2] + (2,) * fields[1] + (1,) * fields[0]
        supply = Supply(goods, wild, fields[_ICON_TOTAL], fields[_TILE_TOTAL])
        missing = min(FAR, shortfall(card, supply, self.packing.privilege))
        if not missing:
            return 0
        short = sum(need > held for need, held in zip(card.goods, goods, strict=True))
        kind = ANY_TILES if card.any_tiles else ANY_GOODS if card.any_goods else short - 1
        return GAPS.index((missing, min(kind, missing - 1) if short else kind))

    def payment(self, counts: int) -> Spend | None:
        """A cheap payment, chosen good by good, which on rare occasions misses one that exists."""
        key = counts & self._count_mask
        if key not in self._spends:
            if len(self._spends) > _MOST_REMEMBERED:
                self._spends.clear()
            tiles = self._choose_tiles(self.packing.unpack(key, len(TILES)))
            self._spends[key] = None if tiles is None else self.packing.spend(tiles)
        return self._spends[key]

    def _choose_tiles(self, held: list[int]) -> list[int] | None:
        if wanted := self.contract.any_tiles:
            tiles = [code for code in self.packing.cheapest_first for _ in range(held[code])]
            return tiles[:wanted] if len(tiles) >= wanted else None
        waived = None
        if self.packing.privilege == DISCOUNT:
            savings = [_cover(n, on, held)[0] - _cover(n - 1, on, held)[0] for n, on in self._parts]
            waived = savings.index(max(savings))
        tiles = []
        for index, (need, usable) in enumerate(self._parts):
            cost, cover = _cover(need - (index == waived), usable, held)
            if cost == UNPAYABLE:
                return None
            for code, tile_class in usable:
                if taken := min(cover[tile_class], held[code]):
                    cover[tile_class] -= taken
                    held[code] -= taken
                    tiles += [code] * taken
        return tiles


@lru_cache(maxsize=64)
def _usable(pile: int, privilege: str | None) -> list[tuple[int, int]]:
    classes = [(CODES[tile], tile, class_of(tile, privilege)) for tile in TILES]
    return [(code, each) for code, tile, each in classes if fits(tile, each, pile, privilege)]


def _cover(need: int, usable: list[tuple[int, int]], held: list[int]) -> tuple[int, list[int]]:
    pile = [0] * CLASSES
    for code, tile_class in usable:
        pile[tile_class] += held[code]
    covers = covers_of(need, tuple(pile))
    return (covers[0][0], list(covers[0][1])) if covers else (UNPAYABLE, [])


@lru_cache(maxsize=32)
def packing_for(width: int, privilege: str | None) -> Packing:
    return Packing(width, privilege)


@lru_cache(maxsize=512)
def card_for(contract: Contract, packing: Packing) -> Card:
    return Card(contract, packing)


def appraise(hand: list[Card], supply: int, odds: list[float]) -> tuple[float, int]:
    """What a hand is worth with that supply, and how many of its cards could each be paid."""
    value, ready = 0.0, 0
    for card in hand:
        try:
            gap = card.gaps[supply & card.mask]
        except KeyError:
            gap = card.gap(supply)
        value += card.prize * odds[gap]
        if not gap:
            ready += 1
    return value, ready
