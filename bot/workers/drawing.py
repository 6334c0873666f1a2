"""Where pictures are drawn: in the bot's own process while it is quiet, in workers under load.

A worker takes a second to start and is stopped when idle, so on a quiet server nearly every
picture would wait for one. But drawing holds the GIL, so a busy bot must leave it to workers.
"""

import asyncio
import ctypes
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Final

from bot.workers.pool import CallLater, Priority, WorkerCrashed, Workers
from renderers.drawing.canvas import forget_stamps
from renderers.pictures.turn.sample import draw_sample_turn

MOST_IN_THREAD: Final = 8
"""Pictures under way or waiting. The start of a game of six needs a board and six hands."""
LONGEST_IN_THREAD: Final = 10
"""Seconds that a picture may wait for the thread, its own drawing included."""
REST_AFTER: Final = 120
"""Seconds without a picture, after which the thread gives back what it has cached."""


class DrawingWorkers(Workers):
    """A pool with a thread in front of it. The first picture that finds it full starts a worker."""

    def __init__(self, most: int, call_later: CallLater | None = None) -> None:
        super().__init__(most, niceness=2, silence=3, call_later=call_later)
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="drawing")
        self._in_thread = 0
        self._overdue: Future[bytes] | None = None
        self._drawn_in_thread = 0
        self._submit_if_room(draw_sample_turn)  # So that the first real picture is quick too.

    async def draw(self, picture: Callable[[], bytes], priority: Priority = Priority.TURN) -> bytes:
        """Return the picture's file. Raise what it raises, or WorkerCrashed if it gets stuck."""
        if self.has_worker_ready or not self._thread_has_room():
            return await self.run(picture, priority=priority)
        job = self._thread.submit(picture)
        self._in_thread += 1
        try:
            return await asyncio.wait_for(asyncio.wrap_future(job), LONGEST_IN_THREAD)
        except TimeoutError:
            if job.running():
                self._overdue = job
            raise WorkerCrashed from None
        finally:
            self._in_thread -= 1
            self._rest_later()

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        super().close()

    def _rest_later(self) -> None:
        self._drawn_in_thread += 1
        if self._call_later:
            self._call_later(REST_AFTER, partial(self._rest_if_idle, self._drawn_in_thread))

    def _rest_if_idle(self, drawn_before: int) -> None:
        if self._drawn_in_thread == drawn_before:
            self._submit_if_room(_give_back_memory)

    def _submit_if_room(self, chore: Callable[[], object]) -> None:
        if self._thread_has_room():
            self._thread.submit(chore)

    def _thread_has_room(self) -> bool:
        # A thread cannot be killed, so a stuck one is passed over until it finishes.
        is_stuck = self._overdue is not None and not self._overdue.done()
        return not self._closed and not is_stuck and self._in_thread < MOST_IN_THREAD


def _give_back_memory() -> None:
    """Keep only the stamps that nearly every turn needs."""
    forget_stamps()
    draw_sample_turn()
    if sys.platform == "linux":
        with suppress(AttributeError):  # Only glibc has it, and keeps freed memory until asked.
            ctypes.CDLL(None).malloc_trim(0)
