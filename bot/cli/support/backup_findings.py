"""What `doctor` makes of the backups, beside the database and in the second folder."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from bot.cli.support.findings import Finding, note, ok, problem
from bot.cli.support.host import local_time
from bot.host.ownership import nearest_existing, permission_fault
from bot.host.settings import Settings
from bot.storage.backup_names import DAILY, is_trusted, made_at, position
from bot.storage.backups import backup_folder, backups_in, backups_of, is_own_folder, lost_games
from bot.storage.facts import lived_since
from bot.storage.integrity import has_games, why_unusable
from bot.tables.model.limits import DAY, HOUR

_BACKUP_OVERDUE = 2 * DAY
_COPY_OVERDUE = 2 * HOUR


def backup_findings(settings: Settings, running: bool) -> Iterator[Finding]:
    database, second = settings.database, settings.second_backup_folder
    backups = list(filter(is_trusted, backups_of(database)))
    good = _newest_good(backups)
    if not settings.backups_kept:
        yield note("Backups: TRAKTY_BACKUPS_KEPT is 0, so no daily one is made.")
    if good is None:
        if backups:
            yield problem("Backups: none can be used. Run `trakty backup` now.")
        elif settings.backups_kept:
            yield note("Backups: none yet. The bot makes one on each day that it runs.")
        return
    last = f"Backups: the last good one was made on {local_time(made_at(good))}, {good.name}."
    if running and settings.backups_kept and lived_since(good, database) > _BACKUP_OVERDUE:
        yield problem(f"{last} The next is overdue: run `trakty backup` to see why.")
    else:
        yield ok(last)
    # The checks of the start and of the database report one that is empty or damaged.
    sound = has_games(database) and not why_unusable(database)
    if sound and (loss := lost_games(database, second=second)):
        yield problem(f"Backups: {loss}")


def second_folder_findings(settings: Settings, running: bool) -> Iterator[Finding]:
    if (second := settings.second_backup_folder) is None:
        return
    if fault := _fault_of(second, settings):
        yield problem(f"Second folder: play goes on, and the bot tries each hour. {fault}")
        return
    database, folder = settings.database, backup_folder(settings.database, second)
    good = _newest_good(backups_in(folder))
    due = [x for x in backups_of(database, DAILY) if lived_since(x, database) > _COPY_OVERDUE]
    behind = due and (good is None or position(good) < position(due[0]))
    if running and settings.backups_kept and behind:
        yield problem(
            f"Second folder: {folder} has no sound copy of the latest daily backup. "
            "Run `trakty backup` to see why."
        )
    elif good is None:
        yield note(f"Second folder: no copy in {folder} yet. `trakty backup` makes one now.")
    else:
        yield ok(f"Second folder: its last good copy is of {local_time(made_at(good))}, {good}")
    if second.stat().st_dev == nearest_existing(database).stat().st_dev:
        yield note(
            f"Second folder: {second} is on the database's own disk. Unless it is synced "
            "elsewhere, it is lost with that disk. If it is a mount point, mount its disk."
        )


def _newest_good(backups: list[Path]) -> Path | None:
    return next((file for file in backups if not why_unusable(file)), None)


def _fault_of(second: Path, settings: Settings) -> str | None:
    database, folder = settings.database, backup_folder(settings.database, second)
    if not os.path.isdir(second):  # noqa: PTH112 - Path's raises if the disk fails.
        return f"{second} is missing. Connect or make it, or change TRAKTY_SECOND_BACKUP_FOLDER"
    if is_own_folder(database, second):
        return f"{second} is the database's own folder. Choose one on another disk"
    if fault := permission_fault([folder]):
        return fault
    if shutil.disk_usage(second).free <= (database.stat().st_size if database.exists() else 0):
        return f"{second} is full. Make room"
    return None
