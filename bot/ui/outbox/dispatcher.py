"""Emptying the outbox: in order within a lane, with no lane waiting for another."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Final

import discord

from bot.background import Background, pause_after
from bot.runtime import Runtime
from bot.storage.errors import StorageUnavailable
from bot.storage.models.subjects import Lane, Post, SubjectCommit
from bot.storage.stores.games import Commit
from bot.storage.stores.outbox import Owed
from bot.tables.model.refusals import Refusal
from bot.ui import failures
from bot.ui.gate import CAN_WAIT
from bot.ui.outbox import outcomes
from bot.ui.outbox.delivery import Delivery, Readable, read
from bot.ui.outbox.holds import Holds
from bot.ui.outbox.sender import Sender

log = logging.getLogger(__name__)

_TRIES_FOR_AN_EXTRA: Final = 4


class Dispatcher:
    def __init__(self, client: discord.Client, runtime: Runtime) -> None:
        self._runtime = runtime
        self._outbox = runtime.store.outbox
        self._sender = Sender(client, runtime.painter)
        self._lanes = Background("Delivery to", self._drain)
        self._asides = Background("Extras for", self._drain_extras)
        self._extras: dict[Lane, dict[int, tuple[Owed, Readable]]] = {}
        self._holds = Holds(runtime.config.clock, self._lanes.wake)
        self._started_at = runtime.tables.now()
        runtime.store.listeners.append(self._on_commit)

    async def resume(self) -> None:
        for lane in await self._outbox.lanes():
            self._lanes.wake(lane)

    async def close(self) -> None:
        await asyncio.gather(self._lanes.close(), self._asides.close())

    def retry(self, guild_id: int | None = None, channel_id: int | None = None) -> None:
        """Permissions may have changed there."""
        self._holds.release(guild_id, channel_id)

    def _on_commit(self, commit: SubjectCommit) -> None:
        if isinstance(commit, Commit):
            table, before = commit.table, commit.before
            if before is None or (before.channel_id, before.open) != (table.channel_id, table.open):
                self.retry(channel_id=table.channel_id)
            if before and before.channel_id != table.channel_id:
                self._lanes.wake(Lane(before.channel_id, direct=False))
        for lane, _ in commit.posts:
            self._lanes.wake(lane)

    async def _drain(self, lane: Lane) -> None:
        CAN_WAIT.set(False)  # A task inherits it from whichever task woke it.
        while owed := await self._outbox.first(
            lane, but=[*self._holds.overtaken(lane), *self._extras.get(lane, ())]
        ):
            if self._holds.is_held(lane, owed.id):
                return
            if (row := read(owed)) is None:
                await outcomes.lost(self._delivery(lane, owed))
                await self._outbox.remove(owed)
            elif row.priority == "extra":
                self._extras.setdefault(lane, {})[owed.id] = owed, row
                self._asides.wake(lane)
            else:
                await self._deliver(self._delivery(lane, owed), row)
        self._holds.forget_released(lane)

    def _delivery(self, lane: Lane, owed: Owed) -> Delivery:
        tried_before = not owed.whole or bool(owed.error) or owed.created_at <= self._started_at
        return Delivery(self._runtime, self._sender, lane, owed, tried_before)

    async def _deliver(self, delivery: Delivery, row: Readable) -> None:
        """Returns once the row is gone from the lane, or held."""
        lane, owed = delivery.lane, delivery.owed
        for failed in count():
            try:
                posted = await row.deliverer(delivery, row.post)
            except Exception as error:
                if not await self._outbox.has(lane, owed):
                    return  # The game has moved, or the person has been erased.
                if not failed:
                    await self._note(owed, error)
                if not _passes_soon(error):
                    await self._refused(delivery, row, error)
                    return
            else:
                await self._finish(delivery, row.post, posted)
                return
            await asyncio.sleep(pause_after(failed))
            if not await self._outbox.has(lane, owed):
                return
            delivery = replace(delivery, tried_before=True)

    async def _note(self, owed: Owed, error: Exception) -> None:
        if _passes_soon(error):
            log.warning("%s: a message is delayed by %s", owed.subject, failures.describe(error))
        with suppress(StorageUnavailable):
            await self._outbox.note_error(owed, failures.describe(error))

    async def _refused(self, delivery: Delivery, row: Readable, error: Exception) -> None:
        lane, owed = delivery.lane, delivery.owed
        keep = await outcomes.refused(delivery, row, error, self._holds.refusals(lane, owed.id))
        if keep:
            self._holds.hold(lane, owed.id, **keep._asdict())
        elif await self._outbox.has(lane, owed):
            await self._finish(delivery, row.post, posted=False)

    async def _finish(self, delivery: Delivery, post: Post, posted: bool) -> None:
        """Until it works: going back to the row would send its message again."""
        for failed in count():
            with suppress(StorageUnavailable):
                await outcomes.done(delivery, post, posted)
                await self._outbox.remove(delivery.owed)
                return
            await asyncio.sleep(pause_after(failed))

    async def _drain_extras(self, lane: Lane) -> None:
        CAN_WAIT.set(True)
        while waiting := self._extras.get(lane):
            owed, row = next(iter(waiting.values()))
            if await self._deliver_extra(self._delivery(lane, owed), row):
                await self._outbox.remove(owed)
            del waiting[owed.id]
        self._extras.pop(lane, None)

    async def _deliver_extra(self, delivery: Delivery, row: Readable) -> bool:
        """False if it is no longer this lane's."""
        for failed in range(_TRIES_FOR_AN_EXTRA):
            if not await self._outbox.has(delivery.lane, delivery.owed):
                return False
            try:
                await row.deliverer(delivery, row.post)
            except (Refusal, StorageUnavailable, *failures.ANY) as error:
                log.info(
                    "%s: an extra failed (%s)", delivery.owed.subject, failures.describe(error)
                )
                if _passes_soon(error):
                    await asyncio.sleep(pause_after(failed))
                    delivery = replace(delivery, tried_before=True)
                    continue
            except Exception:
                log.exception("%s: an extra could not be made", delivery.owed.subject)
            break
        return True


def _passes_soon(error: Exception) -> bool:
    told_to_wait = isinstance(error, discord.RateLimited)
    return isinstance(error, StorageUnavailable) or (
        failures.is_temporary(error) and not told_to_wait
    )
