"""Types and helpers that compiled and plain runs share. ``native`` replaces the array helpers."""

from collections.abc import Callable
from typing import Any, Final, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

Ints: TypeAlias = Any
"""A list when uncompiled; when compiled, an int32 array or a pointer into one."""
Reals: TypeAlias = Any
Table: TypeAlias = NDArray[np.float32]
Function = TypeVar("Function", bound=Callable[..., Any])

WIDE: Final = 128
NARROW: Final = 32
"""The widths of the network's two hidden layers."""

KERNELS: Final[list[Callable[..., Any]]] = []


def kernel(function: Function) -> Function:
    """Mark a function that compiled code may call. It must not allocate."""
    KERNELS.append(function)
    return function


class Buffers(NamedTuple):
    """The cards, the network's three tables, and the arrays that kernels work in."""

    cards: Ints
    first: Reals
    second: Reals
    third: Reals
    layers: Reals
    rows: Ints
    """The active inputs, as rows of a table of weights. `amounts` has their values."""
    amounts: Reals
    scratch: Ints
    offer_worths: Reals
    """What each tile for sale in sight is worth to the hand."""
    states: Ints
    moves: Ints
    turns: Ints
    values: Reals


def as_pointer(array: Any) -> Any:
    """Return the array; when compiled, a bare pointer, which is cheaper to pass and to index."""
    return array


def row_of(array: Any, index: int, width: int) -> Any:
    """Return one row of a table."""
    return array[index]


def copy(target: Ints, source: Ints, count: int) -> None:
    target[:count] = source[:count]


def add_wide(out: Reals, start: Reals, table: Reals, rows: Ints, amounts: Reals, n: int) -> None:
    """Set `out` to `start` plus the first `n` named rows of the table, each times its amount."""
    _add(out, start, table, rows, amounts, n)


def add_narrow(out: Reals, start: Reals, table: Reals, rows: Ints, amounts: Reals, n: int) -> None:
    _add(out, start, table, rows, amounts, n)


def _add(out: Reals, start: Reals, table: Table, rows: Ints, amounts: Reals, n: int) -> None:
    # Row by row in float32, as the compiled code does, so that both agree to the last bit.
    total = (table[rows[:n]] * np.array(amounts[:n], np.float32)[:, None]).sum(axis=0)
    width = len(total)
    out[:width] = (total + np.array(start[:width], np.float32)).tolist()


@kernel
def as_pointers(buffers: Buffers) -> Buffers:
    return Buffers(
        as_pointer(buffers.cards),
        as_pointer(buffers.first),
        as_pointer(buffers.second),
        as_pointer(buffers.third),
        as_pointer(buffers.layers),
        as_pointer(buffers.rows),
        as_pointer(buffers.amounts),
        as_pointer(buffers.scratch),
        as_pointer(buffers.offer_worths),
        as_pointer(buffers.states),
        as_pointer(buffers.moves),
        as_pointer(buffers.turns),
        as_pointer(buffers.values),
    )


@kernel
def next_random(number: int) -> int:
    """Step Lehmer's generator, from 1 to 2**31 - 2. It overflows neither compiled nor plain."""
    return number * 48271 % 2147483647


@kernel
def shuffle(items: Ints, count: int, number: int) -> int:
    for last in range(count - 1, 0, -1):
        number = next_random(number)
        other = number * (last + 1) >> 31
        items[last], items[other] = items[other], items[last]
    return number
