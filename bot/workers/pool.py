"""Worker processes, for thinking and drawing without holding up the event loop.

Plain subprocesses, since a ``ProcessPoolExecutor``'s workers outlive a killed bot, inherit its
token, and import its main module again.
"""

import asyncio
import heapq
import itertools
import logging
import math
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from functools import partial
from pathlib import Path
from typing import Any, Final, TypeVar, TypeVarTuple, cast

from bot.workers.process import ERROR, HEARTBEAT

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")

_LONGEST_JOB: Final = 120
_LONGEST_WARM_UP: Final = 1800


class Priority(IntEnum):
    """The order in which waiting jobs start. One under way is never interrupted."""

    TURN = 0
    """A computer merchant's turn, or the picture of a call."""
    REPLY = 1
    """A hint, or a picture that one person has asked for."""
    REVIEW = 2


class WorkerCrashed(Exception):
    """A worker died or got stuck. Only its job is lost: the next one gets a new worker."""


@dataclass(order=True)
class _Job:
    priority: Priority
    number: int
    question: bytes = field(compare=False)
    within: float = field(compare=False)
    answer: asyncio.Future[Any] = field(compare=False)


class _Worker(subprocess.Popen[bytes]):
    def __init__(self, niceness: int) -> None:
        super().__init__(
            [sys.executable, "-m", "bot.workers.process", str(niceness)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=Path(__file__).parents[2],
            env={k: v for k, v in os.environ.items() if k.strip().upper() != "DISCORD_TOKEN"},
        )
        self.warm = False
        self._heard_at = 0.0
        """By `perf_counter`: under simcord, `monotonic` differs from thread to thread."""

    def ask(self, question: bytes, within: float, silence: float) -> object:
        """Send a job, and block until it is answered. A late or silent worker is killed."""
        assert self.stdin
        assert self.stdout
        self._heard_at, answered = time.perf_counter(), threading.Event()
        threading.Thread(target=self._watch, args=(answered, within, silence)).start()
        try:
            pickle.dump(question, self.stdin)
            self.stdin.flush()
            kind = HEARTBEAT
            while kind == HEARTBEAT:
                kind, content = pickle.load(self.stdout)
                self._heard_at = time.perf_counter()
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self.stop()
            raise WorkerCrashed from error
        finally:
            answered.set()
        if kind == ERROR:
            raised, trace = content
            log.error("A job failed in a worker.\n%s", trace.rstrip())
            raise raised
        return content

    def stop(self) -> None:
        self.kill()
        with suppress(OSError, ValueError):
            self.communicate()

    def _watch(self, answered: threading.Event, within: float, silence: float) -> None:
        deadline = time.perf_counter() + within
        while (left := min(deadline, self._heard_at + silence) - time.perf_counter()) > 0:
            if answered.wait(left):
                return
        log.warning("A worker is stuck, and will be replaced.")
        self.kill()


class Workers:
    def __init__(self, most: int, niceness: int, silence: float = math.inf) -> None:
        """Allow `most` workers, each started when first needed. One core is left to the bot itself.

        A worker that shows no sign of life for `silence` seconds of a job is stuck. One that is
        only slow, on a busy machine, still shows them.
        """
        self._count = max(1, min(most, (os.cpu_count() or 1) - 1))
        self.jobs = 0
        """Those under way or waiting."""
        self._niceness = niceness
        self._silence = silence
        self._threads = ThreadPoolExecutor(self._count + 1, thread_name_prefix="worker")
        self._workers: dict[int, _Worker] = {}
        """By slot. The slot after the last is for warming up."""
        self._waiting: list[_Job] = []
        self._under_way: dict[int, _Job] = {}
        self._numbers = itertools.count()
        self._warming: asyncio.Future[object] | None = None
        self._warm_up: bytes | None = None
        self._closed = False

    @property
    def processes(self) -> list[subprocess.Popen[bytes]]:
        return list(self._workers.values())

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

    def warm_up(self, function: Callable[[], object], *, cached: bool = False) -> None:
        """Run a slow preparation in an extra worker, which then takes the place of a cold one.

        Turns and hints go on meanwhile, and reviews wait. From then on, any other worker calls
        the function before its next job, so it should leave a cache behind. If that is `cached`
        already, no worker starts, or takes memory, until there is a job for it.
        """
        question, loop = pickle.dumps((function, ())), asyncio.get_running_loop()
        if cached:
            self._warm_up = question
        elif self._warming is None and not self._closed:
            self._warming = loop.run_in_executor(
                self._threads, self._ask, self._count, question, _LONGEST_WARM_UP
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
        else:
            self._warm_up = question
            self._workers[self._count].warm = True
        self._start_jobs()

    def _start_jobs(self) -> None:
        while self._waiting:
            job = self._waiting[0]
            free = [slot for slot in range(self._count) if slot not in self._under_way]
            if self._closed:
                job.answer.cancel()
            if not job.answer.done():
                if not free or (job.priority is Priority.REVIEW and not self._room_for_review()):
                    return
                self._start(job, free[0])
            heapq.heappop(self._waiting)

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
            self._threads, self._ask, slot, job.question, job.within
        ).add_done_callback(partial(self._finished, slot))

    def _finished(self, slot: int, done: asyncio.Future[object]) -> None:
        answer = self._under_way.pop(slot).answer
        error = WorkerCrashed() if done.cancelled() else done.exception()
        if not answer.done():
            if error:
                answer.set_exception(error)
            else:
                answer.set_result(done.result())
        self._start_jobs()

    def _ask(self, slot: int, question: bytes, within: float) -> object:
        """Run a job in a slot's worker, starting one if need be.

        This blocks, in the slot's thread.
        """
        worker = self._workers.get(slot)
        if worker is None or worker.poll() is not None:
            if worker:
                worker.stop()
            try:
                worker = self._workers[slot] = _Worker(self._niceness)
            except OSError as error:
                raise WorkerCrashed from error
        if self._closed:
            worker.kill()
        if self._warm_up and not worker.warm:
            worker.warm = True
            worker.ask(self._warm_up, _LONGEST_JOB, math.inf)
        return worker.ask(question, within, self._silence)
