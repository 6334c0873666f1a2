"""The best payment for several cards at once, found exactly.

A card is split into *parts*: one for each named good, or one for *any N goods*. A tile goes to one
part. The search takes the parts good by good, so that once a good is done its leftovers matter by
size alone, which keeps the states few. It is A*, guided by what each part would cost by itself.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from heapq import heappop, heappush
from operator import add, le, mul, sub
from typing import Final, NamedTuple, TypeAlias

from engine.actions import Payment
from engine.payments import Supply, shortfall, supply_of, tile_cost
from engine.pieces import AMBER, GEM, GOODS, ICONS, KIND, TILES, Contract, Tile
from engine.privileges import ALL_WILD, DISCOUNT

Counts: TypeAlias = tuple[int, ...]
"""Tiles by class: goods of 1, 2 and 3 icons, then gems of 1 and 2."""

_CLASS_TILES: Final = ("honey1", "honey2", "honey3", "gem1", "gem2")
_SIZES: Final = tuple(ICONS[tile] for tile in _CLASS_TILES)
_COSTS: Final = tuple(tile_cost(tile, None) for tile in _CLASS_TILES)
CLASSES: Final = len(_CLASS_TILES)
_NOTHING: Final[Counts] = (0,) * CLASSES
_ANY: Final = len(GOODS)
UNPAYABLE: Final = 10**30


class _Part(NamedTuple):
    pile: int
    """The index of the good that it takes besides gems, or `_ANY`."""
    need: int
    card: int


class _Holding(NamedTuple):
    tiles: tuple[Tile, ...]
    piles: list[Counts]
    """What a part of each pile could draw on if it were the only one."""
    amber: list[int]
    """The cost of each amber tile, cheapest first."""


def best_payment(
    cards: Sequence[Contract],
    tiles: Sequence[Tile],
    privilege: str | None = None,
    keeping: Sequence[Contract] = (),
) -> tuple[Payment, ...] | None:
    """Pay all the cards, keeping amber, then gems, then wasting least. ``None`` if it can't be.

    Among equal payments, goods that the `keeping` cards ask for are spent last.
    """
    held = _holding(tuple(tiles), privilege)
    if len(cards) == 1 and privilege is None and (quick := _pay_alone(cards[0], held, keeping)):
        return (Payment(cards[0].id, quick),)
    plan = _plan(tuple(cards), held.tiles, privilege)
    if plan is None:
        return None
    left = _spending_order(tiles, privilege, keeping)
    paid: list[list[Tile]] = [[] for _ in cards]
    for part, cover in plan:
        paid[part.card] += _take(left, cover, part.pile, privilege)
    for card, own in zip(cards, paid, strict=True):
        own += left[: card.any_tiles]
        del left[: card.any_tiles]
    return tuple([Payment(c.id, tuple(sorted(own))) for c, own in zip(cards, paid, strict=True)])


@lru_cache(maxsize=256)
def _plan(
    cards: tuple[Contract, ...], tiles: tuple[Tile, ...], privilege: str | None
) -> list[tuple[_Part, Counts]] | None:
    """The classes of tile that pay each part. It outlasts changes to the rest of the hand."""
    supply = supply_of(tiles, privilege)
    parts = parts_of(cards, privilege)
    loose = sum([card.any_tiles for card in cards])
    if privilege != DISCOUNT and _too_little(parts, loose, supply):
        return None
    if any(shortfall(card, supply, privilege) for card in cards):
        return None
    covers = _search(parts, loose, _holding(tiles, privilege), privilege)
    return None if covers is None else list(zip(parts, covers, strict=True))


def _too_little(parts: list[_Part], loose: int, supply: Supply) -> bool:
    """Counting alone rules out most sets of cards that cannot be paid together."""
    needs = [0] * (_ANY + 1)
    for pile, need, _ in parts:
        needs[pile] += need
    uncovered = sum([gap for gap in map(sub, needs, supply.goods) if gap > 0])
    too_few_icons = sum(needs) > supply.icons or uncovered > sum(supply.wild)
    return too_few_icons or len(parts) + loose > supply.tiles


def _pay_alone(card: Contract, held: _Holding, keeping: Sequence[Contract]) -> tuple[Tile, ...]:
    """The usual case needs no search: its parts do not compete for gems. Otherwise empty."""
    if card.any_tiles:
        paid = _spending_order(held.tiles, None, keeping)[: card.any_tiles]
        return tuple(sorted(paid)) if len(paid) == card.any_tiles else ()
    if card.any_goods:
        covers = covers_of(card.any_goods, held.piles[_ANY])
        left = _spending_order(held.tiles, None, keeping)
        return tuple(sorted(_take(left, covers[0][1], _ANY, None))) if covers else ()
    paid = []
    for pile, need in enumerate(card.goods):
        if need:
            if not (named := _cheapest_named(pile, need, held.piles[pile])):
                return ()
            paid += named
    gems = held.piles[_ANY]
    enough = paid.count("gem1") <= gems[3] and paid.count("gem2") <= gems[4]
    return tuple(sorted(paid)) if enough else ()


@lru_cache(maxsize=2048)
def _cheapest_named(pile: int, need: int, held: Counts) -> list[Tile]:
    covers = covers_of(need, held)
    names = [tile.replace(GOODS[0], GOODS[pile]) for tile in _CLASS_TILES]
    return (
        [name for name, n in zip(names, covers[0][1], strict=True) for _ in range(n)]
        if covers
        else []
    )


def _spending_order(
    tiles: Sequence[Tile], privilege: str | None, keeping: Sequence[Contract]
) -> list[Tile]:
    wanted = [0] * (_ANY + 1)
    for card in keeping:
        wanted[:_ANY] = map(add, wanted, card.goods)
    facts = _facts(privilege == ALL_WILD)
    keyed = [(cost, wanted[pile], tile) for tile in tiles for cost, pile, _ in [facts[tile]]]
    return [tile for _, _, tile in sorted(keyed)]


def _take(left: list[Tile], cover: Counts, pile: int, privilege: str | None) -> list[Tile]:
    """Remove from `left` the first tiles that make up the cover."""
    facts, wanted, taken = _facts(privilege == ALL_WILD), [*cover, 0], []
    for tile in left[:]:
        _, own_pile, tile_class = facts[tile]
        if wanted[tile_class] and (own_pile == pile or _ANY in (pile, own_pile)):
            wanted[tile_class] -= 1
            left.remove(tile)
            taken.append(tile)
    return taken


@cache
def _facts(all_wild: bool) -> dict[Tile, tuple[int, int, int]]:
    """Each tile's cost, pile and class. Amber has a class beyond those that cover anything."""
    privilege = ALL_WILD if all_wild else None
    return {
        tile: (
            tile_cost(tile, privilege),
            GOODS.index(KIND[tile]) if KIND[tile] in GOODS else _ANY,
            CLASSES if KIND[tile] == AMBER else class_of(tile, privilege),
        )
        for tile in TILES
    }


