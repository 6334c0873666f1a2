"""Streaks. They are worked out from the attempts, so a wrong date can spoil none for good."""

from collections.abc import Mapping

from bot.storage.stores.puzzles import Attempt


def streak_on(day: int, attempts: Mapping[int, Attempt]) -> int:
    """Count the days solved in a row up to `day`, which breaks no streak until it is tried."""
    last = first = day if day in attempts else day - 1
    while first in attempts and attempts[first].solved:
        first -= 1
    return last - first
