"""Whether a database file is intact, and which games it has lost. These calls block."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Final

from bot.host.ownership import permission_fault
from bot.storage.errors import CannotOpen, StorageUnavailable
from bot.storage.schema import connect_read_only, read_only_uri, shows_damage, stored_version

# SQLite's own check passes a zeroed page if all that it held was the end of a long text.
_READABLE: Final = (
    "json_valid(state) AND NOT EXISTS"
    " (SELECT 1 FROM other.deals WHERE game_id = games.id AND NOT json_valid(record))"
)


def damage_in(path: Path) -> str | None:
    """Say how a file is damaged. One that cannot be read is not known to be, and raises."""
    try:
        with closing(connect_read_only(path)) as connection:
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
            (objects,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
    except sqlite3.Error as error:
        if shows_damage(error):
            return str(error)
        cause = permission_fault([path], os.R_OK) or error
        raise StorageUnavailable(f"{path} cannot be opened: {cause}") from error
    if verdict != "ok":
        return " ".join(verdict.split())
    return None if objects else "it is empty"


def why_unusable(path: Path) -> str | None:
    """Say how a file is damaged, or why it cannot be read."""
    try:
        return damage_in(path)
    except StorageUnavailable as error:
        return str(error)


def has_games(path: Path) -> bool:
    """A file that is missing, or is not Trakty's, has none."""
    with suppress(sqlite3.Error), closing(connect_read_only(path)) as connection:
        return connection.execute("SELECT 1 FROM games").fetchone() is not None
    return False


def amount_of_play(path: Path) -> int:
    """Count a file's games and turns together. One that cannot be read has none."""
    with suppress(sqlite3.Error), closing(connect_read_only(path)) as connection:
        sql = "SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM turns)"
        return int(connection.execute(sql).fetchone()[0])
    return 0


def share_a_game(one: Path, other: Path) -> bool:
    with (
        suppress(sqlite3.Error),
        closing(connect_read_only(one)) as connection,
        _attached(connection, other),
    ):
        sql = "SELECT 1 FROM main.games JOIN other.games USING (id) LIMIT 1"
        return bool(connection.execute(sql).fetchall())
    return False


def games_only_in(files: Iterable[Path], *, but_not_in: Iterable[Path]) -> dict[Path, int]:
    """For each file that has any: how many of its games are missing or garbled in all the others.

    Those that were meant to go are not counted: the games of a server that had removed the bot,
    and those that one of the others lists as deleted.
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
                    if scratch.execute("PRAGMA other.table_info(deleted_games)").fetchall():
                        scratch.execute(
                            "INSERT OR IGNORE INTO held SELECT id FROM other.deleted_games"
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
    scratch.execute("ATTACH ? AS other", (read_only_uri(file.resolve()),))
    try:
        yield
    except sqlite3.DatabaseError as error:
        if not shows_damage(error):
            raise
    finally:
        scratch.execute("DETACH other")
