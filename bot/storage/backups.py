"""Consistent copies of a database that may be in use. These calls block."""

import logging
import os
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.host.ownership import permission_fault
from bot.host.writing import make_folder, make_private_file, replace_durably
from bot.storage.backup_names import (
    BEFORE_RESTORE,
    DAILY,
    LAST_GOOD,
    backup_name,
    made_at,
    newest_first,
    number_of,
)
from bot.storage.errors import StorageUnavailable
from bot.storage.facts import (
    BACKUP_NUMBER,
    FRESH_START,
    lived_since,
    store_numbers,
    stored_number,
)
from bot.storage.integrity import damage_in, games_only_in, has_games
from bot.storage.rotation import DAY, rotate
from bot.storage.schema import DURABLY, connect_read_only

log = logging.getLogger(__name__)


def backup_folder(database: Path, within: Path | None = None) -> Path:
    """Return the folder beside the database, or its namesake `within` another folder."""
    return (within or database.parent) / f"{database.name}.backups"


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
    return newest_first(sorted(files, reverse=True))


def highest_number(database: Path, second: Path | None, elsewhere: Path | None = None) -> int:
    """Return the highest number that a backup is known to have, there or in another folder."""
    backups = all_backups(database, second) + (backups_in(elsewhere) if elsewhere else [])
    return max([stored_number(database, BACKUP_NUMBER) or 0, *map(number_of, backups)])


def make_backup(
    database: Path,
    label: str,
    now: float,
    second: Path | None = None,
    *,
    folder: Path | None = None,
    name: str | None = None,
    checked: bool = True,
) -> Path:
    """Copy the database under the next number: by default into its own folder of backups."""
    number = highest_number(database, second, folder) + 1
    target = (folder or backup_folder(database)) / (name or backup_name(label, now, number))
    copy_database(database, target, checked=checked, facts={BACKUP_NUMBER: number})
    return target


def copy_database(
    source: Path,
    target: Path,
    *,
    checked: bool = False,
    facts: dict[str, int] | None = None,
    like: Path | None = None,
) -> None:
    """Write a whole copy under its final name, or nothing. A `checked` copy is also sound."""
    partial = target.with_name(f"{target.name}.partial")
    try:
        make_folder(target.parent, like or source)
        try:
            partial.unlink(missing_ok=True)
            make_private_file(partial, like or source)  # It holds every hand.
            with (
                closing(connect_read_only(source)) as live,
                closing(sqlite3.connect(partial)) as copy,
            ):
                copy.executescript(DURABLY)
                live.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            if checked and (damage := damage_in(partial)):
                raise StorageUnavailable(
                    f"the copy of {source} is damaged ({damage}). The older backups are kept. "
                    "Run `trakty doctor`."
                )
            if facts:
                store_numbers(partial, facts)
            replace_durably(partial, target)
        finally:
            partial.unlink(missing_ok=True)
    except (sqlite3.Error, OSError) as error:
        cause = permission_fault([source], os.R_OK) or permission_fault([partial]) or error
        raise StorageUnavailable(f"cannot copy {source} to {target}: {cause}") from error


def wanted_backups(database: Path, second: Path | None) -> list[Path]:
    """List the backups, but for those that a fresh start left behind."""
    left, backups = stored_number(database, FRESH_START), all_backups(database, second)
    return [file for file in backups if left is None or number_of(file) > left]


def lost_games(
    database: Path, present: Path | None = None, second: Path | None = None
) -> str | None:
    """What to tell the host if the database, or its `present` copy, lacks a backup's games."""
    # What a restore undid is in the copy that it set aside, and is no news to the host.
    holders = [present or database, *backups_of(database, BEFORE_RESTORE)]
    kept = [x for x in wanted_backups(database, second) if x.name.startswith((DAILY, LAST_GOOD))]
    found = games_only_in(newest_first(kept), but_not_in=holders)
    if not found:
        return None
    best = max(found, key=found.__getitem__)
    return (
        f"{best.name} holds games that are missing or garbled in the database: {found[best]}. "
        "The last backup that has them is never rotated out. To go back to it, stop the bot and "
        f"run `trakty restore {best.name}`. If they are not wanted, delete the older backups in "
        f"{best.parent}"
    )


def keep_daily_backup(database: Path, now: float, kept: int, second: Path | None = None) -> None:
    """Make today's backup unless there is one. Only a new and sound one rotates others out."""
    todays = [
        file
        for file in backups_of(database, DAILY)
        # The date may stand still, as on a machine that has no clock of its own.
        if made_at(file) // DAY == now // DAY and lived_since(file, database) < DAY
    ]
    # One made before the first game, or before a restore on a new machine, guards nothing.
    if not kept or (todays and (any(map(has_games, todays)) or not has_games(database))):
        return
    fresh = make_backup(database, DAILY, now, second)
    if loss := lost_games(database, fresh):
        log.error("%s", loss)
    _rotate(database, fresh.parent, kept)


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


def keep_second_copy(database: Path, second: Path, kept: int) -> None:
    """Copy the newest daily backup to the second folder unless it is there, and rotate there."""
    folder, daily = backup_folder(database, second), backups_of(database, DAILY)
    if not kept or not daily:
        return
    copy = folder / daily[0].name
    if not os.path.exists(copy) or damage_in(copy):  # noqa: PTH110 - as above.
        copy_to_second_folder(daily[0], database, second)
        _rotate(database, folder, kept)


def _rotate(database: Path, folder: Path, kept: int) -> None:
    try:
        for leftover in folder.glob(f"{DAILY}-*.partial*"):
            leftover.unlink()
        rotate(backups_in(folder, DAILY), database, kept, backups_of(database, BEFORE_RESTORE))
    except OSError as error:
        raise StorageUnavailable(f"cannot remove an old backup: {error}") from error
