"""What a better turn does that the played one does not. It rests on the mover's view alone."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.computer.effects import Effects, effects_of, missing, progress_kind
from engine.model.actions import Action
from engine.model.pieces import Contract
from engine.rules.view import View


class Contrast(NamedTuple):
    """One difference between two turns, with what its message quotes."""

    kind: str
    """The message's name in the catalogue."""
    better: int = 0
    played: int = 0
    """`better` and `played` are the compared quantity after each of the two turns."""
    card: Contract | None = None


def contrast(view: View, played: Sequence[Action], better: Sequence[Action]) -> Contrast | None:
    """Return the most important difference, or ``None`` if only a hint's reason can be given."""
    bad, good = effects_of(view, played), effects_of(view, better)
    for compare in (_ending, _score, _cards, _pace_and_holdings, _markets):
        if found := compare(bad, good):
            return found
    return None


def _ending(bad: Effects, good: Effects) -> Contrast | None:
    if bad.wins:
        return None
    if good.wins:
        return Contrast("win")
    return Contrast("play-on") if bad.after.over and not good.after.over else None


def _score(bad: Effects, good: Effects) -> Contrast | None:
    if len(good.decrees) > len(bad.decrees):
        return Contrast("decree")
    more, fewer = len(good.fulfilled), len(bad.fulfilled)
    if more > fewer + 1:
        return Contrast("fulfil-several", more, fewer)
    if more > fewer:
        extra = (card for card in good.fulfilled if card not in bad.fulfilled)
        return Contrast("fulfil", card=max(extra, key=lambda card: card.amber))
    if good.amber > bad.amber:
        return Contrast("amber", good.amber, bad.amber)
    return None


def _cards(bad: Effects, good: Effects) -> Contrast | None:
    def distance(card: Contract) -> tuple[int, int]:
        return missing(card, good.new), -card.amber

    if helped := good.cards_closer_than(bad.new):
        card = min(helped, key=distance)
        kind = progress_kind(card, good.new)
        return Contrast(kind, missing(card, good.new), missing(card, bad.new), card)
    if saved := [card for card in bad.discarded if card in good.new.hand]:
        return Contrast("keep", card=min(saved, key=distance))
    if dropped := [card for card in good.discarded if card in bad.new.hand]:
        return Contrast("discard", card=max(dropped, key=distance))
    return None


def _pace_and_holdings(bad: Effects, good: Effects) -> Contrast | None:
    if good.steps > bad.steps:
        return Contrast("home") if good.new.home else Contrast("further", good.steps - bad.steps)
    if good.new.coins > bad.new.coins:
        return Contrast("coins", good.new.coins, bad.new.coins)
    if len(good.new.tiles) > len(bad.new.tiles):
        return Contrast("tiles", len(good.new.tiles), len(bad.new.tiles))
    if good.steps < bad.steps:
        return Contrast("slower" if good.steps else "stay")
    return None


def _markets(bad: Effects, good: Effects) -> Contrast | None:
    differ = good.new.tiles == bad.new.tiles and good.after.markets != bad.after.markets
    return Contrast("market") if differ else None
