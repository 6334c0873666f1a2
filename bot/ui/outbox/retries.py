"""Rows that Discord has refused, and when each is tried again."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Final

from bot.storage.models.subjects import Lane
from bot.tables.model.environment import Clock, Timer
from bot.tables.model.limits import HOUR

_FIRST_WAIT: Final = 15


@dataclass
class _Retry:
    refusals: int = 0
    stops_lane: bool = False
    guild_id: int | None = None
    timer: Timer | None = None
    """``None`` once it has rung."""


class Retries:
    def __init__(self, clock: Clock, wake: Callable[[Lane], None]) -> None:
        self._clock, self._wake = clock, wake
        self._retries: dict[Lane, dict[int, _Retry]] = {}

    def hold(
        self, lane: Lane, row_id: int, *, stops_lane: bool, guild_id: int | None, wait: float | None
    ) -> None:
        """Schedule a refused row's next try: after `wait`, or else ever less often."""
        hold = self._retries.setdefault(lane, {}).setdefault(row_id, _Retry())
        if wait is None:
            wait = min(HOUR, _FIRST_WAIT * 2 ** min(hold.refusals, 10))
            hold.refusals += 1
        hold.stops_lane, hold.guild_id = stops_lane, guild_id
        hold.timer = self._clock.call_later(wait, partial(self._release, lane, hold))

    def refusals(self, lane: Lane, row_id: int) -> int:
        return self._retries.get(lane, {}).get(row_id, _Retry()).refusals

    def overtaken(self, lane: Lane) -> list[int]:
        """The rows that wait while later ones go."""
        holds = self._retries.get(lane, {})
        return [row_id for row_id, hold in holds.items() if hold.timer and not hold.stops_lane]

    def is_held(self, lane: Lane, row_id: int) -> bool:
        return self._retries.get(lane, {}).get(row_id, _Retry()).timer is not None

    def release(self, guild_id: int | None = None, channel_id: int | None = None) -> None:
        """Let the waiting rows of a server or channel be tried at once."""
        lanes = [Lane(channel_id, direct=False)] if channel_id else list(self._retries)
        for lane in lanes:
            for hold in self._retries.get(lane, {}).values():
                if not lane.direct and (guild_id is None or hold.guild_id in (None, guild_id)):
                    self._release(lane, hold)

    def forget_released(self, lane: Lane) -> None:
        if kept := {
            row_id: hold for row_id, hold in self._retries.pop(lane, {}).items() if hold.timer
        }:
            self._retries[lane] = kept

    def _release(self, lane: Lane, hold: _Retry) -> None:
        if hold.timer:
            hold.timer.cancel()
            hold.timer = None
            self._wake(lane)
