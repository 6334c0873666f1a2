"""When each subject next needs attention."""

from bot.storage.database import Database
from bot.storage.models.subjects import Subject


class DeadlineStore:
    """A kind comes from the code and never from a person, so it can name a table."""

    def __init__(self, database: Database) -> None:
        self._db = database

    async def due(self, kind: str, now: float, limit: int) -> list[Subject]:
        """List what is due. A damaged deadline, which sorts as text, is due to be set again."""
        sql = (
            f"SELECT id FROM (SELECT id FROM {kind}s WHERE due_at <= ?1 ORDER BY due_at LIMIT ?2)"
            f" UNION ALL SELECT id FROM {kind}s WHERE due_at >= '' LIMIT ?2"
        )
        return [Subject(kind, each) for each in await self._db.column(sql, now, limit)]

    async def next_due(self, kind: str, after: float) -> int | None:
        due: int | None = await self._db.value(
            f"SELECT min(due_at) FROM {kind}s WHERE due_at > ? AND due_at < ''", after
        )
        return due

    async def postpone(self, subject: Subject, due_at: int) -> None:
        sql = f"UPDATE {subject.kind}s SET due_at = ? WHERE id = ? AND due_at NOT NULL"
        await self._db.write(sql, due_at, subject.id)

    async def make_all_due(self, kind: str, now: int) -> None:
        await self._db.write(f"UPDATE {kind}s SET due_at = ?1 WHERE due_at > ?1", now)

    async def make_open_ones_due(self, kind: str, now: int) -> None:
        sql = f"UPDATE {kind}s SET due_at = ? WHERE status NOT IN ('finished', 'cancelled')"
        await self._db.write(sql, now)
