"""Numbered migrations, and the checks that come before any write."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from functools import cache
from importlib import import_module
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path, PurePath
from typing import Final
from urllib.parse import quote

from bot.host.ownership import permission_fault
from bot.storage.errors import CannotOpen

APPLICATION_ID: Final = 0x5452414B  # "TRAK"
_MIGRATIONS: Final = "bot.storage.migrations"
OLDEST_SQLITE: Final = (3, 34)
"""That of Debian 11 and RHEL 9. All our SQL keeps to what it understands."""
DURABLY: Final = "PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON;"
"""Without these, macOS reports a write while it is still in the drive's cache."""
COMPANIONS: Final = ("-wal", "-shm")
"""The suffixes of the files that SQLite keeps beside a database."""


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
def migrations() -> tuple[Traversable, ...]:
    """Each migration's file. A database's version is the number of them that it has had."""
    numbered = (each for each in files(_MIGRATIONS).iterdir() if each.name[0].isdigit())
    return tuple(sorted(numbered, key=lambda file: file.name))


def read_text(stored: bytes) -> str:
    """Decode stored text leniently: a damaged byte must fail its row's parser, not the query."""
    return stored.decode(errors="surrogateescape")


def read_only_uri(path: PurePath) -> str:
    # Not `as_uri`, which makes a Windows share's server the authority, and SQLite refuses one.
    return f"file:{quote(os.fsencode(path), safe='')}?mode=ro"


def connect_read_only(path: Path, *, at_rest: bool = False) -> sqlite3.Connection:
    """A file `at_rest` is read without its log, which leaves no trace beside a stranger's."""
    uri = read_only_uri(path.resolve()) + ("&immutable=1" if at_rest else "")
    connection = sqlite3.connect(uri, uri=True)
    connection.text_factory = read_text
    return connection


def shows_damage(error: sqlite3.Error) -> bool:
    """Whether a failed read is the fault of the file's content, and not of the way to it."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    unknown_format = "unsupported file format" in str(error)
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or unknown_format


def lock_file(database: Path) -> Path:
    return Path(f"{database.resolve()}.lock")


def why_denied(database: Path) -> str | None:
    """Name the permission that this user lacks to work with a database, and its cure."""
    real = database.resolve()
    parts = [Path(f"{real}{suffix}") for suffix in ("", *COMPANIONS)]
    # A file that is never there stands for the right to make one.
    return permission_fault([Path(f"{real}.new"), *parts, lock_file(real)])


def stored_version(path: Path) -> int:
    """Return the schema's version, 0 if new. Refuse a file that this release must not touch."""
    require_usable_sqlite()
    if fault := permission_fault([path], os.R_OK):
        raise CannotOpen(fault)
    if not path.exists():
        return 0
    try:
        with closing(connect_read_only(path)) as connection:
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            (owner,) = connection.execute("PRAGMA application_id").fetchone()
            (objects,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
    except sqlite3.Error as error:
        if not shows_damage(error):
            raise CannotOpen(
                why_denied(path) or f"{path} cannot be opened ({error}). Check TRAKTY_DB."
            ) from error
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


def migrate(path: Path, version: int) -> None:
    """Take a database from `version` to the newest, in one transaction."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.text_factory = read_text
        connection.executescript(f"{DURABLY} PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;")
        connection.execute("BEGIN IMMEDIATE")
        for file in migrations()[version:]:
            if file.name.endswith(".py"):
                import_module(f"{_MIGRATIONS}.{file.name.removesuffix('.py')}").migrate(connection)
            else:
                for statement in _statements(file.read_text("utf-8")):
                    connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(migrations())}")
        connection.execute("COMMIT")


def _statements(script: str) -> Iterator[str]:
    """Split a script, since `executescript` would commit the transaction first."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
