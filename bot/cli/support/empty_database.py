"""A database with no games beside backups that have some, and what the host has chosen to do.

Each of the two settings names a backup, so one that is left set says nothing about a later loss.
"""

import os
from pathlib import Path
from typing import NamedTuple

from bot.host.ownership import permission_fault
from bot.host.settings import Settings
from bot.storage.backup_names import BEFORE_RESTORE, is_trusted, newest_first
from bot.storage.backups import backup_folder, backups_of, wanted_backups
from bot.storage.errors import CannotOpen
from bot.storage.facts import lived_since
from bot.storage.integrity import games_only_in, has_games
from bot.storage.latest import Choice, latest
from bot.storage.schema import stored_version
from bot.tables.model.limits import DAY, SERVER_GRACE


class EmptyDatabase(NamedTuple):
    offer: Choice
    newest: Path
    """The newest backup that has games."""
    restores: bool
    starts_fresh: bool


def empty_database(settings: Settings) -> EmptyDatabase | None:
    """Return ``None`` if no game is missing. Raise `CannotOpen` if that cannot be known."""
    database, second = settings.database, settings.second_backup_folder
    if has_games(database):
        return None
    backups = [
        file
        for file in newest_first(wanted_backups(database, second))
        # In that time, every server of a backup can have left and had its games deleted.
        if lived_since(file, database) < SERVER_GRACE - DAY
    ]
    folders = [backup_folder(database, place) for place in (None, second)]
    if fault := permission_fault(filter(os.path.exists, (*folders, *backups)), os.R_OK):
        raise CannotOpen(f"{database} has no games, and its backups cannot be read. {fault}")
    # Whoever restored a backup with no games meant to set the others aside.
    holders = [database, *backups_of(database, BEFORE_RESTORE)] if stored_version(database) else []
    found = list(games_only_in(backups, but_not_in=holders))
    if not found:
        return None
    try:
        offer = latest(found)
    except CannotOpen:  # Only a damaged one has them, or one that a restore set aside.
        offer = Choice(next(filter(is_trusted, found), found[0]))
    return EmptyDatabase(
        offer,
        found[0],
        restores=_names(settings.restore_from, offer.file),
        starts_fresh=_names(settings.start_fresh, found[0]),
    )


def _names(value: str | None, backup: Path) -> bool:
    return value in (backup.name, backup.stem)