def class_of(tile: Tile, privilege: str | None) -> int:
    return ICONS[tile] - 1 + (3 if KIND[tile] == GEM and privilege != ALL_WILD else 0)


def fits(tile: Tile, tile_class: int, pile: int, privilege: str | None) -> bool:
    kind = KIND[tile]
    suits = kind != AMBER and (pile == _ANY or kind in (GEM, GOODS[pile]))
    return suits and class_of(tile, privilege) == tile_class


def parts_of(cards: Sequence[Contract], privilege: str | None) -> list[_Part]:
    parts = [
        _Part(_ANY if privilege == ALL_WILD else pile, need, index)
        for index, card in enumerate(cards)
        for pile, need in enumerate((*card.goods, card.any_goods))
        if need
    ]
    return sorted(parts)


@lru_cache(maxsize=2048)
def covers_of(need: int, held: Counts) -> tuple[tuple[int, Counts], ...]:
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


@lru_cache(maxsize=256)
def _holding(tiles: tuple[Tile, ...], privilege: str | None) -> _Holding:
    piles = [[0] * CLASSES for _ in range(_ANY + 1)]
    facts, amber = _facts(privilege == ALL_WILD), []
    for tile in tiles:
        cost, pile, tile_class = facts[tile]
        if tile_class == CLASSES:
            amber.append(cost)
        else:
            for counts in piles if pile == _ANY else (piles[pile], piles[_ANY]):
                counts[tile_class] += 1
    return _Holding(tiles, [*map(tuple, piles)], sorted(amber))


def _loose_cost(count: int, held: Counts, amber: Sequence[int]) -> int:
    """The cost of the `count` cheapest tiles, which pay all *any N tiles* cards."""
    total = 0
    for available, cost in zip(held, _COSTS, strict=True):
        taken = min(count, available)
        total += taken * cost
        count -= taken
    return total + sum(amber[:count]) if count <= len(amber) else UNPAYABLE


def _search(
    parts: list[_Part], loose: int, held: _Holding, privilege: str | None
) -> tuple[Counts, ...] | None:
    _, piles, amber = held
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

    # A state: parts done, all tiles left, this pile's tiles left, cards whose waiver is spent.
    first_pile = piles[parts[0].pile] if parts else _NOTHING
    start = (0, piles[_ANY], first_pile, 0)
    queue: list[tuple[int, int, tuple[int, Counts, Counts, int], tuple[Counts, ...]]]
    queue = [(_loose_cost(loose, piles[_ANY], amber), 0, start, ())]
    seen = set()
    while queue:
        estimate, _, state, chosen = heappop(queue)
        i, pool, own, spent_waivers = state
        if estimate >= UNPAYABLE // 2:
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
            for cost, cover in covers_of(need - waive, piles[pile]):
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
