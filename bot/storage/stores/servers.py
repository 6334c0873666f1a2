"""Servers: their settings, greetings and tables' names, and the messages that tidy mode keeps."""

import json
import logging
from collections.abc import Iterable

from bot.storage.database import Database
from bot.storage.models.servers import ArchivePost, GreetingPost, Server, TidyPost
from bot.storage.models.subjects import Lane, Post, Subject, SubjectCommit
from bot.storage.stores.games import GAME
from bot.storage.stores.outbox import enqueue

log = logging.getLogger(__name__)

# A patch, so that two organisers who change different things at once both have their way.
_CHANGE = """
INSERT INTO servers VALUES (?1, json_patch('{}', ?2)) ON CONFLICT (guild_id) DO UPDATE
SET settings = json_patch(CASE WHEN ?3 THEN settings ELSE '{}' END, ?2)
"""
_NAMES = """
SELECT json_extract(state, '$.name') FROM games
WHERE status IN ('lobby', 'playing') AND json_valid(state) AND id IN (
    SELECT id FROM games WHERE guild_id = ? AND status IN ('lobby', 'playing')
    UNION SELECT game_id FROM members WHERE user_id = ?
)
"""
_GREETED = "INSERT OR IGNORE INTO greeted VALUES (?)"
_NOTE_BOARD = "INSERT OR REPLACE INTO latest_boards SELECT id, ?, ? FROM games WHERE id = ?"


class ServerStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def settings(self, guild_id: int) -> Server:
        return await self._stored(guild_id) or Server()

    async def _stored(self, guild_id: int) -> Server | None:
        rows = await self._db.look_up("SELECT settings FROM servers WHERE guild_id = ?", guild_id)
        stored = rows[0][0] if rows else None
        try:
            return Server.model_validate_json(stored or "{}")
        except ValueError:
            log.warning("Server %s has damaged settings, and goes by the defaults.", guild_id)
            return None

    async def change(self, guild_id: int, **settings: object) -> None:
        intact = await self._stored(guild_id) is not None
        await self._db.write(_CHANGE, guild_id, json.dumps(settings), intact)

    async def greet(self, guild_id: int, channel_id: int, now: int) -> SubjectCommit:
        """Queue a server's greeting, unless it counts as greeted."""
        posts: list[tuple[Lane, Post]] = []
        async with self._db.transaction() as sql:
            if (await sql.execute(_GREETED, (guild_id,))).rowcount:
                posts.append((Lane(channel_id, direct=False), GreetingPost()))
                await enqueue(sql, Subject("server", str(guild_id)), posts, now)
        return SubjectCommit(posts=posts)

    async def count_as_greeted(self, guild_ids: Iterable[int]) -> None:
        async with self._db.transaction() as sql:
            await sql.executemany(_GREETED, [(each,) for each in guild_ids])

    async def names_in_use(self, guild_id: int, user_id: int | None) -> set[str]:
        """Return the names of the server's open tables, and of that person's anywhere."""
        return {name for name in await self._db.column(_NAMES, guild_id, user_id) if name}

    async def note_board(
        self, game_id: str, channel_id: int, message_id: int, now: int
    ) -> SubjectCommit:
        """Record a game's latest turn message, and queue the tidying of the one before."""
        query = "SELECT channel_id, message_id FROM latest_boards WHERE game_id = ?"
        posts: list[tuple[Lane, Post]] = [
            (Lane(where, direct=False), TidyPost(message_id=earlier))
            for where, earlier in await self._db.rows(query, game_id)
            if earlier != message_id
        ]
        async with self._db.transaction() as sql:
            await sql.execute(_NOTE_BOARD, (channel_id, message_id, game_id))
            await enqueue(sql, Subject(GAME, game_id), posts, now)
        return SubjectCommit(posts=posts)

    async def enqueue_archiving(self, game_id: str, thread_id: int, now: int) -> SubjectCommit:
        posts: list[tuple[Lane, Post]] = [(Lane(thread_id, direct=False), ArchivePost())]
        async with self._db.transaction() as sql:
            await enqueue(sql, Subject(GAME, game_id), posts, now)
        return SubjectCommit(posts=posts)
