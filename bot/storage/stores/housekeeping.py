"""What the bot stores about itself: outages, servers that it has left, and small facts."""

import math
from collections.abc import Collection
from typing import NamedTuple

import aiosqlite

from bot.storage.database import Database
from bot.storage.models.tables import NO_SERVER

_SET_FACT = "INSERT OR REPLACE INTO facts VALUES (?, ?)"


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

    async def outages(self) -> list[Outage]:
        sql = "SELECT scope, began_at, ended_at FROM outages ORDER BY began_at"
        return [Outage(*row) for row in await self._db.rows(sql)]

    async def last_seen(self) -> int | None:
        seen = await self.fact("last_seen")
        return None if seen is None else int(seen)

    async def mark_seen(self, now: int, outages: Collection[Outage]) -> None:
        """Store the heartbeat with the outages in one commit, so that a kill cannot part them."""
        async with self._db.transaction() as sql:
            await sql.executemany("INSERT OR REPLACE INTO outages VALUES (?, ?, ?)", outages)
            # Left by a run with the date set ahead.
            await sql.execute("DELETE FROM outages WHERE began_at > ?", (now,))
            await sql.execute("UPDATE outages SET ended_at = ?1 WHERE ended_at > ?1", (now,))
            await sql.execute(_SET_FACT, ("last_seen", str(now)))

    async def guilds(self) -> list[int]:
        """List the servers with stored data. It hops along the index: DISTINCT reads every game."""
        return await self._db.column(
            "WITH RECURSIVE hop (id) AS (SELECT ?1 UNION ALL"
            " SELECT (SELECT min(guild_id) FROM games WHERE guild_id > hop.id) FROM hop"
            " WHERE hop.id NOT NULL) SELECT id FROM hop WHERE id > ?1"
            " UNION SELECT guild_id FROM servers UNION SELECT guild_id FROM leagues"
            " UNION SELECT guild_id FROM greeted UNION SELECT guild_id FROM watchers",
            NO_SERVER,
        )

    async def departed(self, before: float = math.inf) -> list[int]:
        return await self._db.column("SELECT guild_id FROM departures WHERE left_at <= ?", before)

    async def mark_departed(self, guild_id: int, now: int) -> None:
        await self._db.write("INSERT OR IGNORE INTO departures VALUES (?, ?)", guild_id, now)

    async def mark_returned(self, guild_id: int) -> None:
        await self._db.write("DELETE FROM departures WHERE guild_id = ?", guild_id)

    async def delete_departed(self, guild_id: int) -> None:
        """Delete a server's games, and the settings of people who played nowhere else."""
        async with self._db.transaction() as sql:
            await sql.execute(
                "DELETE FROM people WHERE user_id IN (SELECT user_id FROM games CROSS JOIN members"
                " ON game_id = id WHERE guild_id = ?1) AND NOT EXISTS (SELECT 1 FROM members"
                " CROSS JOIN games ON id = game_id WHERE user_id = people.user_id"
                " AND guild_id != ?1)",
                (guild_id,),
            )
            for table in await self._tables_by_server(sql):
                await sql.execute(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))

    @staticmethod
    async def _tables_by_server(sql: aiosqlite.Connection) -> list[str]:
        """Find the tables with a server's id, so that a new one cannot be forgotten."""
        rows = await sql.execute_fetchall(
            "SELECT t.name FROM sqlite_master AS t JOIN pragma_table_info(t.name) AS c"
            " WHERE t.type = 'table' AND c.name = 'guild_id' ORDER BY t.rowid"
        )
        return [row[0] for row in rows]
