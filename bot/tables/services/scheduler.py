"""The one sleeper. Every deadline is in the database; this only knows when to look."""

import logging
import math
from collections.abc import Awaitable, Callable
from typing import Final

from bot.background import Background
from bot.storage.errors import StorageUnavailable
from bot.storage.stores.games import Commit
from bot.tables.model.environment import IsMember, Timer
from bot.tables.model.limits import HOUR, MINUTE
from bot.tables.operations import overdue, seats
from bot.tables.services.tables import Tables

log = logging.getLogger(__name__)

_BATCH: Final = 100


class Scheduler:
    def __init__(
        self, tables: Tables, is_member: IsMember, hourly: Callable[[], Awaitable[None]]
    ) -> None:
        self._tables = tables
        self._is_member = is_member
        self._hourly = hourly
        self._background = Background("the clock's", self._work)
        self._timer: Timer | None = None
        self._wakes_at = math.inf
        self._hourly_at = 0.0
        tables.listeners.append(self._on_commit)

    def start(self) -> None:
        """Discord is there: clocks run."""
        self._tables.uptime.came_up(self._tables.now())
        self._beat()

    def stop(self) -> None:
        self._tables.uptime.went_down(self._tables.now())
        self._disarm()

    async def close(self) -> None:
        self.stop()
        await self._background.close()
        try:
            await self._tables.uptime.beat(self._tables.now())
        except StorageUnavailable as error:
            log.warning("Could not note the time of stopping: %s", error)

    def _on_commit(self, commit: Commit) -> None:
        if commit.due_at is not None:
            self._wake_by(commit.due_at)

    def _disarm(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._wakes_at = None, math.inf

    def _wake_by(self, moment: float) -> None:
        if moment < self._wakes_at and self._tables.uptime.up:
            self._disarm()
            delay = max(0, moment - self._tables.clock.now())
            self._timer, self._wakes_at = self._tables.clock.call_later(delay, self._wake), moment

    def _wake(self) -> None:
        tables = self._tables
        if tables.now() > self._wakes_at + MINUTE:  # The machine slept, as a laptop does.
            tables.uptime.went_down(math.ceil(self._wakes_at - tables.clock.heartbeat))
            tables.uptime.came_up(tables.now())
        self._beat()

    def _beat(self) -> None:
        self._disarm()
        clock = self._tables.clock
        self._wake_by(clock.now() + clock.heartbeat)
        self._background.wake("round")
        if clock.now() >= self._hourly_at:
            self._hourly_at = clock.now() + HOUR
            self._background.wake("chores")

    async def _work(self, job: str) -> None:
        if job == "chores":
            await self._hourly()
            return
        tables = self._tables
        await tables.uptime.beat(tables.now())
        # One table at a time, so that two of them cannot both remind the same person.
        while tables.uptime.up and (
            due := await tables.store.games.due(tables.clock.now(), _BATCH)
        ):
            for game_id in due:
                await self._attend(game_id)
        if (next_due := await tables.store.games.next_due()) is not None:
            self._wake_by(next_due)

    async def _attend(self, game_id: str) -> None:
        try:
            game = await self._tables.load(game_id)
            user_id, gone = game.waits_for, False
            # Discord does not tell this bot when a member leaves, so ask about those who are late.
            if user_id and overdue.ringing(game) in ("reminder", "warning", "timeout"):
                gone = not await self._is_member(game.table.guild_id, user_id)
            async with self._tables.edit(game_id) as change:
                if user_id and gone:
                    seats.left_server(change, user_id)
                else:
                    overdue.ring(change)
        except StorageUnavailable:
            raise
        except Exception:
            log.exception("game %s: its clock cannot be attended to", game_id)
            await self._tables.store.games.postpone(game_id, self._tables.now() + 6 * HOUR)
