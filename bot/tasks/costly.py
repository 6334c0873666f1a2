"""Costly requests: each is worked out once, and one at a time for each person."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable
from functools import partial
from typing import Any, Final, TypeVar, cast

from bot.tasks.locks import Locks

Answer = TypeVar("Answer")

_MOST_REMEMBERED: Final = 8


class CostlyWork:
    """With one request each in the workers' queues, people take turns however many they make."""

    def __init__(self) -> None:
        self._under_way: dict[Hashable, asyncio.Task[Any]] = {}
        self._finished: OrderedDict[Hashable, Any] = OrderedDict()
        self._turns = Locks[Hashable]()
        self._closed = False

    def turn_of(self, asker: Hashable) -> asyncio.Lock:
        return self._turns[asker]

    async def run(
        self, asker: Hashable, key: Hashable, work: Callable[[], Coroutine[Any, Any, Answer]]
    ) -> Answer:
        """Return the answer for `key`, which must name all that it depends on."""
        if key not in self._finished and key not in self._under_way:
            async with self.turn_of(asker):
                return await self._shared(key, work)
        return await self._shared(key, work)

    async def close(self) -> None:
        self._closed = True
        tasks = list(self._under_way.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _shared(
        self, key: Hashable, work: Callable[[], Coroutine[Any, Any, Answer]]
    ) -> Answer:
        if self._closed:
            raise asyncio.CancelledError
        if key in self._finished:
            return cast(Answer, self._finished[key])
        if key not in self._under_way:
            self._under_way[key] = asyncio.create_task(work())
            self._under_way[key].add_done_callback(partial(self._remember, key))
        return cast(Answer, await asyncio.shield(self._under_way[key]))

    def _remember(self, key: Hashable, task: asyncio.Task[Any]) -> None:
        del self._under_way[key]
        if not task.cancelled() and task.exception() is None:
            self._finished[key] = task.result()
            if len(self._finished) > _MOST_REMEMBERED:
                self._finished.popitem(last=False)
