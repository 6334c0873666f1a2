"""What tells two turns apart before anything is drawn."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TypeVar

from engine.computer.effects import Effects, amber_in
from engine.explaining.model import Clause
from engine.model.actions import Swap, Tax
from engine.model.pieces import Tile

Item = TypeVar("Item")


def only(these: Iterable[Item], those: Iterable[Item]) -> tuple[Item, ...]:
    return tuple((Counter(these) - Counter(those)).elements())


def plain_fact(good: Effects, bad: Effects) -> Clause | None:
    """Find a difference that needs no playing on: a pick, or the end of the game."""
    if (taken := good.new.privilege) != (passed := bad.new.privilege) and taken:
        return (
            Clause("pick-other", names=(taken, passed))
            if passed
            else Clause("pick", names=(taken,))
        )
    if good.wins_alone and bad.loses:
        return Clause("win-not-lose", (good.amber, bad.amber))
    if good.wins_alone and not bad.wins_alone:
        return Clause("win")
    if good.wins and not bad.wins:
        return Clause("share")
    if bad.loses and not good.after.over:
        return Clause("play-on")
    if good.loses and not bad.loses:
        return Clause("lost")
    if good.after.over and good.amber > bad.amber:
        return Clause("final-score", (good.amber, bad.amber))
    return None


def moves(good: Effects, bad: Effects) -> Iterator[Clause]:
    """List what the first turn does better than the second, or may, the most telling first."""
    if waiting := tuple(card for card in bad.fulfilled if card in good.new.hand):
        yield Clause("wait", cards=waiting, tiles=tuple(bad.paid_for(waiting)))
    if kept := only(bad.discarded, good.discarded):
        yield Clause("keep", cards=kept)
    both = [card for card in good.fulfilled if card in bad.fulfilled]
    paid, otherwise = good.paid_for(both), bad.paid_for(both)
    if (spent := only(paid, otherwise)) and (saved := only(otherwise, paid)):
        yield Clause("payment", tiles=spent, other_tiles=saved)
    yield from (deed for deed in _deeds(good, bad) if not _is_less_amber(deed, good, bad))
    if good.new.coins > bad.new.coins and _unearned_coins(good) > _unearned_coins(bad):
        yield Clause("coins", (good.new.coins, bad.new.coins))
    if good.left_at_inn > bad.left_at_inn:
        yield Clause("leave", (good.left_at_inn, bad.left_at_inn))
    if good.new.steps < bad.new.steps:
        yield Clause("stay")


def done_instead(good: Effects, bad: Effects) -> Clause | None:
    """Return the most telling thing that only the second turn does."""
    taxed = Clause("tax") if _count(Tax, bad) > _count(Tax, good) else None
    return next(_deeds(bad, good), taxed)


def with_its_purchase(fulfil: Clause, good: Effects, bad: Effects) -> Clause:
    """Name the purchase too, if only the first turn buys a tile that pays for this Fulfil."""
    just_bought = only(good.paid_for(fulfil.cards), good.old.tiles)
    needed = only(just_bought, _bought(bad))
    return fulfil._replace(kind="complete", tiles=needed) if needed else fulfil


def _deeds(turn: Effects, other: Effects) -> Iterator[Clause]:
    if dropped := only(turn.discarded, other.discarded):
        yield Clause("discard", cards=dropped)
    if fulfilled := only(turn.fulfilled, other.fulfilled):
        yield Clause("fulfil", cards=fulfilled)
    if bought := only(_bought(turn), _bought(other)):
        yield Clause("buy", tiles=bought)
    if turn.new.steps > other.new.steps:
        yield Clause("travel")
    if _count(Swap, turn) and turn.after.markets != other.after.markets:
        yield Clause("swap")


def _is_less_amber(deed: Clause, good: Effects, bad: Effects) -> bool:
    """Tell a purchase that cannot be what is better: of amber alone, and no more of it."""
    only_amber = deed.kind == "buy" and all(amber_in([tile]) for tile in deed.tiles)
    return only_amber and amber_in(_bought(good)) <= amber_in(_bought(bad))


def _bought(turn: Effects) -> tuple[Tile, ...]:
    return only((*turn.new.tiles, *turn.paid_for(turn.fulfilled)), turn.old.tiles)


def _unearned_coins(turn: Effects) -> int:
    """Count the coins that no contract paid, since those belong to the Fulfil."""
    return turn.new.coins - sum(card.coins for card in turn.fulfilled)


def _count(kind: type, turn: Effects) -> int:
    return sum(isinstance(action, kind) for action in turn.actions)
