"""The best payment for several cards at once, found exactly. Most cases need no search."""

from collections.abc import Sequence
from functools import lru_cache
from operator import add, sub

from engine.actions import Payment
from engine.cover_search import search
from engine.covers import (
    ANY,
    CLASS_TILES,
    UNPAYABLE,
    Counts,
    Holding,
    Part,
    covers_of,
    holding_of,
    loose_cost,
    parts_of,
    tile_facts,
)
from engine.payments import Supply, shortfall, supply_of
from engine.pieces import GOODS, Contract, Tile
from engine.privileges import ALL_WILD, DISCOUNT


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
) -> list[tuple[Part, Counts]] | None:
    """The classes of tile that pay each part. It outlasts changes to the rest of the hand."""
    supply = supply_of(tiles, privilege)
    parts = parts_of(cards, privilege)
    loose = sum([card.any_tiles for card in cards])
    if privilege != DISCOUNT and _too_little(parts, loose, supply):
        return None
    held = holding_of(tiles, privilege)
    covers = None if privilege else _uncontested(parts, loose, held)
    if covers is None and not any(shortfall(card, supply, privilege) for card in cards):
        covers = search(parts, loose, held, privilege)
    return None if covers is None else list(zip(parts, covers, strict=True))


def _too_little(parts: list[Part], loose: int, supply: Supply) -> bool:
    """Counting alone rules out most sets of cards that cannot be paid together."""
    needs = [0] * (ANY + 1)
    for pile, need, _ in parts:
        needs[pile] += need
    uncovered = sum([gap for gap in map(sub, needs, supply.goods) if gap > 0])
    too_few_icons = sum(needs) > supply.icons or uncovered > sum(supply.wild)
    return too_few_icons or len(parts) + loose > supply.tiles


def _uncontested(parts: list[Part], loose: int, held: Holding) -> tuple[Counts, ...] | None:
    """Each part's one cheapest cover, if they can all have it at no other card's expense."""
    left, covers = held.piles[:], []
    for pile, need, _ in parts:
        ways = covers_of(need, held.piles[pile])
        if not ways or (len(ways) > 1 and ways[0][0] == ways[1][0]):
            return None
        covers.append(ways[0][1])
        for each in {pile, ANY}:
            left[each] = tuple(map(sub, left[each], ways[0][1]))
            if min(left[each]) < 0:
                return None
    if loose:
        least = loose_cost(loose, held.piles[ANY], held.amber)
        if least >= UNPAYABLE or loose_cost(loose, left[ANY], held.amber) > least:
            return None
    return tuple(covers)


def _pay_alone(card: Contract, held: Holding, keeping: Sequence[Contract]) -> tuple[Tile, ...]:
    """The usual case needs no search: its parts do not compete for gems. Otherwise empty."""
    if card.any_tiles:
        paid = _spending_order(held.tiles, None, keeping)[: card.any_tiles]
        return tuple(sorted(paid)) if len(paid) == card.any_tiles else ()
    if card.any_goods:
        covers = covers_of(card.any_goods, held.piles[ANY])
        left = _spending_order(held.tiles, None, keeping)
        return tuple(sorted(_take(left, covers[0][1], ANY, None))) if covers else ()
    paid = []
    for pile, need in enumerate(card.goods):
        if need:
            if not (named := _cheapest_named(pile, need, held.piles[pile])):
                return ()
            paid += named
    gems = held.piles[ANY]
    enough = paid.count("gem1") <= gems[3] and paid.count("gem2") <= gems[4]
    return tuple(sorted(paid)) if enough else ()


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
    wanted = [0] * (ANY + 1)
    for card in keeping:
        wanted[:ANY] = map(add, wanted, card.goods)
    facts = tile_facts(privilege == ALL_WILD)
    keyed = [(cost, wanted[pile], tile) for tile in tiles for cost, pile, _ in [facts[tile]]]
    return [tile for _, _, tile in sorted(keyed)]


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
