"""People's settings."""

import json
from typing import Any

from bot.storage.database import Database
from bot.storage.models.people import Person

# Patching, where saving the whole document would let two writers undo each other.
PATCH_PERSON = """
INSERT INTO people VALUES (?1, json_patch('{}', ?2))
ON CONFLICT (user_id) DO UPDATE SET settings = json_patch(settings, ?2)
"""


class PeopleStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def find(self, user_id: int) -> Person | None:
        settings = await self._db.value("SELECT settings FROM people WHERE user_id = ?", user_id)
        return None if settings is None else Person.model_validate_json(settings)

    async def remember(self, user_id: int, **facts: Any) -> None:
        """Note something about a known person, without waiting for a locked database."""
        sql = "UPDATE people SET settings = json_patch(settings, ?) WHERE user_id = ?"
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
