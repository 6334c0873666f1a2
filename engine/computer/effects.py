"""What a turn does for its player before anything is drawn. Hints and reviews explain from it."""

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


class Effects(NamedTuple):
    """The mover's seat before and after a turn, and the position that the turn leads to."""

    old: Seat
    new: Seat
    after: Position

    @property
    def wins(self) -> bool:
        """Whether the turn ends the game in a win, shared or not."""
        return self.after.turn.seat in winners(self.after)

    @property
    def amber(self) -> int:
        """The mover's whole score after the turn."""
        return score(self.new).amber

    @property
    def amber_gained(self) -> int:
        """The net gain: amber tiles that pay for a card count against it."""
        return self.amber - score(self.old).amber

    @property
    def steps(self) -> int:
        return self.new.steps - self.old.steps

    @property
    def decrees(self) -> tuple[str, ...]:
        return self.new.decrees[len(self.old.decrees) :]

    @property
    def fulfilled(self) -> tuple[Contract, ...]:
        return self.new.fulfilled[len(self.old.fulfilled) :]

    @property
    def discarded(self) -> list[Contract]:
        return [card for card in self.old.hand if card not in self.new.hand + self.fulfilled]

    def cards_closer_than(self, other: Seat) -> list[Contract]:
        """List the cards in both hands that lack less after this turn than they do for `other`."""
        in_both = (card for card in self.new.hand if card in other.hand)
        return [card for card in in_both if missing(card, self.new) < missing(card, other)]


def effects_of(view: View, actions: Sequence[Action]) -> Effects:
    """Play the mover's actions. The result rests on the view alone."""
    before, seat = guess_position(view), view.turn.seat
    after = reduce(apply, actions, before)
    return Effects(before.seats[seat], after.seats[seat], after)


def missing(card: Contract, seat: Seat) -> int:
    """Count the icons, or the tiles, that the seat still lacks for the card."""
    return lack(card, seat.tiles, seat.privilege).missing


def progress_kind(card: Contract, seat: Seat) -> str:
    """Name the message for a card that has come closer to being paid."""
    if not missing(card, seat):
        return "ready"
    return "closer-tiles" if card.any_tiles else "closer"
