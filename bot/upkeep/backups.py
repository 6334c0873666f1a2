"""Keeping the backups: the daily one, its second copy, and no erased person in any."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.people.withdrawals import Withdrawals
from bot.storage.backup_contents import games_in
from bot.storage.backups import all_backups, keep_daily_backup, keep_second_copy
from bot.storage.errors import CannotOpen, StorageUnavailable
from bot.tables.services.tables import Tables
from bot.tasks.background import Background
from bot.upkeep.backup_erasures import erase_from

log = logging.getLogger(__name__)


class Backups:
    def __init__(
        self, tables: Tables, withdrawals: Withdrawals, kept: int, second_folder: Path | None
    ) -> None:
        self._tables, self._withdrawals = tables, withdrawals
        self._database, self._second, self._kept = tables.store.database.path, second_folder, kept
        self._one_at_a_time = asyncio.Lock()
        self._cleared: dict[Path, int] = {}
        """By backup: a hash of the list that it was last cleared by."""
        self._background = Background[str]("Erasing from", lambda _: self.erase_from_all())
        withdrawals.on_erasure = lambda: self._background.wake("the backups")

    async def close(self) -> None:
        await self._background.close()

    async def keep_up(self) -> None:
        await self.erase_from_all()
        database, now = self._database, self._tables.now()
        async with self._one_at_a_time:
            with _next_hour("The daily backup"):
                await asyncio.to_thread(keep_daily_backup, database, now, self._kept, self._second)
                await self._forget_deleted_games()
            if self._second:
                with _next_hour("The second copy of the backup"):
                    await asyncio.to_thread(keep_second_copy, database, self._second, self._kept)

    async def erase_from_all(self) -> bool:
        """Take the erased people out of the backups. Return whether none of that has to wait."""
        async with self._one_at_a_time:
            with _next_hour("Applying the list of erasures"):
                listed, backups = await self._withdrawals.catch_up(), await self._all()
                version = hash(frozenset(listed))
                for backup in (each for each in backups if self._cleared.get(each) != version):
                    with _next_hour(f"Erasing people from {backup}"):
                        if await erase_from(backup, self._database, listed, self._tables.now()):
                            self._cleared[backup] = version
                return all(self._cleared.get(each) == version for each in backups)
            return False

    async def _forget_deleted_games(self) -> None:
        """Drop the note of a deleted game once no backup has that game."""
        games = self._tables.store.games
        deleted = set(await games.deleted())
        if deleted and (self._second is None or await asyncio.to_thread(self._second.is_dir)):
            for backup in await self._all():
                deleted -= await asyncio.to_thread(games_in, backup)
            await games.forget_deleted(list(deleted))

    async def _all(self) -> list[Path]:
        return await asyncio.to_thread(all_backups, self._database, self._second)


@contextmanager
def _next_hour(work: str) -> Iterator[None]:
    try:
        yield
    except (StorageUnavailable, CannotOpen, OSError) as error:
        log.error("%s waits for the next hour: %s", work, error)
