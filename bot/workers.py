"""Worker processes, for thinking and drawing without holding up the event loop.

Plain subprocesses, since a ``ProcessPoolExecutor``'s workers outlive a killed bot, inherit its
token, and import its main module again.
"""

import asyncio
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Final, TypeVar, TypeVarTuple, cast

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")

_LONGEST_JOB: Final = 120


class WorkerCrashed(Exception):
    """The job is lost, and nothing else. The next one gets a new worker."""


class Workers:
    def __init__(self, most: int, niceness: int) -> None:
        """Each starts when it is first needed. One core is left to the bot itself."""
        count = max(1, min(most, (os.cpu_count() or 1) - 1))
        self.jobs = 0
        """Those under way or waiting."""
        self._niceness = niceness
        self._threads = ThreadPoolExecutor(count, thread_name_prefix="worker")
        self._workers: dict[int, subprocess.Popen[bytes]] = {}
        self._closed = False

    async def run(self, function: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        question, loop = pickle.dumps((function, arguments)), asyncio.get_running_loop()
        self.jobs += 1
        try:
            return cast(Answer, await loop.run_in_executor(self._threads, self._ask, question))
        finally:
            self.jobs -= 1

    def close(self) -> None:
        self._closed = True
        for worker in list(self._workers.values()):
            worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for thread in list(self._workers):
            self._retire(thread)

    def _ask(self, question: bytes) -> object:
        thread = threading.get_ident()
        try:
            if thread not in self._workers or self._workers[thread].poll() is not None:
                self._retire(thread)
                self._workers[thread] = _start_worker(self._niceness)
            worker = self._workers[thread]
            assert worker.stdin
            assert worker.stdout
            watchdog = threading.Timer(0 if self._closed else _LONGEST_JOB, worker.kill)
            watchdog.start()
            try:
                worker.stdin.write(question)
                worker.stdin.flush()
                return pickle.load(worker.stdout)
            finally:
                watchdog.cancel()
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self._retire(thread)
            raise WorkerCrashed from error

    def _retire(self, thread: int) -> None:
        if worker := self._workers.pop(thread, None):
            worker.kill()
            with suppress(OSError):
                worker.communicate()


def _start_worker(niceness: int) -> "subprocess.Popen[bytes]":
    environment = {k: v for k, v in os.environ.items() if k.strip().upper() != "DISCORD_TOKEN"}
    return subprocess.Popen(
        [sys.executable, "-m", "bot.worker_process", str(niceness)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=Path(__file__).parents[1],
        env=environment,
    )
