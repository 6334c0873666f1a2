"""What `doctor` makes of the backups, beside the database and in the second folder."""

import os
import shutil
import time
from collections.abc import Iterator
from pathlib import Path

from bot.cli.support.findings import Finding, note, ok, problem
from bot.cli.support.host import local_time
from bot.disks import why_wiped
from bot.settings import Settings
from bot.storage.backups import (
    DAILY,
    backup_folder,
    backups_in,
    backups_of,
    is_own_folder,
    is_trusted,
    lost_games,
    made_at,
)
from bot.storage.integrity import damage_in
from bot.tables.model.limits import DAY, HOUR

_BACKUP_OVERDUE = 2 * DAY
_COPY_OVERDUE = 2 * HOUR


def backup_findings(settings: Settings, running: bool) -> Iterator[Finding]:
    backups = list(filter(is_trusted, backups_of(settings.database)))
    good = next((file for file in backups if not damage_in(file)), None)
    if not settings.backups_kept:
        yield note("Backups: TRAKTY_BACKUPS_KEPT is 0, so no daily one is made.")
    if good is None:
        if backups:
            yield problem("Backups: every one is damaged. Run `trakty backup` now.")
        elif settings.backups_kept:
            yield note("Backups: none yet. The bot makes one on each day that it runs.")
        return
    last = f"Backups: the last good one was made on {local_time(made_at(good))}, {good.name}."
    if running and settings.backups_kept and time.time() - made_at(good) > _BACKUP_OVERDUE:
        yield problem(f"{last} The next is overdue: run `trakty backup` to see why.")
    else:
        yield ok(last)
    database, second = settings.database, settings.second_backup_folder
    if not damage_in(database) and (loss := lost_games(database, second=second)):
        yield problem(f"Backups: {loss}")


def second_folder_findings(settings: Settings, running: bool) -> Iterator[Finding]:
    if (second := settings.second_backup_folder) is None:
        return
    if fault := _fault_of(second, settings):
        yield problem(f"Second folder: {fault}. Play goes on, and the bot tries each hour.")
        return
    folder = backup_folder(settings.database, second)
    good = next((file for file in backups_in(folder) if not damage_in(file)), None)
    due = [
        made_at(file)
        for file in backups_of(settings.database, DAILY)
        if made_at(file) < time.time() - _COPY_OVERDUE
    ]
    if running and settings.backups_kept and due and (good is None or made_at(good) < due[0]):
        yield problem(
            f"Second folder: {folder} has no sound copy of the latest daily backup. "
            "Run `trakty backup` to see why."
        )
    elif good is None:
        yield note(f"Second folder: no copy in {folder} yet. `trakty backup` makes one now.")
    else:
        yield ok(f"Second folder: its last good copy is of {local_time(made_at(good))}, {good}")


def _fault_of(second: Path, settings: Settings) -> str | None:
    database, folder = settings.database, backup_folder(settings.database, second)
    if not os.path.isdir(second):  # noqa: PTH112 - Path's raises if the disk fails.
        return f"{second} is missing. Connect or make it, or change TRAKTY_SECOND_BACKUP_FOLDER"
    if is_own_folder(database, second):
        return f"{second} is the database's own folder. Choose one on another disk"
    if not os.access(folder if folder.exists() else second, os.W_OK):
        return f"the bot may not write to {second}. Allow it"
    if shutil.disk_usage(second).free <= (database.stat().st_size if database.exists() else 0):
        return f"{second} is full. Make room"
    return None if settings.allow_temporary_disk else why_wiped(folder)
