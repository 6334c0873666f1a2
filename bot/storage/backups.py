"""Consistent copies of a database that may be in use. These calls block."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from bot.storage.errors import StorageUnavailable
from bot.storage.schema import connect_read_only


def backup_folder(database: Path) -> Path:
    return database.with_name(f"{database.name}.backups")


def backup_path(database: Path, label: str, now: float) -> Path:
    stamp = datetime.fromtimestamp(now, UTC).strftime("%Y-%m-%d-%H%M%S")
    return backup_folder(database) / f"{label}-{stamp}.db"


def copy_database(source: Path, target: Path) -> None:
    """Write a whole copy under its final name, or nothing."""
    partial = target.with_name(f"{target.name}.partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.unlink(missing_ok=True)
            partial.touch(mode=0o600)  # It holds every hand.
            with (
                closing(connect_read_only(source)) as live,
                closing(sqlite3.connect(partial)) as copy,
            ):
                live.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except (sqlite3.Error, OSError) as error:
        raise StorageUnavailable(f"cannot copy {source} to {target}: {error}") from error


def keep_daily_backup(database: Path, now: float, kept: int) -> None:
    """Make today's backup unless there is one, and drop all but the newest `kept`."""
    if not kept:
        return
    folder = backup_folder(database)
    today = datetime.fromtimestamp(now, UTC).date()
    if not any(folder.glob(f"daily-{today}-*.db")):
        copy_database(database, backup_path(database, "daily", now))
    for old in [*sorted(folder.glob("daily-*.db"))[:-kept], *folder.glob("daily-*.partial*")]:
        old.unlink(missing_ok=True)
