"""Results, for statistics. They are written by the commit that decides them."""

import aiosqlite

from bot.storage.database import Database
from bot.storage.models.results import Result
from bot.storage.models.tables import Table


async def save_results(sql: aiosqlite.Connection, table: Table, results: list[Result]) -> None:
    await sql.execute("DELETE FROM results WHERE game_id = ?", (table.id,))
    await sql.executemany("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)", results)


class ResultStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def of_guild(self, guild_id: int) -> list[Result]:
        return await self._results("guild_id", guild_id)

    async def of_person(self, user_id: int) -> list[Result]:
        return await self._results("user_id", user_id)

    async def _results(self, column: str, value: int) -> list[Result]:
        sql = f"SELECT * FROM results WHERE {column} = ? ORDER BY decided_at, game_id, rank"
        return [Result(*row) for row in await self._db.rows(sql, value)]
