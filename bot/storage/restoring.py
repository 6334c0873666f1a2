"""Putting a backup in the database's place. These calls block."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.storage.backups import BEFORE_RESTORE, backup_path, copy_database
from bot.storage.database import claim
from bot.storage.errors import CannotOpen, StorageUnavailable
from bot.storage.integrity import damage_in
from bot.storage.schema import stored_version

_COMPANIONS = ("-wal", "-shm")


def restore(backup: Path, database: Path, now: float) -> Path | None:
    """Replace the database with a backup, and return where the replaced one is kept, if any."""
    if not backup.is_file():
        raise CannotOpen(f"There is no file {backup}.")
    if database.exists() and backup.samefile(database):
        raise CannotOpen(f"{backup} is the database itself. Name a backup.")
    if damage := damage_in(backup):
        raise CannotOpen(f"{backup} is not a sound database ({damage}). Try an older backup.")
    if not stored_version(backup):
        raise CannotOpen(f"{backup} is empty. Name a backup of Trakty's database.")
    lock = claim(database)
    incoming = database.with_name(f"{database.name}.restoring")
    try:
        copy_database(backup, incoming)
        _mark_restored(incoming, now)
        kept = _set_aside(database, now) if database.exists() else None
        for suffix in _COMPANIONS:  # The old log would otherwise be played into the new file.
            Path(f"{database}{suffix}").unlink(missing_ok=True)
        incoming.replace(database)
    except (OSError, sqlite3.Error) as error:
        raise StorageUnavailable(f"cannot replace {database}: {error}") from error
    finally:
        incoming.unlink(missing_ok=True)
        lock.release()
    return kept


def _mark_restored(path: Path, now: float) -> None:
    """Tells the next start that Discord has seen a later state of the games than this."""
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("INSERT OR REPLACE INTO facts VALUES ('restored', ?)", (str(int(now)),))


def _set_aside(database: Path, now: float) -> Path:
    while (target := backup_path(database, BEFORE_RESTORE, now)).exists():
        now += 1
    try:
        copy_database(database, target)
    except StorageUnavailable:
        # Too damaged for SQLite to copy, which is the usual reason to restore.
        target.parent.mkdir(parents=True, exist_ok=True)
        for suffix in ("", *_COMPANIONS):
            if (part := Path(f"{database}{suffix}")).exists():
                part.replace(f"{target}{suffix}")
    return target
