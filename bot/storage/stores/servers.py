"""Servers: their settings, their tables' names, and the messages that tidy mode keeps whole."""

import json
import logging
from typing import NamedTuple

from bot.storage.database import Database
from bot.storage.models.lobbies import Server

log = logging.getLogger(__name__)

# A patch, so that two organisers who change different things at once both have their way.
_CHANGE = """
INSERT INTO servers VALUES (?1, json_patch('{}', ?2)) ON CONFLICT DO UPDATE
SET settings = json_patch(CASE WHEN ?3 THEN settings ELSE '{}' END, ?2)
"""
_NAMES = """
SELECT json_extract(state, '$.name') FROM games
WHERE status IN ('lobby', 'playing') AND json_valid(state) AND id IN (
    SELECT id FROM games WHERE guild_id = ? AND status IN ('lobby', 'playing')
    UNION SELECT game_id FROM members WHERE user_id = ?
)
"""


class Board(NamedTuple):
    channel_id: int
    message_id: int


class ServerStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def settings(self, guild_id: int) -> Server:
        return await self._stored(guild_id) or Server()

    async def _stored(self, guild_id: int) -> Server | None:
        stored = await self._db.value("SELECT settings FROM servers WHERE guild_id = ?", guild_id)
        try:
            return Server.model_validate_json(stored or "{}")
        except ValueError:
            log.warning("Server %s has damaged settings, and goes by the defaults.", guild_id)
            return None

    async def change(self, guild_id: int, **settings: object) -> None:
        intact = await self._stored(guild_id) is not None
        await self._db.write(_CHANGE, guild_id, json.dumps(settings), intact)

    async def names_in_use(self, guild_id: int, user_id: int | None) -> set[str]:
        """Of the server's open tables, and of that person's anywhere."""
        return {name for name in await self._db.column(_NAMES, guild_id, user_id) if name}

    async def swap_board(self, game_id: str, latest: Board) -> Board | None:
        """Returns the one before."""
        query = "SELECT channel_id, message_id FROM latest_boards WHERE game_id = ?"
        earlier = next((Board(*row) for row in await self._db.rows(query, game_id)), None)
        await self._db.write(
            "INSERT OR REPLACE INTO latest_boards SELECT id, ?, ? FROM games WHERE id = ?",
            *latest,
            game_id,
        )
        return earlier if earlier != latest else None
