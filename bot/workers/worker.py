"""One worker process, as the bot sees it.

A plain subprocess, since a ``ProcessPoolExecutor``'s workers outlive a killed bot, inherit its
token, and import its main module again.
"""

import logging
import math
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

_WATCH_EVERY: Final = 0.25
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
        self.has_answered = False
        self._stuck_at = math.inf
        """By `perf_counter`: under simcord, `monotonic` differs from thread to thread."""
        self._stopped = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def ask(self, question: bytes, within: float, silence: float) -> object:
        """Send a job, and block until it is answered. A late or silent worker is killed."""
        assert self.stdin
        assert self.stdout
        deadline = time.perf_counter() + within
        self._stuck_at = min(deadline, time.perf_counter() + silence)
        try:
            pickle.dump(question, self.stdin)
            self.stdin.flush()
            kind = HEARTBEAT
            while kind == HEARTBEAT:
                kind, content = pickle.load(self.stdout)
                self._stuck_at = min(deadline, time.perf_counter() + silence)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self.stop()
            raise WorkerCrashed from error
        finally:
            self._stuck_at = math.inf
        self.has_answered = True
        if kind == ERROR:
            raised, trace = content
            log.error("A job failed in a worker.\n%s", trace.rstrip())
            raise raised
        return content

    def stop(self) -> None:
        self._stopped.set()
        self.kill()
        with suppress(OSError, ValueError):
            self.communicate()

    def _watch(self) -> None:
        while not self._stopped.wait(_WATCH_EVERY):
            if time.perf_counter() > self._stuck_at:
                log.warning("A worker is stuck, and will be replaced.")
                self.kill()
                return
