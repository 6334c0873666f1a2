"""What the compiled and the plain path share. ``native`` replaces the array helpers below."""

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


class Kit(NamedTuple):
    """The cards, the network's three tables, and room to work in."""

    cards: Ints
    first: Reals
    second: Reals
    third: Reals
    layers: Reals
    rows: Ints
    amounts: Reals
    notes: Ints
    worths: Reals
    states: Ints
    moves: Ints
    turns: Ints
    values: Reals


def raw(array: Any) -> Any:
    """Compiled, a bare pointer: it is cheaper to pass and to index than an array."""
    return array


def part(array: Any, index: int, width: int) -> Any:
    """One row of a table."""
    return array[index]


def copy(target: Ints, source: Ints, count: int) -> None:
    target[:count] = source[:count]


def add_wide(out: Reals, start: Reals, table: Reals, rows: Ints, amounts: Reals, n: int) -> None:
    """``out`` = the first `n` named rows of the table, each times its amount, plus ``start``."""
    _add(out, start, table, rows, amounts, n)


def add_narrow(out: Reals, start: Reals, table: Reals, rows: Ints, amounts: Reals, n: int) -> None:
    _add(out, start, table, rows, amounts, n)


def _add(out: Reals, start: Reals, table: Table, rows: Ints, amounts: Reals, n: int) -> None:
    # Row by row in float32, as the compiled code does, so that both agree to the last bit.
    total = (table[rows[:n]] * np.array(amounts[:n], np.float32)[:, None]).sum(axis=0)
    width = len(total)
    out[:width] = (total + np.array(start[:width], np.float32)).tolist()


@kernel
def opened(kit: Kit) -> Kit:
    return Kit(
        raw(kit.cards),
        raw(kit.first),
        raw(kit.second),
        raw(kit.third),
        raw(kit.layers),
        raw(kit.rows),
        raw(kit.amounts),
        raw(kit.notes),
        raw(kit.worths),
        raw(kit.states),
        raw(kit.moves),
        raw(kit.turns),
        raw(kit.values),
    )


@kernel
def next_random(number: int) -> int:
    """Lehmer's generator: from 1 to 2**31 - 2, with no overflow on either path."""
    return number * 48271 % 2147483647


@kernel
def shuffle(items: Ints, count: int, number: int) -> int:
    for last in range(count - 1, 0, -1):
        number = next_random(number)
        other = number * (last + 1) >> 31
        items[last], items[other] = items[other], items[last]
    return number
