"""The three levels."""

from random import Random
from typing import Final

from engine.actions import Action
from engine.computer.guess import guess_position
from engine.computer.turns import Option, options
from engine.payments import lack
from engine.scoring import score, winners
from engine.view import View

LEVELS: Final = ("easy", "normal", "hard")


def choose_turn(view: View, level: str, seed: int) -> tuple[Action, ...]:
    """The rest of the turn of the seat to move, as a record writes it."""
    if level not in LEVELS:
        raise ValueError(f"unknown level {level!r}")
    return max(options(guess_position(view, Random(seed))), key=_worth).actions


def _worth(option: Option) -> float:
    after = option.after
    seat = after.seats[after.turn.seat]
    cards = sum(c.amber / (2 + lack(c, seat.tiles, seat.privilege).missing) for c in seat.hand)
    won = after.turn.seat in winners(after)
    return score(seat).amber + cards + 0.2 * min(seat.coins, 8) + 0.4 * seat.steps + 100 * won
