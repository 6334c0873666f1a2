"""A worker's own side. It ends when the bot's end of its pipe closes.

It reads pickled jobs, and writes pairs of a kind and a content: a pulse now and then while it
works, and then the answer or the error.
"""

import os
import pickle
import signal
import sys
import threading
import time
import traceback
from typing import Final

HEARTBEAT: Final = "pulse"
ANSWER: Final = "answer"
ERROR: Final = "error"

_HEARTBEAT_EVERY: Final = 0.5


class _Pipe:
    def __init__(self) -> None:
        self._stream = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # What a job prints is no answer.
        self._writing = threading.Lock()

    def send(self, kind: str, content: object = None) -> None:
        message = pickle.dumps((kind, content))
        try:
            with self._writing:
                self._stream.write(message)
                self._stream.flush()
        except OSError:
            os._exit(0)


def _send_heartbeats(pipe: _Pipe, working: threading.Event) -> None:
    while working.wait():
        pipe.send(HEARTBEAT)
        time.sleep(_HEARTBEAT_EVERY)


def _portable(error: Exception) -> Exception:
    try:
        pickle.loads(pickle.dumps(error))
    except Exception:
        return RuntimeError(f"{type(error).__name__}: {error}")
    return error


def main() -> None:
    for each in (signal.SIGINT, signal.SIGTERM):  # Sent to a whole group, they are for the bot.
        signal.signal(each, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(int(sys.argv[1]))  # Answering people comes first.
    pipe, working = _Pipe(), threading.Event()
    threading.Thread(target=_send_heartbeats, args=(pipe, working), daemon=True).start()
    while True:
        try:
            question = pickle.load(sys.stdin.buffer)
        except (EOFError, pickle.UnpicklingError):
            os._exit(0)
        working.set()
        try:
            function, arguments = pickle.loads(question)
            pipe.send(ANSWER, function(*arguments))
        except Exception as error:
            pipe.send(ERROR, (_portable(error), traceback.format_exc()))
        working.clear()


if __name__ == "__main__":
    main()
