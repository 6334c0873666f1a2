"""Streaks. They are worked out from the attempts, so a wrong date can spoil none for good."""

from collections.abc import Callable, Mapping

from bot.puzzles.days import date_of, day_at
from bot.storage.stores.puzzles import Attempt, PuzzleStore


def streak_on(day: int, attempts: Mapping[int, Attempt]) -> int:
    """Count the days solved in a row up to `day`, which breaks no streak until it is tried."""
    last = first = day if day in attempts else day - 1
    while first in attempts and attempts[first].solved:
        first -= 1
    return last - first


class PuzzleData:
    """A person's attempts and streak, for their download and their erasure."""

    def __init__(self, store: PuzzleStore, now: Callable[[], int]) -> None:
        self._store, self._now = store, now

    async def data_of(self, user_id: int) -> object:
        attempts = await self._store.attempts(user_id)
        listed = [{"date": str(date_of(day)), **each._asdict()} for day, each in attempts.items()]
        streak = streak_on(day_at(self._now()), attempts)
        return {"streak": streak, "attempts": listed} if listed else None

    async def erase(self, user_id: int, pseudonym: int) -> None:
        await self._store.erase(user_id)
