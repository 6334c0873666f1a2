"""Keeps under the global rate limit, which discord.py only learns of by breaking it."""

import asyncio
import math
from collections import deque


class Pacer:
    def __init__(self, per_second: int) -> None:
        self._slots: deque[float] = deque(maxlen=per_second)
        self._spare_slots: deque[float] = deque(maxlen=max(1, per_second // 2))
        self._spare_queue = asyncio.Lock()

    async def wait(self) -> None:
        """Book the next slot, and wait for it."""
        now = asyncio.get_running_loop().time()
        self._slots.append(max(now, _free_at(self._slots)))
        await asyncio.sleep(self._slots[-1] - now)

    async def wait_for_spare(self) -> None:
        """Wait for a slot that nobody has booked. Half of each second's are never spare."""
        time = asyncio.get_running_loop().time
        async with self._spare_queue:
            while (busy := max(map(_free_at, (self._slots, self._spare_slots))) - time()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(busy)
            self._slots.append(time())
            self._spare_slots.append(self._slots[-1])


def _free_at(slots: deque[float]) -> float:
    return slots[0] + 1 if len(slots) == slots.maxlen else -math.inf
