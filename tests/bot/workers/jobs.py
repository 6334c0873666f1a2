"""Jobs for a worker, which must be able to import them."""

import os
import time
from pathlib import Path

prepared = False


class PickyError(Exception):
    def __init__(self, first, second):
        super().__init__(f"{first} and {second}")


def wait_for(path: Path) -> int:
    path.with_suffix(".reached").touch()
    while not path.exists():
        time.sleep(0.01)
    return os.getpid()


def prepare(path: Path) -> None:
    global prepared
    wait_for(path)
    prepared = True


def is_prepared() -> bool:
    return prepared


def divide(number: int) -> float:
    return 1 / number


def raise_what_pickle_cannot_rebuild() -> None:
    raise PickyError("this", "that")


def chatter() -> str:
    print("noise", flush=True)
    return "answer"
