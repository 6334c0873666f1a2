"""When a review plays positions out, since the evaluator cannot see who will empty the Inn."""

from collections.abc import Sequence
from typing import Final

from engine.computer.compiling import entries
from engine.model.pieces import HOME
from engine.model.state import Seat
from engine.rules.view import SeatView

LEAST_TO_SEARCH: Final = 0.25
"""With less effort than this, the evaluator's word is taken."""
_NEAR_HOME: Final = HOME - 2


def is_near(seats: Sequence[Seat | SeatView]) -> bool:
    return any(seat.steps >= _NEAR_HOME for seat in seats)


def plays_out(seats: Sequence[Seat | SeatView], effort: float) -> bool:
    """Tell whether the end is near, and there is the effort and the speed to play on to it."""
    return is_near(seats) and effort >= LEAST_TO_SEARCH and entries().compiled
