"""Loading the compiled simulator, and falling back to plain Python without it."""

import logging
import os
from collections.abc import Callable
from contextlib import nullcontext, suppress
from importlib.util import find_spec
from typing import Any, Literal, NamedTuple

from engine.computer.fast.compile_cache import cache_folder

log = logging.getLogger(__name__)


class Entries(NamedTuple):
    """The simulator's entry points, compiled or plain."""

    compiled: bool
    rank_turns: Callable[..., int]
    evaluate_position: Callable[..., tuple[float, float]]
    play_world: Callable[..., int]


_loaded: list[Entries] = []
"""Empty until `warm_up` has run, and then its result."""


def engine_path() -> Literal["compiled", "uncompiled", "plain"]:
    """Tell whether compiled code is ready, is yet to be compiled, or cannot work (``plain``)."""
    if _loaded:
        return "compiled" if _loaded[0].compiled else "plain"
    if not _has_numba():
        return "plain"
    folder = cache_folder()
    if folder and (folder / "failed").exists():
        return "plain"
    return "compiled" if folder and (folder / "ready").exists() else "uncompiled"


def warm_up() -> None:
    """Load the compiled simulator, after compiling it if it is not on disk. It never raises."""
    if _loaded:
        return
    found = _plain()
    if _has_numba():
        try:
            found = _compile()
        except Exception as error:  # Numba fails in many ways, and the game can do without it.
            log.warning("Computer merchants will think in plain Python, since: %r", error)
        _write_status(found.compiled)
    _loaded.append(found)


def entries() -> Entries:
    """Return the compiled simulator if this process has warmed up, or else the plain one."""
    return _loaded[0] if _loaded else _plain()


def _has_numba() -> bool:
    return find_spec("numba") is not None and os.environ.get("NUMBA_DISABLE_JIT", "0") == "0"


def _plain() -> Entries:
    from engine.computer.fast.entries import evaluate_position, play_world, rank_turns

    return Entries(False, rank_turns, evaluate_position, play_world)


def _compile() -> Entries:
    import numpy as np
    from filelock import FileLock

    from engine.computer.fast.native import compiled, type_of
    from engine.computer.network import blank_network, new_buffers

    buffers = type_of(new_buffers(blank_network(), np.zeros(1, np.int32), compiled=True))
    row, rows = type_of(np.zeros(1, np.int32)), type_of(np.zeros((1, 1), np.int32))
    number, results = type_of(0), type_of(np.zeros(1))
    arguments: list[tuple[Any, ...]] = [
        (buffers, row),
        (buffers, row, number, number),
        (buffers, rows, rows, number, number, number, results),
    ]
    functions = [compiled(entry) for entry in _plain()[1:]]
    folder = cache_folder()
    with FileLock(folder / "lock") if folder else nullcontext():  # One compiles, and all load.
        for function, types in zip(functions, arguments, strict=True):
            function.compile(types)
    return Entries(True, *functions)


def _write_status(worked: bool) -> None:
    """Leave a marker file, from which other processes' `engine_path` learns the outcome."""
    if folder := cache_folder():
        with suppress(OSError):
            (folder / ("failed" if worked else "ready")).unlink(missing_ok=True)
            (folder / ("ready" if worked else "failed")).touch()
