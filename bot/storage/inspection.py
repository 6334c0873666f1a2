"""Reading a database that a running bot may own. These calls block and never write."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from bot.storage.errors import StorageUnavailable
from bot.storage.schema import connect_read_only, why_denied
from bot.storage.stores.games import ALL_TURNS, LOAD_GAME, StoredGame
from bot.storage.stores.leagues import ALL_LEAGUES, StoredLeague


class StuckLane(NamedTuple):
    subject: str
    address: int
    direct: bool
    messages: int
    since: int
    error: str | None


class Heartbeat(NamedTuple):
    at: int
    disconnected_for: int
    """Seconds for which a shard had then been without Discord."""


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(connect_read_only(path)) as connection:
            connection.execute("BEGIN")  # One moment for every query, while the bot plays on.
            yield connection
    except sqlite3.Error as error:
        raise StorageUnavailable(why_denied(path) or str(error)) from error


def count_games(path: Path) -> tuple[int, int]:
    """Count all games, and the open ones."""
    with _reading(path) as connection:
        games, open_ones = connection.execute(
            "SELECT count(*), total(status IN ('lobby', 'playing')) FROM games"
        ).fetchone()
        return games, int(open_ones)


def last_heartbeat(path: Path) -> Heartbeat | None:
    """Return the last sign of life. A row with text in place of a time is ignored."""
    with _reading(path) as connection:
        row = connection.execute(
            "SELECT 0 + value, (SELECT coalesce(max(ended_at - began_at), 0) FROM outages"
            " WHERE scope LIKE 'shard%' AND ended_at = 0 + value AND typeof(began_at) = 'integer')"
            " FROM facts WHERE name = 'last_seen' AND value = CAST(CAST(value AS INTEGER) AS TEXT)"
        ).fetchone()
        return None if row is None else Heartbeat(*row)


def stuck_lanes(path: Path, before: float) -> list[StuckLane]:
    """Where a message has been owed since before that moment, and the oldest one's error."""
    with _reading(path) as connection:
        rows = connection.execute(
            "SELECT kind || ' ' || subject_id, address, direct, count(*),"
            " min(created_at) AS since, error FROM outbox"
            " GROUP BY address, direct HAVING since < ? ORDER BY since",
            (before,),
        )
        return [StuckLane(*row) for row in rows]


def stored_games(path: Path) -> Iterator[tuple[str, StoredGame, list[str]]]:
    """The id, rows and turns of every game but the cancelled ones."""
    with _reading(path) as connection:
        for (game_id,) in connection.execute("SELECT id FROM games WHERE status != 'cancelled'"):
            stored = StoredGame(*connection.execute(LOAD_GAME, (game_id,)).fetchone())
            yield game_id, stored, [turn for (turn,) in connection.execute(ALL_TURNS, (game_id,))]


def stored_leagues(path: Path) -> Iterator[StoredLeague]:
    with _reading(path) as connection:
        yield from map(StoredLeague._make, connection.execute(ALL_LEAGUES))
