"""Amber, ties and winners."""

from collections.abc import Collection, Sequence
from typing import Final, NamedTuple

from engine.model.pieces import AMBER_POINTS
from engine.model.state import Position, Seat

DECREE_AMBER: Final = {"three_contracts": 3, "reach_bay": 2, "eight_coins": 2, "return_home": 3}


class Score(NamedTuple):
    """Where a merchant's amber came from, and the two tie-breaks."""

    contracts: int
    tiles: int
    decrees: int
    coins: int
    tiles_held: int
    head_start: int = 0

    @property
    def amber(self) -> int:
        return self.contracts + self.tiles + self.decrees + self.head_start

    @property
    def standing(self) -> tuple[int, int, int]:
        """The key by which seats are ranked. Greater is better."""
        return self.amber, self.coins, self.tiles_held


def score(seat: Seat) -> Score:
    return Score(
        sum([card.amber for card in seat.fulfilled]),
        sum([AMBER_POINTS[tile] for tile in seat.tiles]),
        sum([DECREE_AMBER.get(decree, 0) for decree in seat.decrees]),
        seat.coins,
        len(seat.tiles),
        seat.head_start,
    )


def ranks(scores: Sequence[Score], winners: Collection[int] = ()) -> tuple[int, ...]:
    """Return each seat's place, from 1. Seats that are level on every tie-break share one.

    Any `winners` come first whatever their score, as when the others have resigned.
    """
    standings = [(seat in winners, each.standing) for seat, each in enumerate(scores)]
    return tuple(1 + sum(other > own for other in standings) for own in standings)


def winners(position: Position) -> tuple[int, ...]:
    """Return the winning seats in ascending order, or none until the game is over."""
    if not position.over:
        return ()
    places = ranks([score(seat) for seat in position.seats])
    return tuple(seat for seat, place in enumerate(places) if place == 1)
