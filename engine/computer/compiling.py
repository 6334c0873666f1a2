"""Loading the compiled simulator, and falling back to plain Python without it."""

import logging
import os
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from typing import Literal, NamedTuple

from engine.computer.fast.compile_cache import cache_folder, condition

log = logging.getLogger(__name__)


class Entries(NamedTuple):
    """The simulator's entry points, compiled or plain."""

    compiled: bool
    rank_turns: Callable[..., int]
    evaluate_position: Callable[..., tuple[float, float]]
    play_world: Callable[..., int]


_loaded: list[Entries] = []
"""Empty until `warm_up` has run, and then its result."""


def engine_path() -> Literal["compiled", "uncompiled", "damaged", "plain"]:
    """Tell whether compiled code is ready, must be compiled (again), or cannot work (``plain``)."""
    if _loaded:
        return "compiled" if _loaded[0].compiled else "plain"
    if not _has_numba():
        return "plain"
    if (folder := cache_folder()) is None:
        return "uncompiled"
    if (folder / "failed").exists():
        return "plain"
    found = {condition(folder, name) for name in Entries._fields[1:]}
    if "damaged" in found:
        return "damaged"
    return "uncompiled" if "missing" in found else "compiled"


def warms_up_quickly() -> bool:
    """Whether `warm_up` in a new process would have nothing to compile."""
    return engine_path() == "compiled" or not _has_numba()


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
        _note_outcome(found.compiled)
    _loaded.append(found)


def entries() -> Entries:
    """Return the compiled simulator if this process has warmed up, or else the plain one."""
    return _loaded[0] if _loaded else _plain()


def _has_numba() -> bool:
    installed = find_spec("numba") and find_spec("llvmlite")
    return bool(installed) and os.environ.get("NUMBA_DISABLE_JIT", "0") == "0"


def _plain() -> Entries:
    from engine.computer.fast.entries import evaluate_position, play_world, rank_turns

    return Entries(False, rank_turns, evaluate_position, play_world)


def _compile() -> Entries:
    import numpy as np

    from engine.computer.fast.native import compiled
    from engine.computer.network import blank_network, new_buffers

    row, rows, plain = np.zeros(1, np.int32), np.zeros((1, 1), np.int32), _plain()
    buffers = new_buffers(blank_network(), row, compiled=True)
    return Entries(
        True,
        compiled(plain.rank_turns, buffers, row),
        compiled(plain.evaluate_position, buffers, row, 0, 0),
        compiled(plain.play_world, buffers, rows, rows, 0, 0, 0, np.zeros(1)),
    )


def _note_outcome(worked: bool) -> None:
    """Leave or remove a marker file, from which other processes' `engine_path` learns of it."""
    if folder := cache_folder():
        with suppress(OSError):
            if worked:
                (folder / "failed").unlink(missing_ok=True)
            else:
                (folder / "failed").touch()
