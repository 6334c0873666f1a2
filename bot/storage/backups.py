"""Consistent copies of a database that may be in use. These calls block."""

import logging
import re
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from itertools import pairwise
from pathlib import Path
from typing import Final

from bot.storage.errors import StorageUnavailable
from bot.storage.integrity import damage_in, games_only_in
from bot.storage.schema import connect_read_only

log = logging.getLogger(__name__)

DAILY: Final = "daily"
LAST_GOOD: Final = "last-good"
BEFORE_RESTORE: Final = "before-restore"

_STAMP: Final = "%Y-%m-%d-%H%M%S"


def backup_folder(database: Path) -> Path:
    return database.with_name(f"{database.name}.backups")


def backup_path(database: Path, label: str, now: float) -> Path:
    return backup_folder(database) / f"{label}-{datetime.fromtimestamp(now, UTC):{_STAMP}}.db"


def made_at(backup: Path) -> float:
    """Return when a backup was made, by its name if possible: copying resets a file's times."""
    if stamp := re.search(r"\d{4}-\d\d-\d\d-\d{6}", backup.name):
        with suppress(ValueError):
            return datetime.strptime(stamp[0], _STAMP).replace(tzinfo=UTC).timestamp()
    return backup.stat().st_mtime


def backups_of(database: Path, *labels: str) -> list[Path]:
    """List the backups, newest first; with any label, unless some are named."""
    files = [
        file for file in backup_folder(database).glob("*.db") if file.name.startswith(labels or "")
    ]
    return sorted(files, key=lambda file: (made_at(file), file.name), reverse=True)


def copy_database(source: Path, target: Path, *, checked: bool = False) -> None:
    """Write a whole copy under its final name, or nothing. A `checked` copy is also sound."""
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
            if checked and (damage := damage_in(partial)):
                raise StorageUnavailable(
                    f"the copy of {source} is damaged ({damage}). The older backups are kept. "
                    "Run `trakty doctor`."
                )
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except (sqlite3.Error, OSError) as error:
        raise StorageUnavailable(f"cannot copy {source} to {target}: {error}") from error


def lost_games(database: Path, present: Path | None = None) -> str | None:
    """What to tell the host if the database, or its `present` copy, lacks a backup's games."""
    # What a restore undid is in the copy that it set aside, and is no news to the host.
    holders = [present or database, *backups_of(database, BEFORE_RESTORE)]
    found = games_only_in(backups_of(database, DAILY, LAST_GOOD), but_not_in=holders)
    if not found:
        return None
    best = max(found, key=found.__getitem__)
    return (
        f"{best.name} holds games that are missing or garbled in the database: {found[best]}. "
        "The last backup that has them is never rotated out. To go back to it, stop the bot and "
        f"run `trakty restore {best.name}`. If they are not wanted, delete the older backups in "
        f"{best.parent}"
    )


def keep_daily_backup(database: Path, now: float, kept: int) -> None:
    """Make today's backup unless there is one. Only a new and sound one rotates others out."""
    folder, today = backup_folder(database), datetime.fromtimestamp(now, UTC).date()
    if not kept or any(folder.glob(f"{DAILY}-{today}-*.db")):
        return
    fresh = backup_path(database, DAILY, now)
    copy_database(database, fresh, checked=True)
    if loss := lost_games(database, fresh):
        log.error("%s", loss)
    try:
        for leftover in folder.glob(f"{DAILY}-*.partial*"):
            leftover.unlink()
        _rotate(database, now, kept)
    except OSError as error:
        raise StorageUnavailable(f"cannot remove an old backup: {error}") from error


def _rotate(database: Path, now: float, kept: int) -> None:
    """Remove old backups, but keep any that holds games which the later ones lack."""
    # One from the future was made with the date set wrong, and counts as the oldest.
    daily = sorted(backups_of(database, DAILY), key=lambda file: made_at(file) > now + 1)
    later = [daily[0], *backups_of(database, BEFORE_RESTORE)]
    for following, old in reversed(list(pairwise(daily[kept - 1 :]))):
        if games_only_in([old], but_not_in={following, *later}):
            old.rename(old.with_name(old.name.replace(DAILY, LAST_GOOD, 1)))
        else:
            old.unlink()
