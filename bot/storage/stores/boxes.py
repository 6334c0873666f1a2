"""Servers' own boxes, and those that leagues keep for a season."""

import logging
from functools import lru_cache
from typing import Final, NamedTuple

from pydantic import TypeAdapter

from bot.storage.database import Database
from engine.formats.components import Components

log = logging.getLogger(__name__)

_STORED: Final = TypeAdapter(Components)
_KEEP_FOR_SEASONS = """
INSERT OR IGNORE INTO league_boxes
SELECT id, guild_id, ?2 FROM leagues WHERE guild_id = ?1 AND status = 'playing'
"""


class ServerBoxes(NamedTuple):
    in_use: Components | None = None
    previous: Components | None = None


@lru_cache(maxsize=64)
def _read(stored: str | None) -> Components | None:
    try:
        return _STORED.validate_json(stored) if stored else None
    except ValueError:
        log.warning("A stored box is damaged, so the host's or the shipped one takes its place.")
        return None


def _written(box: Components | None) -> str | None:
    return box and _STORED.dump_json(box).decode()


class BoxStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def of_server(self, guild_id: int) -> ServerBoxes:
        rows = await self._db.look_up(
            "SELECT in_use, previous FROM boxes WHERE guild_id = ?", guild_id
        )
        return ServerBoxes(*map(_read, rows[0])) if rows else ServerBoxes()

    async def change(self, guild_id: int, boxes: ServerBoxes, until_now: Components) -> None:
        """Store a server's boxes. Seasons that have begun keep the box used `until_now`."""
        async with self._db.transaction() as sql:
            await sql.execute(_KEEP_FOR_SEASONS, (guild_id, _written(until_now)))
            await sql.execute(
                "REPLACE INTO boxes VALUES (?, ?, ?)", (guild_id, *map(_written, boxes))
            )

    async def of_season(self, league_id: str, guild_id: int, if_first: Components) -> Components:
        keep = "INSERT OR IGNORE INTO league_boxes VALUES (?, ?, ?)"
        await self._db.write(keep, league_id, guild_id, _written(if_first))
        kept = await self._db.value("SELECT box FROM league_boxes WHERE league_id = ?", league_id)
        return _read(kept) or if_first
