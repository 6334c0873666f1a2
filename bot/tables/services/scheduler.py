"""Sleeps until the next deadline of any game or league. The deadlines are in the database."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from typing import Final

from bot.storage.errors import StorageUnavailable
from bot.storage.models.subjects import Subject, SubjectCommit
from bot.storage.store import Store
from bot.tables.model.environment import Clock, Timer
from bot.tables.model.limits import HOUR
from bot.tables.services.uptime import WHOLE_BOT, Uptime
from bot.tasks.background import Background

log = logging.getLogger(__name__)

_AT_ONCE: Final = 50
"""Subjects of one kind that are attended to side by side, so that none waits for another."""


class Scheduler:
    def __init__(self, store: Store, clock: Clock, uptime: Uptime) -> None:
        self.handlers: dict[str, Callable[[str], Awaitable[None]]] = {}
        """By kind. Each gets the id of a subject that is due, and must store its next deadline."""
        self.hourly: list[Callable[[], Awaitable[None]]] = []
        self._deadlines = store.deadlines
        self._clock = clock
        self._uptime = uptime
        self._jobs = Background("The clock's", self._work)
        self._handling = Background("The deadline of", self._handle)
        self._being_handled: set[Subject] = set()
        self._timer: Timer | None = None
        self._wakes_at = math.inf
        self._maintained_at = -math.inf
        self._started = False
        store.listeners.append(self._on_commit)

    def start(self) -> None:
        """Start the clocks, except on the shards and servers that are marked as lost."""
        self._uptime.regained(WHOLE_BOT)
        self._started = True
        self._beat()

    async def close(self) -> None:
        self._started = False
        self._disarm()
        await asyncio.gather(self._jobs.close(), self._handling.close())
        try:
            await self._uptime.beat()
        except StorageUnavailable as error:
            log.warning("Could not note the time of stopping: %s", error)

    def _on_commit(self, commit: SubjectCommit) -> None:
        if commit.due_at is not None:
            self._wake_by(commit.due_at)

    def _disarm(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._wakes_at = None, math.inf

    def _wake_by(self, moment: float) -> None:
        if moment < self._wakes_at and self._started:
            self._disarm()
            now = self._clock.now()
            self._timer = self._clock.call_later(max(0, moment - now), self._beat)
            self._wakes_at = self._uptime.expected_by = max(moment, now)

    def _beat(self) -> None:
        now = self._uptime.observe()
        self._disarm()
        self._wake_by(self._clock.now() + self._clock.heartbeat)
        self._jobs.wake("heartbeat")
        self._jobs.wake("round")
        if abs(now - self._maintained_at) >= HOUR:
            self._maintained_at = now
            self._jobs.wake("maintenance")

    async def _work(self, job: str) -> None:
        if job == "maintenance":
            await self._maintain()
        elif job == "heartbeat":
            await self._heartbeat()
        else:
            for kind in self.handlers:
                await self._start_due(kind)

    async def _maintain(self) -> None:
        for work in self.hourly:
            try:
                await work()
            except StorageUnavailable as error:
                log.error("The clean-up waits for the next hour: %s", error)

    async def _heartbeat(self) -> None:
        if self._uptime.date_went_back:
            for kind in self.handlers:
                await self._deadlines.make_all_due(kind, int(self._clock.now()))
            self._uptime.date_went_back = False
            self._jobs.wake("round")
        await self._uptime.beat()

    async def _start_due(self, kind: str) -> None:
        now = self._clock.now()
        for subject in await self._deadlines.due(kind, now, _AT_ONCE):
            if subject not in self._being_handled:
                self._being_handled.add(subject)
                self._handling.wake(subject)
        if (next_due := await self._deadlines.next_due(kind, now)) is not None:
            self._wake_by(next_due)

    async def _handle(self, subject: Subject) -> None:
        try:
            await self.handlers[subject.kind](subject.id)
        except StorageUnavailable:
            raise
        except Exception:
            log.exception("%s: its deadline cannot be attended to", subject)
            await self._deadlines.postpone(subject, int(self._clock.now()) + 6 * HOUR)
        self._being_handled.discard(subject)
        self._jobs.wake("round")
