"""A worker's own side. It ends when the bot's end of its pipe closes."""

import os
import pickle
import signal
import sys


def main() -> None:
    for each in (signal.SIGINT, signal.SIGTERM):  # Sent to a whole group, they are for the bot.
        signal.signal(each, signal.SIG_IGN)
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
