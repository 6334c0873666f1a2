"""What tells a better turn from another, for hints, lessons, puzzles and reviews.

A reason is a fact about the two positions that the turns lead to, seen from the mover's view.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from engine.computer.effects import Effects, effects_of, missing
from engine.model.actions import Action
from engine.model.pieces import AMBER_POINTS, HOME, STORM, Contract, Tile, first_slot
from engine.rules.view import View

Item = TypeVar("Item")


class Reason(NamedTuple):
    """One difference between two turns, with all that its message quotes."""

    kind: str
    """The message's name in the catalogue."""
    numbers: tuple[int, ...] = ()
    """Where a quantity is compared: after the better turn, and then after the other."""
    cards: tuple[Contract, ...] = ()
    tiles: tuple[Tile, ...] = ()
    other_tiles: tuple[Tile, ...] = ()
    names: tuple[str, ...] = ()
    """Decrees or privileges."""


def explain(view: View, better: Sequence[Action], other: Sequence[Action] = ()) -> Reason:
    """Return the most important difference. With no `other`, it is from the position as it is."""
    good, bad = effects_of(view, better), effects_of(view, other)
    comparisons = _pick, _ending, _lost_reward, _reward, _cards, _pace, _holdings, _anything
    found = (reason for compare in comparisons if (reason := compare(good, bad)))
    return next(found, Reason("same" if better else "done"))


def _only(these: Iterable[Item], those: Iterable[Item]) -> tuple[Item, ...]:
    return tuple((Counter(these) - Counter(those)).elements())


def _pick(good: Effects, bad: Effects) -> Reason | None:
    taken, passed = good.new.privilege, bad.new.privilege
    if not taken or taken == passed:
        return None
    return Reason("pick-other", names=(taken, passed)) if passed else Reason("pick", names=(taken,))


def _ending(good: Effects, bad: Effects) -> Reason | None:
    if good.wins_alone and bad.loses:
        return Reason("win-not-lose", (good.amber, bad.amber))
    if good.wins_alone and not bad.wins_alone:
        return Reason("win")
    if good.wins and not bad.wins:
        return Reason("share")
    if bad.loses and not good.after.over:
        return Reason("play-on")
    return Reason("lose") if good.loses and not bad.loses else None


def _lost(good: Effects, bad: Effects) -> tuple[Contract, ...]:
    """List the cards that only the other turn discards, the nearest to being paid first."""
    lost = _only(bad.discarded, good.discarded)
    if good.old.home and all(missing(card, good.old) and not card.any_tiles for card in lost):
        return ()  # The Inn sells no goods, so none of them could ever be paid.
    return tuple(sorted(lost, key=lambda card: (missing(card, bad.old), -card.amber)))


def _lost_reward(good: Effects, bad: Effects) -> Reason | None:
    lost = _lost(good, bad)
    if lost and not missing(lost[0], bad.old):
        return Reason("keep-ready", cards=lost)
    return Reason("keep", cards=lost) if len(lost) > 1 and {*lost} & {*good.fulfilled} else None


def _reward(good: Effects, bad: Effects) -> Reason | None:
    if decrees := _only(good.decrees, bad.decrees):
        return Reason("decree", names=decrees[:1])
    extra, forgone = _only(good.fulfilled, bad.fulfilled), _only(bad.fulfilled, good.fulfilled)
    if sum(card.amber + 1 for card in extra) > sum(card.amber + 1 for card in forgone):
        return _fulfilling(good, extra)
    if len(lost := _lost(good, bad)) > 1:
        return Reason("keep", cards=lost)
    return Reason("amber", (good.amber, bad.amber)) if good.amber > bad.amber else None


def _fulfilling(turn: Effects, cards: tuple[Contract, ...]) -> Reason:
    """Count only what these cards bring and cost, whatever else the turn does."""
    amber, coins = sum(card.amber for card in cards), sum(card.coins for card in cards)
    if spent := sum(AMBER_POINTS[tile] for tile in turn.paid_for(cards)):
        return Reason("fulfil-net", (amber, coins, spent), cards)
    return Reason("fulfil", (amber, coins), cards)


