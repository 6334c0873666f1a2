"""Every way to pay one card, best first. Many tiles give millions, so they are found as needed."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, product
from typing import Final, TypeAlias

from engine.model.pieces import AMBER_POINTS, GEM, GOODS, ICONS, KIND, Contract, Tile
from engine.model.privileges import ALL_WILD, DISCOUNT
from engine.payment.payments import pays, tile_cost

Way: TypeAlias = tuple[Tile, ...]
_Pool: TypeAlias = Sequence[tuple[Tile, int, int]]
"""Each tile, its copies, and what one counts for, in falling size."""
_ANY_GOOD: Final = "any"


def ways_to_pay(
    card: Contract, tiles: Sequence[Tile], privilege: str | None = None
) -> Iterator[Way]:
    """Yield every distinct payment from which no tile could be left out."""
    held = Counter(tiles)
    if any(card.goods) and privilege != ALL_WILD:
        yield from _in_order(card, held, privilege)
        return
    # The card cannot tell goods of one size apart, so one stands for them all until the end.
    alike: defaultdict[int, list[Tile]] = defaultdict(list)
    for tile in held:
        alike[tile_cost(tile, privilege)].append(tile)
    pools = {group[0]: [(tile, held[tile], 1) for tile in group] for group in alike.values()}
    merged = Counter({tile: sum(row[1] for row in pool) for tile, pool in pools.items()})
    for _, equals in groupby(_in_order(card, merged, privilege), lambda w: _cost(w, privilege)):
        picks = ([_covers(pools[tile], n) for tile, n in Counter(way).items()] for way in equals)
        yield from sorted(_joined(parts) for each in picks for parts in product(*each))


def _in_order(card: Contract, held: Counter[Tile], privilege: str | None) -> Iterator[Way]:
    batches = _by_tiles if card.any_tiles else _by_icons
    for batch in batches(card, held, privilege):
        for way in sorted(batch, key=lambda way: (_cost(way, privilege), way)):
            # Each part is covered with nothing to spare, but moving a wild tile can free one.
            spares = (way.index(tile) for tile in set(way))
            if not any(pays(card, way[:i] + way[i + 1 :], privilege) for i in spares):
                yield way


def _by_tiles(card: Contract, held: Counter[Tile], privilege: str | None) -> Iterator[set[Way]]:
    """Yield payments for an *any N tiles* card, in batches that spend ever more amber and gems."""
    valuable = [tile for tile in held if _amber_and_gems((tile,), privilege) > (0, 0)]
    plain = [(tile, copies, 1) for tile, copies in held.items() if tile not in valuable]
    picks: list[Way] = [()]
    for tile in valuable:
        picks += [
            pick + (tile,) * n
            for pick in picks
            for n in range(1, min(held[tile], card.any_tiles - len(pick)) + 1)
        ]
    for _, batch in sorted(_grouped(picks, privilege).items()):
        yield {
            _joined((pick, rest))
            for pick in batch
            for rest in _covers(plain, card.any_tiles - len(pick))
        }


def _by_icons(card: Contract, held: Counter[Tile], privilege: str | None) -> Iterator[set[Way]]:
    """Yield payments for a card that needs goods, in batches that spend ever more gems.

    A payment joins one cover for each need. Covers are grouped by the gems that they spend, so
    only the groups of the batch at hand have to be multiplied out.
    """
    by_gems: defaultdict[int, list[list[list[Way]]]] = defaultdict(list)
    for needs in _needs_of(card, privilege):
        covers = [_covers_by_gems(good, icons, held, privilege) for good, icons in needs.items()]
        for gems_for_each in product(*covers):
            groups = [each[gems] for each, gems in zip(covers, gems_for_each, strict=True)]
            by_gems[sum(gems_for_each)].append(groups)
    gems_held = _gems(held.elements(), privilege)
    for gems in sorted(by_gems):
        if gems > gems_held:
            return
        ways = {_joined(parts) for groups in by_gems[gems] for parts in product(*groups)}
        # Each need was covered as if it were the only one, so two may have taken the same tile.
        yield {way for way in ways if all(way.count(tile) <= held[tile] for tile in way)}


def _needs_of(card: Contract, privilege: str | None) -> list[dict[str, int]]:
    """List the icons needed of each good. A discount gives one list for each good it may lower."""
    named = {good: icons for good, icons in zip(GOODS, card.goods, strict=True) if icons}
    needs = named or {_ANY_GOOD: card.any_goods}
    if privilege != DISCOUNT:
        return [needs]
    return [needs | {good: icons - 1} for good, icons in needs.items()]


def _covers_by_gems(
    good: str, icons: int, held: Counter[Tile], privilege: str | None
) -> dict[int, list[Way]]:
    """Find the ways to pay one need, grouped by the gems that they spend."""
    any_good_pays = good == _ANY_GOOD or privilege == ALL_WILD
    kinds = (*GOODS, GEM) if any_good_pays else (good, GEM)
    usable = sorted((tile for tile in held if KIND[tile] in kinds), key=lambda tile: -ICONS[tile])
    by_gems = defaultdict(list)
    for cover in _covers([(tile, held[tile], ICONS[tile]) for tile in usable], icons):
        by_gems[_gems(cover, privilege)].append(cover)
    return by_gems


def _covers(pool: _Pool, need: int) -> Iterator[Way]:
    """Yield the picks that reach `need` with no tile to spare."""
    if need <= 0:
        yield ()
        return
    for i, (tile, count, size) in enumerate(pool):
        for taken in range(1, min(count, -(-need // size)) + 1):
            for rest in _covers(pool[i + 1 :], need - taken * size):
                yield (tile,) * taken + rest


def _grouped(ways: Iterable[Way], privilege: str | None) -> dict[tuple[int, int], list[Way]]:
    groups = defaultdict(list)
    for way in ways:
        groups[_amber_and_gems(way, privilege)].append(way)
    return groups


def _amber_and_gems(way: Way, privilege: str | None) -> tuple[int, int]:
    """Count a payment's amber and gems, which weigh most in its cost."""
    return sum([AMBER_POINTS[tile] for tile in way]), _gems(way, privilege)


def _gems(tiles: Iterable[Tile], privilege: str | None) -> int:
    """Count the icons on gems. Where every good is wild, a gem is worth no more than a good."""
    return 0 if privilege == ALL_WILD else sum([ICONS[t] for t in tiles if KIND[t] == GEM])


def _cost(way: Way, privilege: str | None) -> int:
    return sum([tile_cost(tile, privilege) for tile in way])


def _joined(parts: Iterable[Way]) -> Way:
    return tuple(sorted(chain.from_iterable(parts)))
