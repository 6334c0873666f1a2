"""People who asked to be told when a table opens."""

from bot.storage.database import Database

_NOT_TOLD_SINCE = """
SELECT user_id FROM watchers AS here WHERE guild_id = ?1 AND NOT EXISTS
    (SELECT 1 FROM watchers WHERE user_id = here.user_id AND told_at BETWEEN ?2 + 1 AND ?3)
"""


class WatcherStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def watches(self, guild_id: int, user_id: int) -> bool:
        sql = "SELECT 1 FROM watchers WHERE guild_id = ? AND user_id = ?"
        return bool(await self._db.value(sql, guild_id, user_id))

    async def add(self, guild_id: int, user_id: int) -> None:
        await self._db.write("INSERT OR IGNORE INTO watchers VALUES (?, ?, 0)", guild_id, user_id)

    async def remove(self, guild_id: int, user_id: int) -> None:
        sql = "DELETE FROM watchers WHERE guild_id = ? AND user_id = ?"
        await self._db.write(sql, guild_id, user_id)

    async def not_told_since(self, guild_id: int, since: int, now: int) -> list[int]:
        """List a server's watchers who have heard of no table, on any server, in that time."""
        return await self._db.column(_NOT_TOLD_SINCE, guild_id, since, now)

    async def note_told(self, user_id: int, now: int) -> None:
        await self._db.write("UPDATE watchers SET told_at = ? WHERE user_id = ?", now, user_id)

    async def data_of(self, user_id: int) -> object:
        sql = "SELECT guild_id, told_at FROM watchers WHERE user_id = ?"
        rows = await self._db.rows(sql, user_id)
        return [{"server": str(guild_id), "told_at": told_at} for guild_id, told_at in rows]

    async def erase(self, user_id: int) -> None:
        await self._db.write("DELETE FROM watchers WHERE user_id = ?", user_id)
