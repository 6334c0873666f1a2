"""A good turn, and the main thing that it achieves."""

from random import Random
from typing import NamedTuple

from engine.computer.guess import guess_position
from engine.computer.levels import choose_turn
from engine.model.actions import Action, Buy, Discard, Pick, Swap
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


def hint(view: View, seed: int) -> Hint:
    actions = choose_turn(view, "hard", seed)
    return Hint(actions, explain(view, actions))


def explain(view: View, actions: tuple[Action, ...]) -> Reason:
    """The weightiest true thing to say for a turn. It rests on the view alone."""
    if not actions:
        return Reason("done")
    if isinstance(actions[0], Pick):
        return Reason("pick", privilege=actions[0].privilege)
    before = after = guess_position(view, Random(0))
    for action in actions:
        after = apply(after, action)
    old, new = before.seats[view.turn.seat], after.seats[view.turn.seat]
    if after.over:
        return Reason("win" if view.turn.seat in winners(after) else "end")
    return _gain(old, new) or _progress(old, new) or _preparation(actions, old, after)


def _gain(old: Seat, new: Seat) -> Reason | None:
    if new.decrees != old.decrees:
        return Reason("decree")
    if done := new.fulfilled[len(old.fulfilled) :]:
        return Reason("fulfil", sum(card.amber for card in done), sum(card.coins for card in done))
    if (amber := score(new).amber - score(old).amber) > 0:
        return Reason("amber", amber)
    return None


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


def _preparation(actions: tuple[Action, ...], old: Seat, after: Position) -> Reason:
    new = after.seats[after.turn.seat]
    for kind, name in ((Discard, "discard"), (Swap, "swap"), (Buy, "stock")):
        if kind in map(type, actions):
            return Reason(name)
    if new.steps == old.steps:
        return Reason("save", coins=new.coins)
    return Reason("home" if new.home else "homeward" if new.steps > new.place else "onward")
