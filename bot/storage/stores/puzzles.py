"""First attempts at the daily puzzle."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.storage.database import Database
from bot.storage.models.erased import fingerprint


class Attempt(NamedTuple):
    turn: Sequence[str]
    solved: bool
    shared: bool
    days_lost: int = 0
    """How many days just before this one the bot had lost."""


class PuzzleStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def attempts(self, user_id: int) -> dict[int, Attempt]:
        """Return a person's attempts by their days, the oldest first."""
        sql = "SELECT day, turn, solved, shared, days_lost FROM puzzle_attempts WHERE user_id = ?"
        return {
            day: Attempt(turn.splitlines(), bool(solved), bool(shared), max(0, lost))
            for day, turn, solved, shared, lost in await self._db.rows(
                f"{sql} ORDER BY day", user_id
            )
        }

    async def add_if_first(self, user_id: int, day: int, attempt: Attempt) -> None:
        sql = "INSERT OR IGNORE INTO puzzle_attempts VALUES (?, ?, ?, ?, ?, ?)"
        await self._db.write(sql, user_id, day, "\n".join(attempt.turn), *attempt[1:])

    async def note_shared(self, user_id: int, day: int) -> None:
        sql = "UPDATE puzzle_attempts SET shared = 1 WHERE user_id = ? AND day = ?"
        await self._db.write(sql, user_id, day)

    async def erase(self, user_id: int, open_days: Sequence[int], lived: int) -> None:
        """Delete a person's attempts, but remember that they have had those of the open days."""
        async with self._db.transaction() as sql:
            await sql.executemany(
                "INSERT OR IGNORE INTO erased_attempts VALUES (?, ?, ?)",
                [(fingerprint(user_id), day, lived) for day in open_days],
            )
            await sql.execute("DELETE FROM puzzle_attempts WHERE user_id = ?", (user_id,))

    async def has_erased_attempt(self, user_id: int, day: int) -> bool:
        erased = await self._db.column("SELECT fingerprint FROM erased_attempts WHERE day = ?", day)
        return bool(erased) and fingerprint(user_id) in erased

    async def forget_erased(self, before_lived: int) -> None:
        await self._db.write("DELETE FROM erased_attempts WHERE erased_lived < ?", before_lived)
