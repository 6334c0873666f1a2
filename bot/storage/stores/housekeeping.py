"""What the bot stores about itself: outages, servers that it has left, and small facts."""

import math
import re
from collections.abc import Collection
from typing import NamedTuple

import aiosqlite

from bot.storage.database import Database
from bot.storage.models.tables import NO_SERVER
from bot.storage.stores.wrong_dates import Jump, note_jump

_SET_FACT = "INSERT OR REPLACE INTO facts VALUES (?, ?)"
_NUMBER = re.compile("[0-9]{1,19}")
_SOUND = "typeof(scope) = 'text' AND typeof(began_at) = 'integer' AND typeof(ended_at) = 'integer'"
_PEOPLE_OF_SERVER = """
SELECT user_id FROM games CROSS JOIN members ON game_id = id WHERE guild_id = ?1
UNION SELECT user_id FROM leagues CROSS JOIN league_members ON league_id = id WHERE guild_id = ?1
UNION SELECT user_id FROM watchers WHERE guild_id = ?1
"""
_DELETE_IF_UNKNOWN_ELSEWHERE = """
DELETE FROM people WHERE user_id = ?1
    AND NOT EXISTS (SELECT 1 FROM members WHERE user_id = ?1)
    AND NOT EXISTS (SELECT 1 FROM league_members WHERE user_id = ?1)
    AND NOT EXISTS (SELECT 1 FROM watchers WHERE user_id = ?1)
    AND NOT EXISTS (SELECT 1 FROM puzzle_attempts WHERE user_id = ?1)
    AND CASE WHEN json_valid(settings)
        THEN coalesce(json_array_length(settings, '$.lessons_done'), 0)
            + coalesce(json_array_length(settings, '$.practice_solved'), 0)
            + coalesce(json_array_length(settings, '$.practice_missed'), 0) = 0 ELSE 1 END
"""


class Outage(NamedTuple):
    scope: str
    began_at: int
    ended_at: int


class HousekeepingStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def fact(self, name: str) -> str | None:
        value: str | None = await self._db.value("SELECT value FROM facts WHERE name = ?", name)
        return value

    async def set_fact(self, name: str, value: str) -> None:
        await self._db.write(_SET_FACT, name, value)

    async def number(self, name: str) -> int | None:
        """Read a fact that is a whole number. A damaged one counts as missing."""
        value = await self.fact(name)
        return int(value) if isinstance(value, str) and _NUMBER.fullmatch(value) else None

    async def outages(self) -> list[Outage]:
        sql = f"SELECT scope, began_at, ended_at FROM outages WHERE {_SOUND} ORDER BY began_at"
        return [Outage(*row) for row in await self._db.rows(sql)]

    async def mark_seen(
        self, now: int, lived: int, outages: Collection[Outage], jumps: Collection[Jump]
    ) -> None:
        """Store the heartbeat with all that it has shown, so that a kill cannot part them."""
        async with self._db.transaction() as sql:
            await sql.executemany("INSERT OR REPLACE INTO outages VALUES (?, ?, ?)", outages)
            # Damaged, or left by a run with the date set ahead.
            await sql.execute(f"DELETE FROM outages WHERE NOT ({_SOUND}) OR began_at > ?", (now,))
            await sql.execute("UPDATE outages SET ended_at = ?1 WHERE ended_at > ?1", (now,))
            await sql.executemany(_SET_FACT, [("last_seen", str(now)), ("lived", str(lived))])
            for jump in jumps:
                await note_jump(sql, jump)

    async def move_to_application(self, application_id: int) -> None:
        """Store the new application, and forget the DM channels, which were the old one's."""
        async with self._db.transaction() as sql:
            await sql.execute(
                "UPDATE people SET settings = json_remove(settings, '$.dm_channel_id')"
                " WHERE json_valid(settings)"
            )
            await sql.execute(_SET_FACT, ("application", str(application_id)))

    async def guilds(self) -> list[int]:
        """List the servers with stored data. It hops along the index: DISTINCT reads every game."""
        return await self._db.column(
            "WITH RECURSIVE hop (id) AS (SELECT ?1 UNION ALL"
            " SELECT (SELECT min(guild_id) FROM games WHERE guild_id > hop.id) FROM hop"
            " WHERE hop.id NOT NULL) SELECT id FROM hop WHERE id > ?1"
            " UNION SELECT guild_id FROM servers UNION SELECT guild_id FROM leagues"
            " UNION SELECT guild_id FROM greeted UNION SELECT guild_id FROM watchers"
            " UNION SELECT guild_id FROM boxes",
            NO_SERVER,
        )

    async def departed(self, by_lived: float = math.inf) -> list[int]:
        """List the servers that had removed the bot by the time that it had run for that long."""
        sql = "SELECT guild_id FROM departures WHERE left_lived <= ?"
        return await self._db.column(sql, by_lived)

    async def mark_departed(self, guild_id: int, lived: int) -> None:
        await self._db.write("INSERT OR IGNORE INTO departures VALUES (?, ?)", guild_id, lived)

    async def mark_returned(self, guild_id: int) -> None:
        await self._db.write("DELETE FROM departures WHERE guild_id = ?", guild_id)

    async def delete_departed(self, guild_id: int) -> None:
        """Delete a server's data, and the settings of its people of whom nothing else is left."""
        async with self._db.transaction() as sql:
            its_people = await sql.execute_fetchall(_PEOPLE_OF_SERVER, (guild_id,))
            for table in await self._tables_by_server(sql):
                await sql.execute(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))
            await sql.executemany(_DELETE_IF_UNKNOWN_ELSEWHERE, its_people)

    @staticmethod
    async def _tables_by_server(sql: aiosqlite.Connection) -> list[str]:
        """Find the tables with a server's id, so that a new one cannot be forgotten."""
        rows = await sql.execute_fetchall(
            "SELECT t.name FROM sqlite_master AS t JOIN pragma_table_info(t.name) AS c"
            " WHERE t.type = 'table' AND c.name = 'guild_id' ORDER BY t.rowid"
        )
        return [row[0] for row in rows]