def _cards(good: Effects, bad: Effects) -> Reason | None:
    def distance(card: Contract) -> tuple[int, int, bool]:
        return missing(card, good.new), -card.amber, bool(card.any_tiles)

    in_both = [card for card in good.new.hand if card in bad.new.hand]
    if helped := [card for card in in_both if missing(card, good.new) < missing(card, bad.new)]:
        card = min(helped, key=distance)
        lacks = missing(card, good.new), missing(card, bad.new)
        return Reason("closer" if lacks[0] else "ready", lacks, (card,))
    if any(card in good.new.hand and not missing(card, good.new) for card in _lost(good, bad)):
        return Reason("keep", cards=_lost(good, bad))
    if dropped := tuple(card for card in good.discarded if card in bad.new.hand):
        return Reason("discard", cards=dropped)
    paid, other = good.paid_for(good.fulfilled), bad.paid_for(bad.fulfilled)
    spent, saved = _only(paid, other), _only(other, paid)
    keeps_them = saved and not _only(saved, good.new.tiles)
    if {*good.fulfilled} == {*bad.fulfilled} and spent and keeps_them:
        return Reason("payment", tiles=spent, other_tiles=saved)
    return None


def _pace(good: Effects, bad: Effects) -> Reason | None:
    if good.left_at_inn != bad.left_at_inn:
        return Reason("inn", (good.left_at_inn, bad.left_at_inn))
    if good.new.home and not bad.new.home:
        return Reason("home")
    for card in sorted(good.new.hand, key=lambda card: (missing(card, good.new), -card.amber)):
        tile = _best_on_sale(good, card)
        if tile and good.new.place != bad.new.place and not _best_on_sale(bad, card):
            return Reason("market", cards=(card,), tiles=(tile,))
    if good.new.steps > bad.new.steps:
        return Reason("further", (HOME - good.new.steps, HOME - bad.new.steps))
    return None


def _best_on_sale(turn: Effects, card: Contract) -> Tile | None:
    """Return the tile that would help the card most, of those for sale where the turn ends."""
    seat = turn.new
    row = turn.after.markets[seat.place] if seat.steps else ()

    def lacks_with(tile: Tile) -> int:
        return missing(card, seat._replace(tiles=(*seat.tiles, tile)))

    helpful = [t for t in row if t and t != STORM and lacks_with(t) < missing(card, seat)]
    return min(helpful, key=lacks_with, default=None)


def _holdings(good: Effects, bad: Effects) -> Reason | None:
    if lost := _lost(good, bad):
        return Reason("keep", cards=lost)
    if good.new.coins > bad.new.coins:
        return Reason("coins", (good.new.coins, bad.new.coins))
    if waiting := tuple(card for card in bad.fulfilled if card in good.new.hand):
        return Reason("wait", cards=waiting)
    if more := _only(good.new.tiles, bad.new.tiles):
        fewer = _only(bad.new.tiles, good.new.tiles)
        return Reason("other-tiles" if fewer else "tiles", tiles=more, other_tiles=fewer)
    if good.new.steps < bad.new.steps:
        return Reason("slower", (bad.new.steps - good.new.steps,))
    return None


def _anything(good: Effects, bad: Effects) -> Reason | None:
    """Find a difference between turns of which the better gains nothing that can be counted."""
    for place, rows in enumerate(zip(good.after.markets, bad.after.markets, strict=True)):
        for slot, (tile, other) in enumerate(zip(*rows, strict=True), first_slot(place)):
            if tile and tile not in (other, STORM):
                return Reason("slot", (slot,), tiles=(tile,))
    if extra := _only(good.fulfilled, bad.fulfilled):
        return _fulfilling(good, extra)
    if dropped := _only(good.discarded, bad.discarded):
        return Reason("discard", cards=dropped)
    if kept := _only(bad.discarded, good.discarded):
        return Reason("keep", cards=kept)
    if fewer := _only(bad.new.tiles, good.new.tiles):
        return Reason("fewer-tiles", tiles=fewer)
    if good.new.coins != bad.new.coins:
        return Reason("coins", (good.new.coins, bad.new.coins))
    return None
