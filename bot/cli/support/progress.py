"""A progress bar that keeps out of a command's results."""

from collections.abc import Iterable
from typing import TypeVar

from rich.console import Console
from rich.progress import track

from engine.computer import engine_path, warm_up

Item = TypeVar("Item")


def with_progress(items: Iterable[Item], total: int, description: str) -> Iterable[Item]:
    console = Console(stderr=True)
    hidden = not console.is_terminal
    return track(items, description, total, console=console, transient=True, disable=hidden)


def warm_up_aloud() -> None:
    """Say why the command stands still, on the one run that has to compile."""
    console = Console(stderr=True)
    if console.is_terminal and engine_path() in ("uncompiled", "damaged"):
        with console.status("Compiling the computer merchants. It takes a minute, this once."):
            warm_up()
    warm_up()
