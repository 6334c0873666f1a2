"""Emptying the outbox: in order within a lane, with no lane waiting for another."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Final

import discord

from bot.runtime import Runtime
from bot.storage.errors import StorageUnavailable
from bot.storage.models.subjects import Lane, Post, SubjectCommit
from bot.storage.stores.games import Commit
from bot.storage.stores.outbox import OutboxRow
from bot.tables.model.refusals import Refusal
from bot.tasks.background import Background, pause_after
from bot.ui import failures
from bot.ui.outbox import outcomes
from bot.ui.outbox.delivery import Delivery, ParsedPost, read
from bot.ui.outbox.retries import Retries
from bot.ui.request_limiter import CAN_WAIT
from bot.ui.sender import Sender

log = logging.getLogger(__name__)

_TRIES_FOR_AN_EXTRA: Final = 4


class Dispatcher:
    def __init__(self, client: discord.Client, runtime: Runtime) -> None:
        self._runtime = runtime
        self._outbox = runtime.store.outbox
        self._sender = Sender(client, runtime)
        self._lanes = Background("Delivery to", self._drain)
        self._extra_tasks = Background("Extras for", self._drain_extras)
        self._extras: dict[Lane, dict[int, tuple[OutboxRow, ParsedPost]]] = {}
        self._retries = Retries(runtime.config.clock, self._lanes.wake)
        self._started_at = runtime.tables.now()
        runtime.store.listeners.append(self._on_commit)

    async def resume(self) -> None:
        for lane in await self._outbox.lanes():
            self._lanes.wake(lane)

    async def close(self) -> None:
        await asyncio.gather(self._lanes.close(), self._extra_tasks.close())

    def retry(self, guild_id: int | None = None, channel_id: int | None = None) -> None:
        """Try the refused rows of a server or channel again, as after a change of permissions."""
        self._retries.release(guild_id, channel_id)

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
        while row := await self._outbox.first(
            lane, but=[*self._retries.overtaken(lane), *self._extras.get(lane, ())]
        ):
            if self._retries.is_held(lane, row.id):
                return
            if (parsed := read(row)) is None:
                await outcomes.lost(self._delivery(lane, row))
                await self._outbox.remove(row)
            elif parsed.priority == "extra":
                self._extras.setdefault(lane, {})[row.id] = row, parsed
                self._extra_tasks.wake(lane)
            else:
                await self._deliver(self._delivery(lane, row), parsed)
        self._retries.forget_released(lane)

    def _delivery(self, lane: Lane, row: OutboxRow) -> Delivery:
        tried_before = not row.intact or bool(row.error) or row.created_at <= self._started_at
        return Delivery(self._runtime, self._sender, lane, row, tried_before)

    async def _deliver(self, delivery: Delivery, parsed: ParsedPost) -> None:
        """Deliver a row, until it is gone from the lane or held for a later try."""
        lane, row = delivery.lane, delivery.row
        for failed in count():
            try:
                posted = await parsed.deliverer(delivery, parsed.post)
            except Exception as error:
                if not await self._outbox.has(lane, row):
                    return  # The game has moved, or the person has been erased.
                if not failed:
                    await self._note(row, error)
                if not _is_worth_retrying(error):
                    await self._refused(delivery, parsed, error)
                    return
            else:
                await self._finish(delivery, parsed.post, posted)
                return
            await asyncio.sleep(pause_after(failed))
            if not await self._outbox.has(lane, row):
                return
            delivery = replace(delivery, tried_before=True)

    async def _note(self, row: OutboxRow, error: Exception) -> None:
        if _is_worth_retrying(error):
            log.warning("%s: a message is delayed by %s", row.subject, failures.describe(error))
        with suppress(StorageUnavailable):
            await self._outbox.note_error(row, failures.describe(error))

    async def _refused(self, delivery: Delivery, parsed: ParsedPost, error: Exception) -> None:
        lane, row = delivery.lane, delivery.row
        keep = await outcomes.refused(delivery, parsed, error, self._retries.refusals(lane, row.id))
        if keep:
            self._retries.hold(lane, row.id, **keep._asdict())
        elif await self._outbox.has(lane, row):
            await self._finish(delivery, parsed.post, posted=False)

    async def _finish(self, delivery: Delivery, post: Post, posted: bool) -> None:
        """Remove a row, retrying until it works: going back to it would send its message again."""
        for failed in count():
            with suppress(StorageUnavailable):
                await outcomes.done(delivery, post, posted)
                await self._outbox.remove(delivery.row)
                return
            await asyncio.sleep(pause_after(failed))

    async def _drain_extras(self, lane: Lane) -> None:
        CAN_WAIT.set(True)
        while waiting := self._extras.get(lane):
            row, parsed = next(iter(waiting.values()))
            if await self._deliver_extra(self._delivery(lane, row), parsed):
                await self._outbox.remove(row)
            del waiting[row.id]
        self._extras.pop(lane, None)

    async def _deliver_extra(self, delivery: Delivery, parsed: ParsedPost) -> bool:
        """Try an extra a few times. Return False if it is no longer this lane's."""
        for failed in range(_TRIES_FOR_AN_EXTRA):
            if not await self._outbox.has(delivery.lane, delivery.row):
                return False
            try:
                await parsed.deliverer(delivery, parsed.post)
            except (Refusal, StorageUnavailable, *failures.ANY) as error:
                log.info("%s: an extra failed (%s)", delivery.row.subject, failures.describe(error))
                if _is_worth_retrying(error):
                    await asyncio.sleep(pause_after(failed))
                    delivery = replace(delivery, tried_before=True)
                    continue
            except Exception:
                log.exception("%s: an extra could not be made", delivery.row.subject)
            break
        return True


def _is_worth_retrying(error: Exception) -> bool:
    told_to_wait = isinstance(error, discord.RateLimited)
    return isinstance(error, StorageUnavailable) or (
        failures.is_temporary(error) and not told_to_wait
    )
