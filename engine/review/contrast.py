"""What a better turn does that the played one does not. It rests on the mover's view alone."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from engine.computer.guess import guess_position
from engine.model.actions import Action
from engine.model.pieces import Contract
from engine.model.state import Position, Seat
from engine.payment.payments import lack
from engine.rules.apply import apply
from engine.rules.scoring import score, winners
from engine.rules.view import View


class Contrast(NamedTuple):
    kind: str
    """Names a message in the catalogue."""
    better: int = 0
    played: int = 0
    """What is compared, after each of the two turns."""
    card: Contract | None = None


def contrast(view: View, played: Sequence[Action], better: Sequence[Action]) -> Contrast | None:
    """The weightiest difference. ``None`` where only a hint's reason can be given."""
    before, seat = guess_position(view), view.turn.seat
    bad, good = (reduce(apply, turn, before) for turn in (played, better))
    old, worse, new = (position.seats[seat] for position in (before, bad, good))
    return (
        _ending(seat, bad, good)
        or _score(old, worse, new)
        or _cards(old, worse, new)
        or _means(old, worse, new)
        or (
            Contrast("market") if new.tiles == worse.tiles and good.markets != bad.markets else None
        )
    )


def _ending(seat: int, bad: Position, good: Position) -> Contrast | None:
    if seat in winners(bad):
        return None
    if seat in winners(good):
        return Contrast("win")
    return Contrast("play-on") if bad.over and not good.over else None


def _score(old: Seat, worse: Seat, new: Seat) -> Contrast | None:
    if len(new.decrees) > len(worse.decrees):
        return Contrast("decree")
    more, fewer = (len(seat.fulfilled) - len(old.fulfilled) for seat in (new, worse))
    if more > fewer + 1:
        return Contrast("fulfil-several", more, fewer)
    if more > fewer:
        extra = (card for card in new.fulfilled if card not in worse.fulfilled)
        return Contrast("fulfil", card=max(extra, key=lambda card: card.amber))
    if score(new).amber > score(worse).amber:
        return Contrast("amber", score(new).amber, score(worse).amber)
    return None


def _missing(card: Contract, seat: Seat) -> int:
    return lack(card, seat.tiles, seat.privilege).missing


def _cards(old: Seat, worse: Seat, new: Seat) -> Contrast | None:
    def nearest(card: Contract) -> tuple[int, int]:
        return _missing(card, new), -card.amber

    in_both = [card for card in new.hand if card in worse.hand]
    if helped := [card for card in in_both if _missing(card, new) < _missing(card, worse)]:
        card = min(helped, key=nearest)
        kind = "closer-tiles" if card.any_tiles else "closer"
        missing = _missing(card, new)
        return Contrast(kind if missing else "ready", missing, _missing(card, worse), card)
    if saved := [card for card in _discarded(old, worse) if card in new.hand]:
        return Contrast("keep", card=min(saved, key=nearest))
    if dropped := [card for card in _discarded(old, new) if card in worse.hand]:
        return Contrast("discard", card=max(dropped, key=nearest))
    return None


def _discarded(old: Seat, new: Seat) -> list[Contract]:
    return [card for card in old.hand if card not in new.hand + new.fulfilled]


def _means(old: Seat, worse: Seat, new: Seat) -> Contrast | None:
    if new.steps > worse.steps:
        return Contrast("home") if new.home else Contrast("further", new.steps - worse.steps)
    if new.coins > worse.coins:
        return Contrast("coins", new.coins, worse.coins)
    if len(new.tiles) > len(worse.tiles):
        return Contrast("tiles", len(new.tiles), len(worse.tiles))
    if new.steps < worse.steps:
        return Contrast("stay" if new.steps == old.steps else "slower")
    return None
