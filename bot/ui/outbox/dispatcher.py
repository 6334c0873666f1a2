"""Emptying the outbox: in order within a lane, with no lane waiting for another."""

import asyncio
import logging
from contextlib import suppress
from itertools import count
from typing import Final

import discord

from bot.background import Background, pause_after
from bot.runtime import Runtime
from bot.storage.errors import StorageUnavailable
from bot.storage.models.subjects import Lane, SubjectCommit
from bot.storage.stores.games import GAME, Commit
from bot.storage.stores.outbox import Owed
from bot.tables.model import limits
from bot.tables.model.refusals import Refusal
from bot.tables.operations import control
from bot.ui import to_discord
from bot.ui.outbox.delivery import Delivery, deliver
from bot.ui.outbox.sender import NO_PERMISSION, Sender

log = logging.getLogger(__name__)

_CHANNEL_GONE: Final = (10003, 10004)
_CHANNEL_SHUT: Final = (50001, NO_PERMISSION, 50083, 160005, 50008)
_NONCE_LASTS: Final = limits.MINUTE
"""Discord says "a few minutes"."""


class Dispatcher:
    def __init__(self, client: discord.Client, runtime: Runtime) -> None:
        self._runtime = runtime
        self._outbox = runtime.store.outbox
        self._sender = Sender(client, runtime.painter, runtime.config.requests_per_second)
        self._background = Background("Delivery to", self._drain)
        self._shut: dict[Lane, int] = {}
        """Channels that refuse the bot, with their servers. They wait for a reason to try again."""
        self._started_at = runtime.tables.now()
        runtime.store.listeners.append(self._on_commit)
        runtime.hourly.append(self.retry)

    async def resume(self) -> None:
        for lane in await self._outbox.lanes():
            self._background.wake(lane)

    async def close(self) -> None:
        await self._background.close()

    def retry(self, guild_id: int | None = None, channel_id: int | None = None) -> None:
        """Permissions may have changed there."""
        for lane, guild in list(self._shut.items()):
            if guild_id in (None, guild) and channel_id in (None, lane.address):
                del self._shut[lane]
                self._background.wake(lane)

    def _on_commit(self, commit: SubjectCommit) -> None:
        if isinstance(commit, Commit):
            table, before = commit.table, commit.before
            if before is None or (before.channel_id, before.open) != (table.channel_id, table.open):
                self.retry(channel_id=table.channel_id)
        for lane, _ in commit.posts:
            self._background.wake(lane)

    async def _drain(self, lane: Lane) -> None:
        while lane not in self._shut and (owed := await self._outbox.first(lane)):
            if await self._deliver(lane, owed):
                await self._forget(owed)

    async def _forget(self, owed: Owed) -> None:
        """Until it works: going back to the row would send its message again."""
        for failures in count():
            with suppress(StorageUnavailable):
                await self._outbox.remove(owed)
                return
            await asyncio.sleep(pause_after(failures))

    async def _deliver(self, lane: Lane, owed: Owed) -> bool:
        """Whether the row is done with."""
        for failures in count():
            tried_before = failures or owed.created_at <= self._started_at
            nonce_may_be_forgotten = self._runtime.tables.now() - owed.created_at > _NONCE_LASTS
            try:
                doubt = bool(tried_before) and nonce_may_be_forgotten
                await self._send(Delivery(self._runtime, self._sender, lane, owed, doubt))
                return True
            except StorageUnavailable:
                raise
            except Exception as error:
                problem = _describe(error)
                if not to_discord.is_temporary(error):
                    with suppress(Refusal):  # The game has just been deleted.
                        return await self._give_up(lane, owed, error)
                    return True
            if not failures:
                log.warning("%s: a message is delayed by %s", owed.subject, problem)
                with suppress(StorageUnavailable):
                    await self._outbox.note_error(owed, problem)
            await asyncio.sleep(pause_after(failures))
            if (first := await self._outbox.first(lane)) is None or first.id != owed.id:
                break  # The game has moved, or the person has been erased.
        return False

    async def _send(self, delivery: Delivery) -> None:
        if await deliver(delivery) and delivery.owed.subject.kind == GAME:
            table = (await delivery.game()).table
            if table.blocked and table.channel_id == delivery.lane.address:
                async with delivery.tables.edit(table.id) as change:
                    control.unblock(change)

    async def _give_up(self, lane: Lane, owed: Owed, error: Exception) -> bool:
        code = error.code if isinstance(error, discord.HTTPException) else None
        if isinstance(error, Refusal):
            log.warning("%s: a message is dropped (%s)", owed.subject, error.reason)
            return True
        if lane.direct or owed.subject.kind != GAME or code not in (*_CHANNEL_GONE, *_CHANNEL_SHUT):
            log.error("%s: a message is dropped", owed.subject, exc_info=error)
            return True
        table = (await self._runtime.tables.load(owed.subject.id)).table
        result_can_wait = (
            table.status == "finished"
            and code in _CHANNEL_SHUT
            and self._runtime.tables.now() - owed.created_at < limits.ABANDONED_AFTER
        )
        if table.channel_id != lane.address:
            return (first := await self._outbox.first(lane)) is not None and first.id == owed.id
        if not (table.open or result_can_wait):
            return True
        if table.open and not table.blocked:
            log.warning("game %s: its channel refuses the bot (%s)", table.id, _describe(error))
            async with self._runtime.tables.edit(table.id) as change:
                if change.table.channel_id == lane.address:
                    control.block(change)
        await self._outbox.note_error(owed, _describe(error))
        self._shut[lane] = table.guild_id
        return False


def _describe(error: Exception) -> str:
    """With no URL in it, since one may hold a token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, Discord code {error.code}"
    return type(error).__name__
