"""The best payment for several cards at once, found exactly."""

from collections.abc import Sequence
from functools import lru_cache
from operator import sub

from engine.model.actions import Payment
from engine.model.pieces import GOODS, Contract, Tile
from engine.model.privileges import ALL_WILD, DISCOUNT
from engine.model.state import build
from engine.payment.cover_search import search
from engine.payment.covers import (
    ANY,
    CLASS_TILES,
    Counts,
    Holding,
    Part,
    covers_of,
    holding_of,
    parts_of,
    tile_facts,
)
from engine.payment.payments import Supply, shortfall, supply_of

_NO_GOODS = (0,) * len(GOODS)


def best_payment(
    cards: Sequence[Contract],
    tiles: Sequence[Tile],
    privilege: str | None = None,
    keeping: Sequence[Contract] = (),
) -> tuple[Payment, ...] | None:
    """Pay all the cards, keeping amber, then gems, then wasting least. ``None`` if it can't be.

    Among equal payments, goods that the `keeping` cards ask for are spent last.
    """
    held = holding_of(tuple(tiles), privilege)
    if len(cards) == 1 and privilege is None:
        return pay_alone(cards[0], held, keeping)
    return pay_together(tuple(cards), held, privilege, keeping)


def pay_alone(
    card: Contract, held: Holding, keeping: Sequence[Contract]
) -> tuple[Payment, ...] | None:
    """Find `best_payment` for one card and no privilege. It searches only if gems are contested."""
    # This shortcut is the commonest case: without it, random play takes 1.4 times as long.
    name, goods, any_goods, any_tiles, _, _ = card
    tiles, piles = held.tiles, held.piles
    if any_tiles:
        if len(tiles) < any_tiles:
            return None
        paid = _spending_order(tiles, None, keeping)[:any_tiles]
    elif any_goods:
        if not (covers := covers_of(any_goods, piles[ANY])):
            return None
        paid = _take(_spending_order(tiles, None, keeping), covers[0][1], ANY, None)
    else:
        paid = []
        for pile, need in _named_parts(goods):
            if not (named := _cheapest_named(pile, need, piles[pile])):
                return None
            paid += named
        if paid.count("gem1") > piles[ANY][3] or paid.count("gem2") > piles[ANY][4]:
            return pay_together((card,), held, None, keeping)
    paid.sort()
    return (build(Payment, (name, tuple(paid))),)


def pay_together(
    cards: tuple[Contract, ...], held: Holding, privilege: str | None, keeping: Sequence[Contract]
) -> tuple[Payment, ...] | None:
    """Find `best_payment` for any cards and privilege."""
    plan = _plan(cards, held.tiles, privilege)
    if plan is None:
        return None
    paid: list[list[Tile]] = [[] for _ in cards]
    left = _spending_order(held.tiles, privilege, keeping)
    for (pile, _, index), cover in plan:
        paid[index] += _take(left, cover, pile, privilege)
    payments = []
    for card, own in zip(cards, paid, strict=True):
        if any_tiles := card.any_tiles:
            own, left = left[:any_tiles], left[any_tiles:]
        own.sort()
        payments.append(build(Payment, (card.id, tuple(own))))
    return tuple(payments)


@lru_cache(maxsize=256)
def _plan(
    cards: tuple[Contract, ...], tiles: tuple[Tile, ...], privilege: str | None
) -> list[tuple[Part, Counts]] | None:
    """Choose the classes of tile that pay each part. The rest of the hand does not affect them."""
    supply = supply_of(tiles, privilege)
    parts = parts_of(cards, privilege)
    any_tiles = sum([card.any_tiles for card in cards])
    if privilege != DISCOUNT and _ruled_out_by_counting(parts, any_tiles, supply):
        return None
    if any(shortfall(card, supply, privilege) for card in cards):
        return None
    covers = search(parts, any_tiles, holding_of(tiles, privilege), privilege)
    return None if covers is None else list(zip(parts, covers, strict=True))


def _ruled_out_by_counting(parts: list[Part], any_tiles: int, supply: Supply) -> bool:
    """Tell whether there are plainly too few icons or tiles to pay all the parts."""
    # Without this shortcut, listing the payments of a large holding takes 1.4 times as long.
    needs = [0] * (ANY + 1)
    for pile, need, _ in parts:
        needs[pile] += need
    uncovered = sum([gap for gap in map(sub, needs, supply.goods) if gap > 0])
    too_few_icons = sum(needs) > supply.icons or uncovered > sum(supply.wild)
    return too_few_icons or len(parts) + any_tiles > supply.tiles


@lru_cache(maxsize=256)
def _named_parts(goods: tuple[int, ...]) -> list[tuple[int, int]]:
    return [(pile, need) for pile, need in enumerate(goods) if need]


@lru_cache(maxsize=2048)
def _cheapest_named(pile: int, need: int, held: Counts) -> list[Tile]:
    covers = covers_of(need, held)
    names = [tile.replace(GOODS[0], GOODS[pile]) for tile in CLASS_TILES]
    return (
        [name for name, n in zip(names, covers[0][1], strict=True) for _ in range(n)]
        if covers
        else []
    )


def _spending_order(
    tiles: Sequence[Tile], privilege: str | None, keeping: Sequence[Contract]
) -> list[Tile]:
    """Sort the tiles so that the cheapest to spend come first."""
    wanted = tuple(map(sum, zip(_NO_GOODS, *[card.goods for card in keeping], strict=True)))
    return sorted(tiles, key=_ranks(wanted, privilege == ALL_WILD).__getitem__)


@lru_cache(maxsize=1024)
def _ranks(wanted: tuple[int, ...], all_wild: bool) -> dict[Tile, int]:
    by_pile = (*wanted, 0)
    keyed = [(cost, by_pile[pile], tile) for tile, (cost, pile, _) in tile_facts(all_wild).items()]
    return {tile: rank for rank, (_, _, tile) in enumerate(sorted(keyed))}


def _take(left: list[Tile], cover: Counts, pile: int, privilege: str | None) -> list[Tile]:
    """Remove from `left` the first tiles that make up the cover."""
    facts, wanted, taken = tile_facts(privilege == ALL_WILD), [*cover, 0], []
    for tile in left[:]:
        _, own_pile, tile_class = facts[tile]
        if wanted[tile_class] and (own_pile == pile or ANY in (pile, own_pile)):
            wanted[tile_class] -= 1
            left.remove(tile)
            taken.append(tile)
    return taken
