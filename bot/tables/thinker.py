"""Worker processes for computer merchants and hints.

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
from typing import Final, TypeVar, TypeVarTuple

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")

_LONGEST_THOUGHT: Final = 120
_MOST_WORKERS: Final = 4


class WorkerCrashed(Exception):
    """The thought is lost, and nothing else. The next one gets a new worker."""


class Thinker:
    def __init__(self) -> None:
        workers = max(1, min(_MOST_WORKERS, (os.cpu_count() or 1) - 1))
        self._threads = ThreadPoolExecutor(workers, thread_name_prefix="thinker")
        self._workers: dict[int, subprocess.Popen[bytes]] = {}
        self._closed = False

    async def think(
        self, function: Callable[[*Arguments], Answer], *arguments: *Arguments
    ) -> Answer:
        question = pickle.dumps((function, arguments))
        loop = asyncio.get_running_loop()
        answer: Answer = await loop.run_in_executor(self._threads, self._ask, question)  # type: ignore[arg-type]
        return answer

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
            if thread not in self._workers:
                self._workers[thread] = _start_worker()
            worker = self._workers[thread]
            assert worker.stdin
            assert worker.stdout
            watchdog = threading.Timer(0 if self._closed else _LONGEST_THOUGHT, worker.kill)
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


def _start_worker() -> "subprocess.Popen[bytes]":
    environment = {k: v for k, v in os.environ.items() if k.strip().upper() != "DISCORD_TOKEN"}
    return subprocess.Popen(
        [sys.executable, "-m", "bot.tables.worker"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=Path(__file__).parents[2],
        env=environment,
    )
