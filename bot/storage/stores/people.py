"""People's settings."""

import json
from collections.abc import Collection
from typing import Any

from bot.storage.database import Database
from bot.storage.models.people import Person, read_person
from bot.storage.models.tables import NO_SERVER, Table
from bot.storage.stores.results import pseudonymise

_SETTINGS = "iif(json_valid(settings), settings, '{}')"
# Patching, where saving the whole document would let two writers undo each other.
PATCH_PERSON = f"""
INSERT INTO people VALUES (?1, json_patch('{{}}', ?2))
ON CONFLICT (user_id) DO UPDATE SET settings = json_patch({_SETTINGS}, ?2)
"""
_MISNAMED = """
SELECT id FROM open_members CROSS JOIN games ON id = game_id
WHERE user_id = ?1 AND guild_id = ?3
    AND CASE WHEN json_valid(state) THEN
        (channel_id = ?4 AND ?5 != '' AND json_extract(state, '$.title') NOT IN (?5, ''))
        OR EXISTS (SELECT 1 FROM json_each(state, '$.seats') WHERE type = 'object'
            AND json_extract(value, '$.user_id') = ?1 AND json_extract(value, '$.name') != ?2)
    END
"""


class PeopleStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def find(self, user_id: int) -> Person | None:
        rows = await self._db.look_up("SELECT settings FROM people WHERE user_id = ?", user_id)
        return next((read_person(settings) for (settings,) in rows), None)

    async def misnamed_games(
        self, user_id: int, name: str, guild_id: int, channel_id: int, title: str
    ) -> list[str]:
        """The person's open games on that server that misname them or that channel."""
        rows = await self._db.look_up(_MISNAMED, user_id, name, guild_id, channel_id, title)
        return [game_id for (game_id,) in rows]

    async def remember(self, user_id: int, **facts: Any) -> None:
        """Note something about a known person, without waiting for a locked database."""
        sql = f"UPDATE people SET settings = json_patch({_SETTINGS}, ?) WHERE user_id = ?"
        await self._db.write(sql, json.dumps(facts), user_id, deadline=0)

    async def store(self, user_id: int, **facts: Any) -> None:
        """Store something that none of a person's games depends on."""
        await self._db.write(PATCH_PERSON, user_id, json.dumps(facts))

    async def change(self, user_id: int, now: int, **settings: Any) -> None:
        """Store settings, and make the person's games due, so they follow even after a kill."""
        async with self._db.transaction() as sql:
            await sql.execute(PATCH_PERSON, (user_id, json.dumps(settings)))
            await sql.execute(
                "UPDATE games SET due_at = ? WHERE status = 'playing'"
                " AND id IN (SELECT game_id FROM open_members WHERE user_id = ?)",
                (now, user_id),
            )

    async def rewrite_table(self, table: Table, forgotten: Collection[int]) -> None:
        """Store a table with people removed, leaving its deadline and its posts as they are."""
        async with self._db.transaction() as sql:
            await sql.execute(
                "UPDATE games SET state = ?, host_id = ? WHERE id = ?",
                (table.model_dump_json(), table.host_id, table.id),
            )
            await sql.executemany(
                "DELETE FROM members WHERE game_id = ? AND user_id = ?",
                [(table.id, user_id) for user_id in forgotten],
            )

    async def erase_from_damaged(self, game_id: str, user_id: int) -> None:
        """Erase a person from a damaged game by dropping its whole state. The results stay."""
        async with self._db.transaction() as sql:
            await sql.execute(
                "UPDATE games SET state = '', host_id = nullif(host_id, ?) WHERE id = ?",
                (user_id, game_id),
            )
            await sql.execute(
                "DELETE FROM members WHERE game_id = ? AND user_id = ?", (game_id, user_id)
            )

    async def erase(self, user_id: int, pseudonym: int) -> None:
        """Delete a person. Results stay under a pseudonym, since others' figures rest on them."""
        async with self._db.transaction() as sql:
            await sql.execute("DELETE FROM people WHERE user_id = ?", (user_id,))
            await sql.execute("DELETE FROM outbox WHERE direct AND address = ?", (user_id,))
            await sql.execute(
                "DELETE FROM tallies WHERE user_id = ? AND guild_id = ?", (user_id, NO_SERVER)
            )
            await pseudonymise(sql, user_id, pseudonym)
