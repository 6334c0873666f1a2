"""Consistent copies of a database that may be in use. These calls block."""

import logging
import os
import re
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from itertools import pairwise
from pathlib import Path
from typing import Final

from bot.storage.errors import StorageUnavailable
from bot.storage.integrity import damage_in, games_only_in, has_games
from bot.storage.schema import connect_read_only

log = logging.getLogger(__name__)

DAILY: Final = "daily"
LAST_GOOD: Final = "last-good"
BEFORE_RESTORE: Final = "before-restore"

_AUTOMATIC: Final = DAILY, LAST_GOOD
_STAMP: Final = "%Y-%m-%d-%H%M%S"


def backup_folder(database: Path, within: Path | None = None) -> Path:
    """Return the folder beside the database, or its namesake `within` another folder."""
    return (within or database.parent) / f"{database.name}.backups"


def backup_path(database: Path, label: str, now: float) -> Path:
    return backup_folder(database) / f"{label}-{datetime.fromtimestamp(now, UTC):{_STAMP}}.db"


def made_at(backup: Path) -> float:
    """Return when a backup was made, by its name if possible: copying resets a file's times."""
    if stamp := re.search(r"\d{4}-\d\d-\d\d-\d{6}", backup.name):
        with suppress(ValueError):
            return datetime.strptime(stamp[0], _STAMP).replace(tzinfo=UTC).timestamp()
    return backup.stat().st_mtime


def is_trusted(backup: Path) -> bool:
    """Whether a backup may stand for the database. What a restore set aside was not wanted."""
    return not backup.name.startswith(BEFORE_RESTORE)


def backups_of(database: Path, *labels: str) -> list[Path]:
    return backups_in(backup_folder(database), *labels)


def all_backups(database: Path, second: Path | None) -> list[Path]:
    """List the backups beside the database, and then those in the second folder."""
    return backups_of(database) + (backups_in(backup_folder(database, second)) if second else [])


def backups_in(folder: Path, *labels: str) -> list[Path]:
    """List the backups, newest first; with any label, unless some are named."""
    try:
        files = [file for file in folder.glob("*.db") if file.name.startswith(labels or "")]
    except OSError:  # As from a network disk that has gone.
        return []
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


def lost_games(
    database: Path, present: Path | None = None, second: Path | None = None
) -> str | None:
    """What to tell the host if the database, or its `present` copy, lacks a backup's games."""
    # What a restore undid is in the copy that it set aside, and is no news to the host.
    holders = [present or database, *backups_of(database, BEFORE_RESTORE)]
    kept = [file for file in all_backups(database, second) if file.name.startswith(_AUTOMATIC)]
    found = games_only_in(kept, but_not_in=holders)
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
    todays = list(folder.glob(f"{DAILY}-{today}-*.db"))
    # One made before the first game, or before a restore on a new machine, guards nothing.
    if not kept or (todays and (any(map(has_games, todays)) or not has_games(database))):
        return
    fresh = backup_path(database, DAILY, now)
    copy_database(database, fresh, checked=True)
    if loss := lost_games(database, fresh):
        log.error("%s", loss)
    _rotate(database, folder, now, kept)


def is_own_folder(database: Path, second: Path) -> bool:
    return backup_folder(database, second).resolve() == backup_folder(database).resolve()


def copy_to_second_folder(backup: Path, database: Path, second: Path) -> Path:
    """Make a checked copy there. A missing folder is not made: it may be an unplugged disk."""
    if not os.path.isdir(second):  # noqa: PTH112 - Path's raises if the disk fails.
        raise StorageUnavailable(f"there is no folder {second}")
    if is_own_folder(database, second):
        raise StorageUnavailable(f"{second} is the database's own folder")
    target = backup_folder(database, second) / backup.name
    copy_database(backup, target, checked=True)
    return target


def keep_second_copy(database: Path, second: Path, now: float, kept: int) -> None:
    """Copy the newest daily backup to the second folder unless it is there, and rotate there."""
    folder, daily = backup_folder(database, second), _daily(backup_folder(database), now)
    if kept and daily and damage_in(folder / daily[0].name):
        copy_to_second_folder(daily[0], database, second)
        _rotate(database, folder, now, kept)


def _daily(folder: Path, now: float) -> list[Path]:
    # One from the future was made with the date set wrong, and counts as the oldest.
    return sorted(backups_in(folder, DAILY), key=lambda file: made_at(file) > now + 1)


def _rotate(database: Path, folder: Path, now: float, kept: int) -> None:
    """Remove a folder's old backups, but keep any that holds games which the later ones lack."""
    daily = _daily(folder, now)
    later = [*daily[:1], *backups_of(database, BEFORE_RESTORE)]
    try:
        for leftover in folder.glob(f"{DAILY}-*.partial*"):
            leftover.unlink()
        for following, old in reversed(list(pairwise(daily[kept - 1 :]))):
            if games_only_in([old], but_not_in={following, *later}):
                old.rename(old.with_name(old.name.replace(DAILY, LAST_GOOD, 1)))
            else:
                old.unlink()
    except OSError as error:
        raise StorageUnavailable(f"cannot remove an old backup: {error}") from error
