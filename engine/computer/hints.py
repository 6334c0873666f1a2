"""A good turn, and the main thing that it achieves. Every reason is a fact of the position."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.computer.effects import Effects, effects_of, missing, progress_kind
from engine.computer.levels import master_turn
from engine.model.actions import Action, Buy, Discard, Pick, Swap
from engine.model.pieces import BAY, STORM
from engine.rules.scoring import winners
from engine.rules.view import View


class Reason(NamedTuple):
    """The main thing that a turn achieves, with the numbers that its message quotes."""

    kind: str
    """The message's name in the catalogue: ``win``, ``fulfil``, ``closer`` and so on."""
    amber: int = 0
    coins: int = 0
    missing: int = 0
    """What the contract in question will still lack."""
    privilege: str = ""


class Hint(NamedTuple):
    actions: tuple[Action, ...]
    reason: Reason
    chance: float | None = None
    """The chance of winning after this turn."""


def hint(view: View, seed: int) -> Hint:
    """Return master's turn and its reason. Like `choose_turn_now`, it never waits to compile."""
    actions, chance = master_turn(view, seed)
    return Hint(actions, explain(view, actions), chance)


def explain(view: View, actions: Sequence[Action]) -> Reason:
    """Return the most important true thing that a legal turn does, judged by the view alone."""
    if not actions:
        return Reason("done")
    if isinstance(actions[0], Pick):
        return Reason("pick", privilege=actions[0].privilege)
    turn = effects_of(view, actions)
    return _ending(turn) or _gain(turn) or _progress(turn) or _preparation(turn, actions)


def _ending(turn: Effects) -> Reason | None:
    if not turn.after.over:
        return None
    if not turn.wins:
        return Reason("lose")
    return Reason("share" if len(winners(turn.after)) > 1 else "win")


def _gain(turn: Effects) -> Reason | None:
    if turn.decrees:
        return Reason("decree")
    amber = turn.amber_gained
    if turn.fulfilled:
        coins = sum(card.coins for card in turn.fulfilled)
        return Reason("fulfil", amber, coins) if amber > 0 else Reason("clear")
    return Reason("amber", amber) if amber > 0 else None


def _progress(turn: Effects) -> Reason | None:
    if not (helped := turn.cards_closer_than(turn.old)):
        return None
    card = min(helped, key=lambda c: (missing(c, turn.new), -c.amber, bool(c.any_tiles)))
    return Reason(progress_kind(card, turn.new), card.amber, missing=missing(card, turn.new))


def _preparation(turn: Effects, actions: Sequence[Action]) -> Reason:
    kinds = set(map(type, actions))
    if Discard in kinds:
        return Reason("discard")
    if Buy in kinds:
        return Reason("stock")
    if Swap in kinds:
        return Reason("swap")
    if not turn.steps:
        return Reason("save", coins=turn.new.coins)
    if turn.new.home:
        return Reason("home")
    if rewards := _rewards_helped_by_market(turn):
        return Reason("market", max(rewards))
    if turn.new.steps >= BAY:
        return Reason("homeward")
    return Reason("onward" if turn.old.steps else "set-out")


def _rewards_helped_by_market(turn: Effects) -> list[int]:
    """List the amber of each card that a tile on sale at the turn's destination would help."""
    seat = turn.new
    tiles = {tile for tile in turn.after.markets[seat.place] if tile and tile != STORM}
    return [
        card.amber
        for card in seat.hand
        for tile in tiles
        if missing(card, seat._replace(tiles=(*seat.tiles, tile))) < missing(card, seat)
    ]
