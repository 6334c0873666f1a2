"""Which erasures and refusals of DMs this database has had applied."""

from collections.abc import Iterable
from typing import Final

from bot.storage.database import Database
from bot.storage.models.erased import Withdrawal

APPLIED: Final = (
    "SELECT fingerprint, kind, number FROM withdrawals WHERE typeof(number) = 'integer'"
)
PEOPLE: Final = tuple(
    f"SELECT DISTINCT user_id FROM {source} WHERE typeof(user_id) = 'integer' AND user_id > 0"
    for source in (
        "people",
        "members",
        "league_members",
        "watchers",
        "puzzle_attempts",
        "ratings",
        "results",
        "(SELECT address AS user_id FROM outbox WHERE direct)",
    )
)
"""Between them, these find everyone of whom anything is stored."""


class WithdrawalStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def applied(self) -> set[Withdrawal]:
        return {Withdrawal(*row) for row in await self._db.rows(APPLIED)}

    async def note_applied(self, withdrawals: Iterable[Withdrawal]) -> None:
        """Replace the notes, so that they hold no more than the list does."""
        async with self._db.transaction() as sql:
            await sql.execute("DELETE FROM withdrawals")
            await sql.executemany("INSERT INTO withdrawals VALUES (?, ?, ?)", list(withdrawals))

    async def everyone(self) -> set[int]:
        return {user_id for query in PEOPLE for user_id in await self._db.column(query)}

    async def empty_the_log(self) -> None:
        """Leave no old page in SQLite's log. If a reader is in the way, later writes do it."""
        await self._db.rows("PRAGMA wal_checkpoint(TRUNCATE)")
