"""The Decrees variant: races that are claimed for a player the moment they meet one."""

from collections.abc import Callable
from typing import Final, NamedTuple

from engine.model.pieces import BAY, HOME
from engine.model.state import Seat
from engine.rules.scoring import DECREE_AMBER, score


class Decree(NamedTuple):
    progress: Callable[[Seat], int]
    target: int
    amber: int
    coins: int


_CONDITIONS: dict[str, tuple[Callable[[Seat], int], int]] = {
    "three_contracts": (lambda seat: len(seat.fulfilled), 3),
    "eight_tiles": (lambda seat: len(seat.tiles), 8),
    "reach_bay": (lambda seat: seat.steps, BAY),
    "eight_coins": (lambda seat: seat.coins, 8),
    "eight_amber": (lambda seat: score(seat).amber, 8),
    "return_home": (lambda seat: seat.steps, HOME),
}
_COINS = {"eight_tiles": 2, "eight_amber": 3}
DECREES: Final = {
    name: Decree(progress, target, DECREE_AMBER.get(name, 0), _COINS.get(name, 0))
    for name, (progress, target) in _CONDITIONS.items()
}


def decrees_in_play(players: int) -> int:
    return 4 if players >= 5 else 3


def claim(seat: Seat, unclaimed: tuple[str, ...]) -> tuple[Seat, tuple[str, ...]]:
    """Award every decree that the seat meets, including those met through another's reward."""
    for name in unclaimed:
        decree = DECREES[name]
        if decree.progress(seat) >= decree.target:
            seat = seat._replace(coins=seat.coins + decree.coins, decrees=(*seat.decrees, name))
            return claim(seat, tuple(other for other in unclaimed if other != name))
    return seat, unclaimed
