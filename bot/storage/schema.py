"""Numbered migrations, and the checks that come before any write."""

import sqlite3
from contextlib import closing
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Final

from bot.storage.errors import CannotOpen

APPLICATION_ID: Final = 0x5452414B  # "TRAK"
OLDEST_SQLITE: Final = (3, 34)
"""That of Debian 11 and RHEL 9. All our SQL keeps to what it understands."""


def require_usable_sqlite() -> None:
    """Refuse a SQLite that would fail only later, in the middle of a game."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE or not _has_json():
        raise CannotOpen(
            f"Trakty needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or newer, with its JSON "
            f"functions, and this Python has SQLite {sqlite3.sqlite_version}"
            f"{'' if _has_json() else ' without them'}. "
            "Use a newer system or Python, or the container in docs/container.md."
        )


@cache
def _has_json() -> bool:
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            connection.execute("SELECT json_valid('{}')")
        except sqlite3.OperationalError:
            return False
    return True


@cache
def migrations() -> tuple[str, ...]:
    """Each migration's SQL. A database's version is the number of them that it has had."""
    folder = files("bot.storage").joinpath("migrations")
    scripts = sorted(folder.iterdir(), key=lambda script: script.name)
    return tuple(script.read_text("utf-8") for script in scripts if script.name.endswith(".sql"))


def read_text(stored: bytes) -> str:
    """Decode stored text leniently: a damaged byte must fail its row's parser, not the query."""
    return stored.decode(errors="surrogateescape")


def connect_read_only(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)
    connection.text_factory = read_text
    return connection


def stored_version(path: Path) -> int:
    """Return the schema's version, 0 if new. Refuse a file that this release must not touch."""
    require_usable_sqlite()
    if not path.exists():
        return 0
    try:
        with closing(connect_read_only(path)) as connection:
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            (owner,) = connection.execute("PRAGMA application_id").fetchone()
            (objects,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
    except sqlite3.Error as error:
        raise CannotOpen(
            f"{path} cannot be read as a database ({error}). "
            "Check TRAKTY_DB, or bring back a backup with `trakty restore`."
        ) from error
    if objects and owner != APPLICATION_ID:
        raise CannotOpen(f"{path} is another program's database. Point TRAKTY_DB at another file.")
    if version > len(migrations()):
        raise CannotOpen(
            f"{path} was written by a newer release of Trakty (database version {version}; this "
            f"release knows {len(migrations())}). It was left untouched. Upgrade Trakty."
        )
    return int(version)


def migration_script(version: int) -> str:
    """One transaction that takes a database from `version` to the newest."""
    return "\n".join(
        [
            "BEGIN IMMEDIATE;",
            *migrations()[version:],
            f"PRAGMA application_id = {APPLICATION_ID};",
            f"PRAGMA user_version = {len(migrations())};",
            "COMMIT;",
        ]
    )
