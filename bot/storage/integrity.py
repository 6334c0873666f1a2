"""Whether a database file is intact, and which games it has lost. These calls block."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Final

from bot.storage.errors import CannotOpen, StorageUnavailable
from bot.storage.schema import connect_read_only, stored_version

# SQLite's own check passes a zeroed page if all that it held was the end of a long text.
_READABLE: Final = (
    "json_valid(state) AND NOT EXISTS"
    " (SELECT 1 FROM other.deals WHERE game_id = games.id AND NOT json_valid(record))"
)


def damage_in(path: Path) -> str | None:
    try:
        with closing(connect_read_only(path)) as connection:
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
            (objects,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
    except sqlite3.Error as error:
        return str(error)
    if verdict != "ok":
        return " ".join(verdict.split())
    return None if objects else "it is empty"


def has_games(path: Path) -> bool:
    """A file that is missing, or is not Trakty's, has none."""
    with suppress(sqlite3.Error), closing(connect_read_only(path)) as connection:
        return connection.execute("SELECT 1 FROM games").fetchone() is not None
    return False


def games_only_in(files: Iterable[Path], *, but_not_in: Iterable[Path]) -> dict[Path, int]:
    """For each file that has any: how many of its games are missing or garbled in all the others.

    The games of a server that had removed the bot were meant to go, and are not counted.
    """
    found = {}
    try:
        with closing(sqlite3.connect("", uri=True, isolation_level=None)) as scratch:
            scratch.execute("CREATE TABLE held (id TEXT PRIMARY KEY) WITHOUT ROWID")
            for file in filter(_is_ours, but_not_in):
                with _attached(scratch, file):
                    scratch.execute(
                        f"INSERT OR IGNORE INTO held SELECT id FROM other.games WHERE {_READABLE}"
                    )
            for file in filter(_is_ours, files):
                with _attached(scratch, file):
                    ((found[file],),) = scratch.execute(
                        "SELECT count(*) FROM other.games"
                        " WHERE id IN (SELECT id FROM other.games EXCEPT SELECT id FROM held)"
                        " AND guild_id NOT IN (SELECT guild_id FROM other.departures)"
                        f" AND {_READABLE}"
                    )
    except sqlite3.Error as error:
        raise StorageUnavailable(f"the backups cannot be compared: {error}") from error
    return {file: games for file, games in found.items() if games}


def _is_ours(file: Path) -> bool:
    with suppress(CannotOpen):
        return stored_version(file) > 0
    return False


@contextmanager
def _attached(scratch: sqlite3.Connection, file: Path) -> Iterator[None]:
    """Attach a file as ``other``. One that turns out to be corrupt counts as holding nothing."""
    scratch.execute("ATTACH ? AS other", (f"{file.resolve().as_uri()}?mode=ro",))
    try:
        yield
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_CORRUPT:
            raise
    finally:
        scratch.execute("DETACH other")
