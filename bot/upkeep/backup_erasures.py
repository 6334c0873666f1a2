"""Taking erased people out of the backups. A backup is rewritten, and none is deleted for it."""

import asyncio
import logging
import shutil
from pathlib import Path
from typing import Final

from bot.leagues.leagues import Leagues
from bot.people import withdrawals
from bot.storage.backup_contents import blank_out, people_in, withdrawals_in
from bot.storage.backup_names import made_at
from bot.storage.backups import backup_folder, copy_database
from bot.storage.database import Database
from bot.storage.errors import CannotOpen, StorageUnavailable
from bot.storage.facts import lived_since
from bot.storage.integrity import damage_in
from bot.storage.models.erased import ERASURE, Withdrawal
from bot.storage.schema import migrations, stored_version
from bot.storage.store import Store
from bot.tables.model.environment import Clock, Randomness
from bot.tables.model.limits import DAY
from bot.tables.services.boxes import Boxes
from bot.tables.services.tables import Tables
from engine.formats.components import default_components

log = logging.getLogger(__name__)

_KEPT_FOR_GOING_BACK: Final = 21 * DAY
"""Rewriting upgrades a backup, so one from before an upgrade is left alone for this long."""
_LEAST_LIVED: Final = 3 * DAY


class _StoppedClock(Clock):
    def __init__(self, moment: float) -> None:
        self._moment = moment

    def now(self) -> float:
        return self._moment


async def erase_from(backup: Path, database: Path, listed: set[Withdrawal], now: float) -> bool:
    """Apply the listed erasures to a backup. Return False if that has to wait."""
    erasures = {each for each in listed if each.kind == ERASURE}
    erasures -= await asyncio.to_thread(withdrawals_in, backup)
    erased = {each.fingerprint for each in erasures}
    if not erased:
        return True
    if await asyncio.to_thread(damage_in, backup):
        for part in backup.parent.glob(f"{backup.name}*"):  # Its log was set aside with it.
            await asyncio.to_thread(blank_out, part, erased)
        return True
    people = await asyncio.to_thread(lambda: withdrawals.by_fingerprint(people_in(backup)))
    if erased.isdisjoint(people):
        return True
    if await asyncio.to_thread(_serves_for_going_back, backup, database, now):
        return False
    await _rewrite(backup, backup_folder(database) / "erasing", listed)
    log.info("Took erased people out of the backup %s", backup)
    return True


def _serves_for_going_back(backup: Path, database: Path, now: float) -> bool:
    if stored_version(backup) == len(migrations()):
        return False
    # The calendar counts, for a bot that is often off, but its word alone is not enough.
    lived = abs(lived_since(backup, database))
    age = max(lived, now - made_at(backup))
    return age < _KEPT_FOR_GOING_BACK or lived < _LEAST_LIVED


async def _rewrite(backup: Path, workplace: Path, listed: set[Withdrawal]) -> None:
    """Erase as the live database does, in a copy which then takes the backup's place."""
    copy = workplace / "copy.db"
    try:
        await asyncio.to_thread(shutil.rmtree, workplace, ignore_errors=True)
        await asyncio.to_thread(copy_database, backup, copy)
        database = await Database.open(copy)
        try:
            store = Store(database)
            # As if at the moment of the backup, so that no clock in it moves.
            clock = _StoppedClock(await store.housekeeping.number("last_seen") or made_at(backup))
            tables = Tables(store, clock, Randomness())
            await tables.open()
            boxes = Boxes(tables.store.boxes, default_components())
            await withdrawals.apply(Leagues(tables, boxes), listed)
            await database.write("VACUUM")
        finally:
            await database.close()
        await asyncio.to_thread(copy_database, copy, backup, checked=True)
    except CannotOpen as error:
        raise StorageUnavailable(str(error)) from error
    finally:
        await asyncio.to_thread(shutil.rmtree, workplace, ignore_errors=True)
