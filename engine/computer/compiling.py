"""Whether this process runs the simulator compiled, and getting it to."""

import logging
import os
from collections.abc import Callable
from contextlib import nullcontext, suppress
from importlib.util import find_spec
from typing import Any, Literal, NamedTuple

from engine.computer.fast.shelf import cache_folder

log = logging.getLogger(__name__)


class Entries(NamedTuple):
    compiled: bool
    rank_turns: Callable[..., int]
    appraise: Callable[..., tuple[float, float]]
    play_world: Callable[..., int]


_warm: list[Entries] = []
"""What `warm_up` arrived at, once it has."""


def engine_path() -> Literal["compiled", "uncompiled", "plain"]:
    """``uncompiled`` until the first `warm_up` on this machine; ``plain`` if that cannot work."""
    if _warm:
        return "compiled" if _warm[0].compiled else "plain"
    if not _has_numba():
        return "plain"
    folder = cache_folder()
    if folder and (folder / "failed").exists():
        return "plain"
    return "compiled" if folder and (folder / "ready").exists() else "uncompiled"


def warm_up() -> None:
    """Load the compiled simulator, after compiling it if it is not on disk. It never raises."""
    if _warm:
        return
    found = _plain()
    if _has_numba():
        try:
            found = _compile()
        except Exception as error:  # Numba fails in many ways, and the game can do without it.
            log.warning("Computer merchants will think in plain Python, since: %r", error)
        _leave_word(found.compiled)
    _warm.append(found)


def entries() -> Entries:
    """The compiled simulator if this process has warmed up, or else the plain one."""
    return _warm[0] if _warm else _plain()


def _has_numba() -> bool:
    return find_spec("numba") is not None and os.environ.get("NUMBA_DISABLE_JIT", "0") == "0"


def _plain() -> Entries:
    from engine.computer.fast.entries import appraise, play_world, rank_turns

    return Entries(False, rank_turns, appraise, play_world)


def _compile() -> Entries:
    import numpy as np
    from filelock import FileLock

    from engine.computer.fast.native import compiled, type_of
    from engine.computer.network import blank_network, new_kit

    kit = type_of(new_kit(blank_network(), np.zeros(1, np.int32), compiled=True))
    row, rows = type_of(np.zeros(1, np.int32)), type_of(np.zeros((1, 1), np.int32))
    number, results = type_of(0), type_of(np.zeros(1))
    arguments: list[tuple[Any, ...]] = [
        (kit, row),
        (kit, row, number, number),
        (kit, rows, rows, number, number, number, results),
    ]
    functions = [compiled(entry) for entry in _plain()[1:]]
    folder = cache_folder()
    with FileLock(folder / "lock") if folder else nullcontext():  # One compiles, and all load.
        for function, types in zip(functions, arguments, strict=True):
            function.compile(types)
    return Entries(True, *functions)


def _leave_word(worked: bool) -> None:
    if folder := cache_folder():
        with suppress(OSError):
            (folder / ("failed" if worked else "ready")).unlink(missing_ok=True)
            (folder / ("ready" if worked else "failed")).touch()
