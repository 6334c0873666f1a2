"""One worker process, as the bot sees it.

A plain subprocess, since a ``ProcessPoolExecutor``'s workers outlive a killed bot, inherit its
token, and import its main module again.
"""

import logging
import os
import pickle
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Final

from bot.workers.process import ERROR, HEARTBEAT

log = logging.getLogger(__name__)

_ONE_THREAD: Final = {"OPENBLAS_NUM_THREADS": "1"}
"""NumPy would otherwise start a thread, with its buffers, for each of the machine's cores."""


class WorkerCrashed(Exception):
    """A worker died or got stuck. Only its job is lost: the next one gets a new worker."""


class Worker(subprocess.Popen[bytes]):
    def __init__(self, niceness: int) -> None:
        inherited = {k: v for k, v in os.environ.items() if k.strip().upper() != "DISCORD_TOKEN"}
        super().__init__(
            [sys.executable, "-m", "bot.workers.process", str(niceness)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=Path(__file__).parents[2],
            env=inherited | _ONE_THREAD,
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
