"""The connections, and the one way to write."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from pathlib import Path
from typing import Any, Final, Self

import aiosqlite
from filelock import FileLock, Timeout

from bot.host.ownership import give_to_folder_owner
from bot.host.writing import make_folder, make_private_file
from bot.storage.backups import make_backup
from bot.storage.errors import CannotOpen, StorageUnavailable
from bot.storage.schema import (
    DURABLY,
    lock_file,
    migrate,
    migrations,
    read_text,
    stored_version,
    why_denied,
)

log = logging.getLogger(__name__)

LOCK_TIMEOUT: Final = 1.5
"""Seconds that a write waits for a locked database, so that the player hears within Discord's 3."""
SYNCHRONOUS: Final = "FULL"
"""A commit is on the disk before a player is told of it."""
_RETRY_PAUSE: Final = 0.05


def claim(path: Path) -> FileLock:
    """Become the database's only owner. The system drops the claim if the process dies."""
    if fault := why_denied(path):
        raise CannotOpen(fault)
    file = lock_file(path)
    lock = FileLock(file, thread_local=False)
    try:
        make_folder(file.parent)
        lock.acquire(timeout=0)
        give_to_folder_owner(file, like=path)
    except Timeout:
        raise CannotOpen(
            f"Another Trakty is already using {path}. Stop it first, or set another TRAKTY_DB."
        ) from None
    except OSError as error:
        raise CannotOpen(f"Cannot write beside {path} ({error}). Check TRAKTY_DB.") from error
    return lock


def _prepare(path: Path) -> int:
    """Check the file and back it up if it is about to be migrated. Returns its version."""
    version = stored_version(path)
    if 0 < version < len(migrations()):
        label = f"before-version-{len(migrations())}"
        target = make_backup(path, label, time.time(), checked=False)
        log.info("Upgrading the database. A copy from before is at %s", target)
    if not path.exists():
        # It holds every hand. SQLite gives its log the same mode and owner.
        make_private_file(path.resolve())
    return version


class Database:
    """One writer, one transaction at a time, and readers that see only what is committed."""

    def __init__(
        self,
        path: Path,
        writer: aiosqlite.Connection,
        reader: aiosqlite.Connection,
        direct_reader: sqlite3.Connection,
        resources: AsyncExitStack,
    ) -> None:
        self.path = path
        self._writer = writer
        self._reader = reader
        self._direct_reader = direct_reader
        self._resources = resources
        self._write_lock = asyncio.Lock()
        self.watchers: list[Callable[[bool], None]] = []
        """Told after each write whether it worked."""

    @classmethod
    async def open(cls, path: Path) -> Self:
        async with AsyncExitStack() as resources:
            resources.callback(claim(path).release)
            try:
                version = await asyncio.to_thread(_prepare, path)
                # First, since an open connection would go on believing in the old tables.
                if version < len(migrations()):
                    await asyncio.to_thread(migrate, path, version)
                writer = await resources.enter_async_context(
                    aiosqlite.connect(path, isolation_level=None)
                )
                await writer.executescript(
                    f"{DURABLY} PRAGMA synchronous = {SYNCHRONOUS}; PRAGMA journal_mode = WAL;"
                    "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
                )
                writer.text_factory = read_text
                # Waiting happens in `_writing`, against each caller's own deadline.
                await writer.executescript("PRAGMA busy_timeout = 0;")
                reader = await resources.enter_async_context(
                    aiosqlite.connect(path, isolation_level=None, timeout=0.5)
                )
                direct_reader = resources.enter_context(
                    closing(sqlite3.connect(path, isolation_level=None, timeout=0))
                )
                reader.text_factory = direct_reader.text_factory = read_text
            except (sqlite3.Error, OSError, StorageUnavailable) as error:
                raise CannotOpen(
                    f"Cannot open {path} ({error}). Check that the disk has room, that you may "
                    "write there and that no other program holds the file."
                ) from error
            return cls(path, writer, reader, direct_reader, resources.pop_all())

    async def close(self) -> None:
        async with self._write_lock:
            await self._resources.aclose()

    async def rows(self, sql: str, *values: object) -> Sequence[Any]:
        try:
            return list(await self._reader.execute_fetchall(sql, values))
        except sqlite3.Error as error:
            raise StorageUnavailable(str(error)) from error

    async def look_up(self, sql: str, *values: object) -> Sequence[Any]:
        """Read a few rows by key, on the event loop: a trip to a thread costs more than that."""
        await asyncio.sleep(0)  # A loop of these must not shut out other tasks.
        try:
            return self._direct_reader.execute(sql, values).fetchall()
        except sqlite3.Error:  # The thread can wait for a lock, and reports any other fault.
            return await self.rows(sql, *values)

    async def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in await self.rows(sql, *values)]

    async def value(self, sql: str, *values: object) -> Any:
        return next(iter(await self.column(sql, *values)), None)

    async def write(self, sql: str, *values: object, deadline: float | None = None) -> None:
        """Run and commit one statement. Sparing it BEGIN and COMMIT keeps the queue short."""
        async with self._writing(sql, values, deadline):
            pass

    @asynccontextmanager
    async def transaction(
        self, deadline: float | None = None
    ) -> AsyncIterator[aiosqlite.Connection]:
        """Commit all of the block or none of it. `deadline` is on the event loop's clock."""
        async with self._writing("BEGIN IMMEDIATE", (), deadline):
            yield self._writer
            await self._writer.commit()

    @asynccontextmanager
    async def _writing(
        self, first: str, values: Sequence[object], deadline: float | None
    ) -> AsyncIterator[None]:
        if deadline is None:
            deadline = asyncio.get_running_loop().time() + LOCK_TIMEOUT
        async with self._write_lock:
            try:
                try:
                    await self._once_unlocked(first, values, deadline)
                    yield
                except BaseException:
                    await self._writer.rollback()
                    raise
            except sqlite3.Error as error:
                self._tell_watchers(worked=False)
                raise StorageUnavailable(str(error)) from error
            self._tell_watchers(worked=True)

    def _tell_watchers(self, *, worked: bool) -> None:
        for watcher in self.watchers:
            watcher(worked)

    async def _once_unlocked(self, sql: str, values: Sequence[object], deadline: float) -> None:
        while True:
            try:
                await self._writer.execute(sql, values)
            except sqlite3.OperationalError as error:
                locked = error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
                if not locked or asyncio.get_running_loop().time() >= deadline:
                    raise
                await asyncio.sleep(_RETRY_PAUSE)
            else:
                return
