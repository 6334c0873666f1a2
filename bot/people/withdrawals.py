"""Erasures and refusals of DMs. Each is listed outside the database, so that it stays done."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Final

from bot.leagues.leagues import Leagues
from bot.options.declarations import CALL, HAND_DM, REMINDERS, Setting, Value
from bot.people import personal_data
from bot.puzzles.days import OPEN_FOR
from bot.storage.backups import backup_folder
from bot.storage.erasure_list import add_to_list, merged, read_list
from bot.storage.errors import StorageUnavailable
from bot.storage.models.erased import ERASURE, Withdrawal, fingerprint
from bot.storage.models.people import Person

log = logging.getLogger(__name__)

_ALERTS: Final = "alerts-"
"""Followed by a server's id."""
_WITHOUT_DMS: Final[dict[Setting[Value], Value]] = {HAND_DM: False, CALL: "ping", REMINDERS: 0}
"""Each setting that sends DMs, and its choice that sends none."""


class Withdrawals:
    def __init__(self, leagues: Leagues, second_folder: Path | None) -> None:
        self._leagues, self._store = leagues, leagues.tables.store
        database = self._store.database.path
        self._own_folder = backup_folder(database)
        self._second_folder = second_folder and backup_folder(database, second_folder)
        self._one_at_a_time = asyncio.Lock()
        self.on_erasure: Callable[[], None] = lambda: None

    async def catch_up(self) -> set[Withdrawal]:
        """Apply whatever is listed and not applied, bring the lists up to date, and return all."""
        async with self._one_at_a_time:
            listed = await self._listed()
            await apply(self._leagues, listed)
            await self._write_lists(listed)
            return listed

    async def erase(self, user_id: int) -> None:
        await self._withdraw(user_id, ERASURE)
        log.info("Erased a person.")
        self.on_erasure()

    async def forget_closed_puzzles(self) -> None:
        """Drop erased people's tries once their day is surely over, whatever the calendar says."""
        await self._store.puzzles.forget_erased(self._leagues.tables.uptime.lived - OPEN_FOR)

    async def stop_alerts(self, user_id: int, guild_id: int) -> None:
        if await self._store.watchers.watches(guild_id, user_id):
            await self._withdraw(user_id, f"{_ALERTS}{guild_id}")

    async def note_settings(self, user_id: int, before: Person, after: Person) -> None:
        """List each kind of DM that a change of settings switches off."""
        for setting, silent in _WITHOUT_DMS.items():
            if before[setting] != after[setting] == silent:
                await self._withdraw(user_id, setting.name)

    async def _withdraw(self, user_id: int, kind: str) -> None:
        """List it first, so that the next start finishes whatever a kill cuts short."""
        async with self._one_at_a_time:
            who, listed = fingerprint(user_id), await self._listed()
            last = max((each.number for each in listed if each.fingerprint == who), default=0)
            new = Withdrawal(who, kind, last + 1)
            await self._write_lists({*listed, new})
            await _carry_out(self._leagues, user_id, kind)
            await _note_applied(self._leagues, [new])

    async def _listed(self) -> set[Withdrawal]:
        listed = await self._store.withdrawals.applied()
        listed |= await asyncio.to_thread(read_list, self._own_folder)
        if self._second_folder:
            try:
                listed |= await asyncio.to_thread(read_list, self._second_folder)
            except StorageUnavailable as error:
                log.error("The second copy of the list of erasures is out of reach: %s", error)
        return merged(listed)

    async def _write_lists(self, listed: set[Withdrawal]) -> None:
        database = self._store.database.path
        await asyncio.to_thread(add_to_list, self._own_folder, listed, database)
        if self._second_folder:
            try:
                await asyncio.to_thread(add_to_list, self._second_folder, listed, database)
            except StorageUnavailable as error:
                log.error("The second copy of the list of erasures waits an hour: %s", error)


async def apply(leagues: Leagues, listed: Iterable[Withdrawal]) -> None:
    """Carry out, in one database, those withdrawals that it has not had."""
    store = leagues.tables.store.withdrawals
    applied = await store.applied()
    pending = merged([*listed, *applied]) - applied
    if not pending:
        return
    people = await asyncio.to_thread(by_fingerprint, await store.everyone())
    for each in pending:
        if user_id := people.get(each.fingerprint):
            await _carry_out(leagues, user_id, each.kind)
    await _note_applied(leagues, pending)


def by_fingerprint(user_ids: Iterable[int]) -> dict[str, int]:
    return {fingerprint(user_id): user_id for user_id in user_ids}


async def _carry_out(leagues: Leagues, user_id: int, kind: str) -> None:
    store = leagues.tables.store
    if kind == ERASURE:
        await personal_data.erase(leagues, user_id)
    elif kind.startswith(_ALERTS) and kind.removeprefix(_ALERTS).isdigit():
        await store.watchers.remove(int(kind.removeprefix(_ALERTS)), user_id)
    elif silent := {each.name: value for each, value in _WITHOUT_DMS.items() if each.name == kind}:
        await store.people.store(user_id, **silent)


async def _note_applied(leagues: Leagues, done: Iterable[Withdrawal]) -> None:
    store = leagues.tables.store.withdrawals
    await store.note_applied(merged([*done, *await store.applied()]))
    await store.empty_the_log()
