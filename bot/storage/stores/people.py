"""People's settings."""

import json
from typing import Any, Protocol

from bot.storage.database import Database
from bot.storage.models.people import Person, read_person

_SETTINGS = "iif(json_valid(settings), settings, '{}')"
# Patching, where saving the whole document would let two writers undo each other.
PATCH_PERSON = f"""
INSERT INTO people VALUES (?1, json_patch('{{}}', ?2))
ON CONFLICT (user_id) DO UPDATE SET settings = json_patch({_SETTINGS}, ?2)
"""
_MISNAMED = """
SELECT id FROM members JOIN games ON id = game_id
WHERE user_id = ?1 AND guild_id = ?3 AND status IN ('lobby', 'playing')
    AND CASE WHEN json_valid(state) THEN
        (channel_id = ?4 AND ?5 != '' AND json_extract(state, '$.title') != ?5)
        OR EXISTS (SELECT 1 FROM json_each(state, '$.seats') WHERE type = 'object'
            AND json_extract(value, '$.user_id') = ?1 AND json_extract(value, '$.name') != ?2)
    END
"""


class Keeper(Protocol):
    """Whatever stores something about people outside a table's own state."""

    async def data_of(self, user_id: int) -> object: ...

    async def erase(self, user_id: int, pseudonym: int) -> None: ...


class PeopleStore:
    def __init__(self, database: Database) -> None:
        self._db = database
        self.keepers: dict[str, Keeper] = {}
        """By their headings in a person's download."""

    async def find(self, user_id: int) -> Person | None:
        settings = await self._db.value("SELECT settings FROM people WHERE user_id = ?", user_id)
        return None if settings is None else read_person(settings)

    async def misnamed_games(
        self, user_id: int, name: str, guild_id: int, channel_id: int, title: str
    ) -> list[str]:
        """The person's open games on that server that misname them or that channel."""
        return await self._db.column(_MISNAMED, user_id, name, guild_id, channel_id, title)

    async def remember(self, user_id: int, **facts: Any) -> None:
        """Note something about a known person, without waiting for a locked database."""
        sql = f"UPDATE people SET settings = json_patch({_SETTINGS}, ?) WHERE user_id = ?"
        await self._db.write(sql, json.dumps(facts), user_id, deadline=0)

    async def change(self, user_id: int, now: int, **settings: Any) -> None:
        """Store settings, and make the person's games due, so they follow even after a kill."""
        async with self._db.transaction() as sql:
            await sql.execute(PATCH_PERSON, (user_id, json.dumps(settings)))
            await sql.execute(
                "UPDATE games SET due_at = ? WHERE status = 'playing'"
                " AND id IN (SELECT game_id FROM members WHERE user_id = ?)",
                (now, user_id),
            )

    async def erase(self, user_id: int, pseudonym: int) -> None:
        """Results stay under a pseudonym, since other people's ratings rest on them."""
        async with self._db.transaction() as sql:
            await sql.execute("DELETE FROM people WHERE user_id = ?", (user_id,))
            await sql.execute("DELETE FROM outbox WHERE direct AND address = ?", (user_id,))
            await sql.execute(
                "UPDATE results SET user_id = ? WHERE user_id = ?", (pseudonym, user_id)
            )
