"""Messages that are owed. They are added by the commit that owes them."""

from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from bot.storage.database import Database
from bot.storage.models import Lane, Post

_POST: TypeAdapter[Post] = TypeAdapter(Post)


class Owed(NamedTuple):
    id: int
    game_id: str
    post: Post | None
    """``None`` if the row is damaged."""
    nonce: str
    created_at: int
    error: str | None


class OutboxStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def lanes(self) -> list[Lane]:
        rows = await self._db.rows("SELECT DISTINCT address, direct FROM outbox")
        return [Lane(address, bool(direct)) for address, direct in rows]

    async def first(self, lane: Lane) -> Owed | None:
        rows = await self._db.rows(
            "SELECT id, game_id, post, nonce, created_at, error FROM outbox"
            " WHERE address = ? AND direct = ? ORDER BY id LIMIT 1",
            *lane,
        )
        if not rows:
            return None
        owed = Owed(*rows[0])
        try:
            return owed._replace(post=_POST.validate_json(rows[0][2]))
        except ValidationError:
            return owed._replace(post=None)

    async def remove(self, owed: Owed) -> None:
        await self._db.write("DELETE FROM outbox WHERE id = ?", owed.id)

    async def note_error(self, owed: Owed, error: str) -> None:
        if error != owed.error:
            await self._db.write("UPDATE outbox SET error = ? WHERE id = ?", error, owed.id)
