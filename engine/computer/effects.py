"""What a turn does for its player before anything is drawn."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import NamedTuple

from engine.computer.guess import guess_position
from engine.model.actions import Action, Fulfil
from engine.model.pieces import AMBER_POINTS, INN, Contract, Tile
from engine.model.state import Position, Seat
from engine.payment.payments import lack
from engine.rules.apply import apply
from engine.rules.scoring import score, winners
from engine.rules.view import View


class Effects(NamedTuple):
    """A turn with the positions around it. `old` and `new` are the mover's seat in each."""

    before: Position
    after: Position
    actions: Sequence[Action]

    @property
    def old(self) -> Seat:
        return self.before.seats[self.before.turn.seat]

    @property
    def new(self) -> Seat:
        return self.after.seats[self.before.turn.seat]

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
    def bought_at_inn(self) -> int:
        """The amber that the turn takes from the Inn."""
        rows = self.before.markets[INN], self.after.markets[INN]
        before, after = (amber_in(filter(None, row)) for row in rows)
        return before - after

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
    before = guess_position(view)
    return Effects(before, reduce(apply, actions, before), actions)


def amber_in(tiles: Iterable[Tile]) -> int:
    return sum(AMBER_POINTS[tile] for tile in tiles)


def missing(card: Contract, seat: Seat) -> int:
    """Count the icons, or the tiles, that the seat still lacks for the card."""
    return lack(card, seat.tiles, seat.privilege).missing


def outcome(after: Position) -> object:
    """Return a key that is equal for turns that leave the same seat and the same markets."""
    seat = after.seats[after.turn.seat]
    slid = tuple(tuple(filter(None, market)) for market in after.markets)
    fulfilled, decrees = tuple(sorted(seat.fulfilled)), tuple(sorted(seat.decrees))
    return seat._replace(fulfilled=fulfilled, decrees=decrees), slid
