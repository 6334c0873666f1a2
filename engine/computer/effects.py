"""What a turn does for its player before anything is drawn."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from engine.computer.guess import guess_position
from engine.model.actions import Action, Fulfil
from engine.model.pieces import INN, Contract, Tile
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
    actions: Sequence[Action]

    @property
    def wins(self) -> bool:
        """Whether the turn ends the game in a win, shared or not."""
        return self.after.turn.seat in winners(self.after)

    @property
    def wins_alone(self) -> bool:
        return winners(self.after) == (self.after.turn.seat,)

    @property
    def loses(self) -> bool:
        """Whether the turn ends the game in a loss."""
        return self.after.over and not self.wins

    @property
    def amber(self) -> int:
        """The mover's whole score after the turn."""
        return score(self.new).amber

    @property
    def left_at_inn(self) -> int:
        return sum(map(bool, self.after.markets[INN]))

    @property
    def decrees(self) -> tuple[str, ...]:
        return self.new.decrees[len(self.old.decrees) :]

    @property
    def fulfilled(self) -> tuple[Contract, ...]:
        return self.new.fulfilled[len(self.old.fulfilled) :]

    @property
    def discarded(self) -> list[Contract]:
        return [card for card in self.old.hand if card not in self.new.hand + self.fulfilled]

    def paid_for(self, cards: Sequence[Contract]) -> list[Tile]:
        ids = {card.id for card in cards}
        payments = [paid for a in self.actions if isinstance(a, Fulfil) for paid in a.payments]
        return [tile for paid in payments if paid.card in ids for tile in paid.tiles]


def effects_of(view: View, actions: Sequence[Action]) -> Effects:
    """Play the mover's actions. The result rests on the view alone."""
    before, seat = guess_position(view), view.turn.seat
    after = reduce(apply, actions, before)
    return Effects(before.seats[seat], after.seats[seat], after, actions)


def missing(card: Contract, seat: Seat) -> int:
    """Count the icons, or the tiles, that the seat still lacks for the card."""
    return lack(card, seat.tiles, seat.privilege).missing
