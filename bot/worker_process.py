"""A worker's own side. It ends when the bot's end of its pipe closes."""

import os
import pickle
import signal
import sys


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the bot's to handle.
    if sys.platform != "win32":
        os.nice(int(sys.argv[1]))  # Answering people comes first.
    while True:
        try:
            function, arguments = pickle.load(sys.stdin.buffer)
            pickle.dump(function(*arguments), sys.stdout.buffer)
            sys.stdout.buffer.flush()
        except (EOFError, BrokenPipeError):
            os._exit(0)


if __name__ == "__main__":
    main()
