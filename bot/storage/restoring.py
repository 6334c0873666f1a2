"""Putting a backup in the database's place, or choosing to do without. These calls block."""

import asyncio
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from bot.host.writing import make_folder, move_file, replace_durably
from bot.storage.backup_names import BEFORE_RESTORE, backup_name, number_of
from bot.storage.backups import backup_folder, copy_database, highest_number, make_backup
from bot.storage.database import Database, claim
from bot.storage.errors import CannotOpen, StorageUnavailable
from bot.storage.facts import BACKUP_NUMBER, FRESH_START, store_numbers
from bot.storage.integrity import damage_in
from bot.storage.schema import COMPANIONS, stored_version


def restore(backup: Path, database: Path, now: float, second: Path | None = None) -> Path | None:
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
    real = database.resolve()  # A link stays one, and SQLite's log is beside what it leads to.
    incoming = real.with_name(f"{real.name}.restoring")
    try:
        highest = max(highest_number(database, second, backup.parent), number_of(backup))
        # `restored` tells the next start that Discord has seen a later state of the games.
        facts = {"restored": int(now), BACKUP_NUMBER: highest}
        copy_database(backup, incoming, facts=facts, like=real)
        kept = _set_aside(database, now, second) if real.exists() else None
        for suffix in COMPANIONS:  # The old log would otherwise be played into the new file.
            Path(f"{real}{suffix}").unlink(missing_ok=True)
        replace_durably(incoming, real)
    except OSError as error:
        raise StorageUnavailable(f"cannot replace {database}: {error}") from error
    finally:
        incoming.unlink(missing_ok=True)
        lock.release()
    return kept


def _set_aside(database: Path, now: float, second: Path | None) -> Path:
    try:
        target = make_backup(database, BEFORE_RESTORE, now, second, checked=False)
    except StorageUnavailable:
        # Too damaged for SQLite to copy, which is the usual reason to restore.
        name = backup_name(BEFORE_RESTORE, now, highest_number(database, second) + 1)
        target, real = backup_folder(database) / name, database.resolve()
        make_folder(target.parent, like=real)
        for suffix in ("", *COMPANIONS):
            if (part := Path(f"{real}{suffix}")).exists():
                move_file(part, Path(f"{target}{suffix}"))
    else:
        # Its log is deleted next, and it must be whole if the replacing then fails.
        with suppress(sqlite3.Error), closing(sqlite3.connect(database)) as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return target


def start_fresh(database: Path, second: Path | None) -> None:
    """Note in the database that the games in the present backups are left behind on purpose."""

    async def create() -> None:
        await (await Database.open(database)).close()

    asyncio.run(create())
    highest = highest_number(database, second)
    try:
        store_numbers(database, {FRESH_START: highest, BACKUP_NUMBER: highest})
    except sqlite3.Error as error:
        raise StorageUnavailable(f"cannot write to {database}: {error}") from error
