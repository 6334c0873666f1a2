"""Background work: at most one task for each key, none of it lost to a late wake-up."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from typing import Final, Generic, TypeVar

log = logging.getLogger(__name__)

Key = TypeVar("Key", bound=Hashable)

FIRST_PAUSE: Final = 0.25
LONGEST_PAUSE: Final = 4.0
"""Short, so that work goes on within seconds of Discord or the disk coming back."""


def pause_after(failures: int) -> float:
    return float(min(LONGEST_PAUSE, FIRST_PAUSE * 2 ** min(failures, 10)))


class Background(Generic[Key]):
    """Runs `work(key)` when woken, again if woken meanwhile, and again after a failure."""

    def __init__(self, name: str, work: Callable[[Key], Awaitable[object]]) -> None:
        self._name = name
        self._work = work
        self._tasks: dict[Key, asyncio.Task[None]] = {}
        self._woken: set[Key] = set()
        self._closed = False

    def wake(self, key: Key) -> None:
        self._woken.add(key)
        if key not in self._tasks and not self._closed:
            self._tasks[key] = asyncio.create_task(self._run(key), name=f"{self._name} {key}")

    async def until_idle(self, key: Key, seconds: float) -> None:
        """Wait for that key's work to end, for at most that long."""
        if task := self._tasks.get(key):
            await asyncio.wait([task], timeout=seconds)

    async def close(self) -> None:
        self._closed = True
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, key: Key) -> None:
        failures = 0
        try:
            while key in self._woken:
                self._woken.discard(key)
                try:
                    await self._work(key)
                    failures = 0
                except Exception:
                    if not failures:
                        log.exception("%s %s failed, and will be tried again", self._name, key)
                    failures += 1
                    self._woken.add(key)
                    await asyncio.sleep(pause_after(failures))
        finally:
            del self._tasks[key]
