"""A queue of jobs for worker processes, which start when needed and stop when idle."""

import asyncio
import heapq
import itertools
import logging
import math
import pickle
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from enum import IntEnum
from functools import partial
from typing import Any, Final, TypeAlias, TypeVar, TypeVarTuple, cast

from bot.workers.worker import Worker, WorkerCrashed

__all__ = ["CallLater", "Priority", "WorkerCrashed", "Workers"]

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")
CallLater: TypeAlias = Callable[[float, Callable[[], None]], object]

IDLE_CHECK_EVERY: Final = 90
"""Seconds. A worker that has had no job between two checks is stopped."""
_LONGEST_JOB: Final = 120
_LONGEST_WARM_UP: Final = 1800


class Priority(IntEnum):
    """The order in which waiting jobs start. One under way is never interrupted."""

    TURN = 0
    """A computer merchant's turn, or the picture of a call."""
    REPLY = 1
    """A hint, or a picture that one person has asked for."""
    REVIEW = 2


@dataclass(order=True)
class _Job:
    priority: Priority
    number: int
    question: bytes = field(compare=False)
    within: float = field(compare=False)
    answer: asyncio.Future[Any] = field(compare=False)


class Workers:
    def __init__(
        self,
        most: int,
        niceness: int,
        silence: float = math.inf,
        call_later: CallLater | None = None,
    ) -> None:
        """Allow `most` workers. With a clock's `call_later`, idle ones are stopped.

        A worker that shows no sign of life for `silence` seconds of a job is stuck. One that is
        only slow, on a busy machine, still shows them.
        """
        self._count = most
        self.jobs = 0
        """Those under way or waiting."""
        self._niceness = niceness
        self._silence = silence
        self._threads = ThreadPoolExecutor(self._count + 1, thread_name_prefix="worker")
        self._workers: dict[int, Worker] = {}
        """By slot. The slot after the last is for warming up."""
        self._waiting: list[_Job] = []
        self._under_way: dict[int, _Job] = {}
        self._numbers = itertools.count()
        self._warming: asyncio.Future[object] | None = None
        self._warm_up: bytes | None = None
        self._is_cached: Callable[[], bool] = lambda: True
        self._call_later = call_later
        self._idle_check_due = False
        self._used: set[int] = set()
        """The slots that have had a job since the last check."""
        self._closed = False

    @property
    def processes(self) -> list[Worker]:
        return list(self._workers.values())

    @property
    def has_worker_ready(self) -> bool:
        """Whether some worker is past its start, which takes about a second."""
        return any(worker.has_answered and worker.poll() is None for worker in self.processes)

    async def run(
        self,
        function: Callable[[*Arguments], Answer],
        *arguments: *Arguments,
        priority: Priority = Priority.TURN,
        within: float = _LONGEST_JOB,
    ) -> Answer:
        """Run a job. Raise what it raises, or WorkerCrashed if it takes over `within` seconds.

        A job that is cancelled while it waits never starts.
        """
        question, loop = pickle.dumps((function, arguments)), asyncio.get_running_loop()
        job = _Job(priority, next(self._numbers), question, within, loop.create_future())
        heapq.heappush(self._waiting, job)
        self.jobs += 1
        try:
            self._start_jobs()
            return cast(Answer, await job.answer)
        finally:
            self.jobs -= 1

    def warm_up(self, function: Callable[[], object], is_cached: Callable[[], bool]) -> None:
        """Run a slow preparation in an extra worker.

        Turns and hints go on meanwhile, and reviews wait. From then on, any other worker calls
        the function before its next job, so it should leave a cache behind. While it `is_cached`,
        no worker starts until there is a job for it. If the cache is lost, all this happens again.
        If none can be kept, the extra worker takes the place of a cold one.
        """
        self._warm_up, self._is_cached = pickle.dumps((function, ())), is_cached
        self._warm_up_unless_cached()

    def _warm_up_unless_cached(self) -> None:
        if self._warm_up and not self._closed and not self._is_cached():
            question, self._warm_up = self._warm_up, None
            self._warming = asyncio.get_running_loop().run_in_executor(
                self._threads, self._ask, self._count, question, _LONGEST_WARM_UP, None
            )
            self._warming.add_done_callback(partial(self._warmed_up, question))

    @property
    def warming(self) -> bool:
        return self._warming is not None

    def close(self) -> None:
        self._closed = True
        for job in self._waiting:
            job.answer.cancel()
        for worker in self.processes:
            worker.kill()
        self._threads.shutdown(cancel_futures=True)
        while self._workers:
            self._workers.popitem()[1].stop()

    def _warmed_up(self, question: bytes, done: asyncio.Future[object]) -> None:
        self._warming = None
        if done.cancelled() or done.exception() or self._closed:
            if worker := self._workers.pop(self._count, None):
                worker.stop()
                log.warning("A worker could not be warmed up. They will work cold.")
        elif self._is_cached():
            self._warm_up = question
            self._workers.pop(self._count).stop()  # It holds twice the memory of one that loads.
        else:
            self._warm_up = question
            self._workers[self._count].warm = True
            self._note_use(self._count)
        self._start_jobs()

    def _start_jobs(self) -> None:
        while self._waiting:
            job = self._waiting[0]
            free = [slot for slot in range(self._count) if slot not in self._under_way]
            if self._closed:
                job.answer.cancel()
            if not job.answer.done():
                if not free:
                    return
                if not self._has_warm_worker_for(free[0]):
                    self._warm_up_unless_cached()
                if job.priority is Priority.REVIEW and not self._room_for_review():
                    return
                self._start(job, free[0])
            heapq.heappop(self._waiting)

    def _has_warm_worker_for(self, slot: int) -> bool:
        workers = filter(None, map(self._workers.get, (slot, self._count)))
        return any(worker.warm and worker.poll() is None for worker in workers)

    def _room_for_review(self) -> bool:
        """Whether a review may start. Of several workers, one is kept from reviews."""
        reviews = sum(job.priority is Priority.REVIEW for job in self._under_way.values())
        return not self.warming and reviews < max(1, self._count - 1)

    def _start(self, job: _Job, slot: int) -> None:
        if not self.warming and (warm := self._workers.pop(self._count, None)):
            if slot in self._workers:
                self._workers[slot].stop()
            self._workers[slot] = warm
        self._under_way[slot] = job
        asyncio.get_running_loop().run_in_executor(
            self._threads, self._ask, slot, job.question, job.within, self._warm_up
        ).add_done_callback(partial(self._finished, slot))

    def _finished(self, slot: int, done: asyncio.Future[object]) -> None:
        answer = self._under_way.pop(slot).answer
        error = WorkerCrashed() if done.cancelled() else done.exception()
        if not answer.done():
            if error:
                answer.set_exception(error)
            else:
                answer.set_result(done.result())
        self._note_use(slot)
        self._start_jobs()

    def _note_use(self, slot: int) -> None:
        self._used.add(slot)
        self._check_for_idle_later()

    def _check_for_idle_later(self) -> None:
        if self._call_later and self._workers and not self._idle_check_due:
            self._idle_check_due = True
            self._call_later(IDLE_CHECK_EVERY, self._stop_idle)

    def _stop_idle(self) -> None:
        self._idle_check_due = False
        busy = {*self._used, *self._under_way, *([self._count] if self.warming else [])}
        for slot in set(self._workers) - busy:
            # With no cache to come back from, a warm worker is worth its memory.
            if not self._workers[slot].warm or self._is_cached():
                self._workers.pop(slot).stop()
        self._used.clear()
        self._check_for_idle_later()

    def _ask(self, slot: int, question: bytes, within: float, warm_up: bytes | None) -> object:
        """Run a job in a slot's worker, starting one if need be.

        This blocks, in the slot's thread.
        """
        worker = self._workers.get(slot)
        if worker is None or worker.poll() is not None:
            if worker:
                worker.stop()
            try:
                worker = self._workers[slot] = Worker(self._niceness)
            except OSError as error:
                raise WorkerCrashed from error
        if self._closed:
            worker.kill()
        if warm_up and not worker.warm:
            worker.warm = True
            worker.ask(warm_up, _LONGEST_JOB, math.inf)
        return worker.ask(question, within, self._silence)
