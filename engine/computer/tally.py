"""Summing up simulated games."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import fmean, median
from typing import TypedDict

from engine.computer.matches import GameResult, SeatResult

_Z95 = 1.959964


class Row(TypedDict):
    seats: int
    wins: float
    win_rate: float
    interval: tuple[float, float]
    mean_amber: float


class Tally(TypedDict):
    games: int
    by_level: dict[str, Row]
    by_seat: dict[str, Row]
    by_privilege: dict[str, Row]
    rounds: dict[str, float]
    winning_amber: dict[str, float]


def tally(games: Sequence[GameResult]) -> Tally:
    seats = [(index, seat) for game in games for index, seat in enumerate(game.seats)]
    return Tally(
        games=len(games),
        by_level=_rows((seat.player, seat) for _, seat in seats),
        by_seat=_rows((str(index), seat) for index, seat in seats),
        by_privilege=_rows((seat.privilege, seat) for _, seat in seats if seat.privilege),
        rounds=_summary([game.rounds for game in games]),
        winning_amber=_summary([max(seat.amber for seat in game.seats) for game in games]),
    )


def wilson(wins: float, trials: int) -> tuple[float, float]:
    """Return the 95% Wilson score interval, which unlike the normal one holds near 0 and 1."""
    rate, z2_per_trial = wins / trials, _Z95**2 / trials
    half = sqrt(z2_per_trial * rate * (1 - rate) + z2_per_trial**2 / 4)
    low, high = ((rate + z2_per_trial / 2 + side * half) / (1 + z2_per_trial) for side in (-1, 1))
    return round(max(0.0, low), 4), round(min(1.0, high), 4)


def _rows(labelled: Iterable[tuple[str, SeatResult]]) -> dict[str, Row]:
    groups: defaultdict[str, list[SeatResult]] = defaultdict(list)
    for label, seat in labelled:
        groups[label].append(seat)
    return {label: _row(groups[label]) for label in sorted(groups)}


def _row(seats: list[SeatResult]) -> Row:
    wins = sum(seat.win for seat in seats)
    return Row(
        seats=len(seats),
        wins=round(wins, 2),
        win_rate=round(wins / len(seats), 4),
        interval=wilson(wins, len(seats)),
        mean_amber=round(fmean(seat.amber for seat in seats), 2),
    )


def _summary(values: list[int]) -> dict[str, float]:
    mean = round(fmean(values), 2)
    return {"min": min(values), "median": median(values), "mean": mean, "max": max(values)}
