"""Messages that are owed. They are added by the commit that owes them."""

import json
import secrets
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import aiosqlite

from bot.storage.database import Database
from bot.storage.models.subjects import Lane, Post, Subject


class OutboxRow(NamedTuple):
    id: int
    subject: Subject
    post: str
    """As stored, so it may turn out to be damaged."""
    nonce: str
    created_at: int
    error: str | None

    @property
    def intact(self) -> bool:
        """Whether the row is undamaged, as far as can be told without reading its post."""
        texts = (*self.subject, self.nonce)
        readable = all(isinstance(text, str) and text.isprintable() for text in texts)
        return readable and isinstance(self.created_at, int)


async def enqueue(
    sql: aiosqlite.Connection, subject: Subject, posts: Iterable[tuple[Lane, Post]], now: int
) -> None:
    """Add posts to the outbox, within the transaction that makes their news true."""
    await sql.executemany(
        "INSERT INTO outbox (kind, subject_id, address, direct, post, nonce, created_at)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        [
            (*subject, *lane, post.model_dump_json(), secrets.token_hex(10), now)
            for lane, post in posts
        ],
    )


class OutboxStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def lanes(self) -> list[Lane]:
        rows = await self._db.rows("SELECT DISTINCT address, direct FROM outbox")
        return [Lane(address, bool(direct)) for address, direct in rows]

    async def first(self, lane: Lane, but: Sequence[int] = ()) -> OutboxRow | None:
        rows = await self._db.look_up(
            "SELECT id, kind, subject_id, post, nonce, created_at, error FROM outbox"
            " WHERE address = ? AND direct = ? AND id NOT IN (SELECT value FROM json_each(?))"
            " ORDER BY id LIMIT 1",
            *lane,
            json.dumps(but),
        )
        return next((OutboxRow(row[0], Subject(*row[1:3]), *row[3:]) for row in rows), None)

    async def has(self, lane: Lane, row: OutboxRow) -> bool:
        query = "SELECT 1 FROM outbox WHERE id = ? AND address = ? AND direct = ?"
        return bool(await self._db.look_up(query, row.id, *lane))

    async def remove(self, row: OutboxRow) -> None:
        await self._db.write("DELETE FROM outbox WHERE id = ?", row.id)

    async def note_error(self, row: OutboxRow, error: str) -> None:
        if error != row.error:
            await self._db.write("UPDATE outbox SET error = ? WHERE id = ?", error, row.id)
