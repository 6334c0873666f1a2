"""A good turn, and the main thing that it achieves. Every reason is a fact of the position."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from engine.computer.guess import guess_position
from engine.computer.levels import master_turn
from engine.model.actions import Action, Buy, Discard, Pick, Swap
from engine.model.pieces import BAY, STORM
from engine.model.state import Position, Seat
from engine.payment.payments import lack
from engine.rules.apply import apply
from engine.rules.scoring import score, winners
from engine.rules.view import View


class Reason(NamedTuple):
    kind: str
    """Names a message in the catalogue: ``win``, ``fulfil``, ``closer`` and so on."""
    amber: int = 0
    coins: int = 0
    missing: int = 0
    """What the contract in question will still lack."""
    privilege: str = ""


class Hint(NamedTuple):
    actions: tuple[Action, ...]
    reason: Reason
    chance: float | None = None
    """Of winning, after this turn."""


def hint(view: View, seed: int) -> Hint:
    """Master's turn. Like `choose_turn_now`, it never waits for the compiler."""
    actions, chance = master_turn(view, seed)
    return Hint(actions, explain(view, actions), chance)


def explain(view: View, actions: Sequence[Action]) -> Reason:
    """The weightiest true thing to say for any legal turn. It rests on the view alone."""
    if not actions:
        return Reason("done")
    if isinstance(actions[0], Pick):
        return Reason("pick", privilege=actions[0].privilege)
    before = guess_position(view)
    after = reduce(apply, actions, before)
    if after.over:
        won = winners(after)
        return Reason("lose" if view.turn.seat not in won else "share" if won[1:] else "win")
    old, new = before.seats[view.turn.seat], after.seats[view.turn.seat]
    return _gain(old, new) or _progress(old, new) or _preparation(actions, old, after)


def _gain(old: Seat, new: Seat) -> Reason | None:
    if new.decrees != old.decrees:
        return Reason("decree")
    amber = score(new).amber - score(old).amber  # Net: amber tiles may have been spent.
    if done := new.fulfilled[len(old.fulfilled) :]:
        coins = sum(card.coins for card in done)
        return Reason("fulfil", amber, coins) if amber > 0 else Reason("clear")
    return Reason("amber", amber) if amber > 0 else None


def _progress(old: Seat, new: Seat) -> Reason | None:
    helped = [
        (missing, -card.amber, bool(card.any_tiles))
        for card in new.hand
        if (missing := lack(card, new.tiles, new.privilege).missing)
        < lack(card, old.tiles, old.privilege).missing
    ]
    if not helped:
        return None
    missing, amber, in_tiles = min(helped)
    kind = "ready" if not missing else "closer-tiles" if in_tiles else "closer"
    return Reason(kind, -amber, missing=missing)


def _preparation(actions: Sequence[Action], old: Seat, after: Position) -> Reason:
    new, kinds = after.seats[after.turn.seat], set(map(type, actions))
    if Discard in kinds:
        return Reason("discard")
    if Buy in kinds:
        return Reason("stock")
    if Swap in kinds:
        return Reason("swap")
    if new.steps == old.steps:
        return Reason("save", coins=new.coins)
    if new.home:
        return Reason("home")
    if served := _served(new, after):
        return Reason("market", max(served))
    return Reason("homeward" if new.steps >= BAY else "onward" if old.steps else "set-out")


def _served(seat: Seat, position: Position) -> list[int]:
    """The amber of each contract that a tile on sale where the seat stands would help."""
    tiles = {tile for tile in position.markets[seat.place] if tile and tile != STORM}
    return [
        card.amber
        for card in seat.hand
        for tile in tiles
        if lack(card, (*seat.tiles, tile), seat.privilege).missing
        < lack(card, seat.tiles, seat.privilege).missing
    ]
