"""The evaluator's weights, and the working room that the kernels need."""

from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import Any, Final, NamedTuple
from zipfile import BadZipFile

import numpy as np

from engine.computer.fast import layout as at
from engine.computer.fast.entries import STATES
from engine.computer.fast.evaluator import LAYERS
from engine.computer.fast.inputs import INPUTS, MOST_ACTIVE
from engine.computer.fast.kernel import NARROW, WIDE, Ints, Kit, Table
from engine.computer.fast.prospects import NOTES
from engine.computer.fast.turns import DEPTHS, MOST_TURNS, MOVES_WIDTH

_SHAPES: Final = (INPUTS, WIDE), (WIDE + 1, NARROW), (NARROW + 1, NARROW)
"""A table's last row is its bias. Only two columns of the third are outputs."""
_CACHE_LINE: Final = 64


class Network(NamedTuple):
    first: Table
    second: Table
    third: Table


def blank_network() -> Network:
    return Network(*map(_aligned, _SHAPES))


def _aligned(shape: tuple[int, int]) -> Table:
    size = shape[0] * shape[1]
    room = np.zeros(size + _CACHE_LINE, np.float32)
    skip = -room.ctypes.data % _CACHE_LINE // room.itemsize
    return room[skip : skip + size].reshape(shape)


def write_network(network: Network) -> bytes:
    file = BytesIO()
    tables: dict[str, Any] = {k: table.astype(np.float16) for k, table in network._asdict().items()}
    np.savez(file, **tables)
    return file.getvalue()


def read_network(data: bytes) -> Network:
    network = blank_network()
    try:
        stored = np.load(BytesIO(data))
        tables = [stored[name] for name in Network._fields]
    except (ValueError, LookupError, EOFError, BadZipFile) as error:
        raise ValueError("it is not a file that trakty tune wrote in this release") from error
    if tuple(table.shape for table in tables) != _SHAPES:
        raise ValueError("its network has another shape")
    for target, table in zip(network, tables, strict=True):
        target[:] = table
    return network


@cache
def shipped_network() -> Network:
    return read_network(files("engine.computer").joinpath("data/network.npz").read_bytes())


def new_kit(network: Network, cards: Ints, compiled: bool) -> Kit:
    return Kit(
        cards,
        *network,
        layers=room(compiled, np.float32, WIDE, LAYERS),
        rows=room(compiled, np.int32, MOST_ACTIVE),
        amounts=room(compiled, np.float32, MOST_ACTIVE),
        notes=room(compiled, np.int32, NOTES),
        worths=room(compiled, np.int32, NOTES),
        states=room(compiled, np.int32, at.GAME_WIDTH, STATES),
        moves=room(compiled, np.int32, MOVES_WIDTH, DEPTHS),
        turns=room(compiled, np.int32, MOST_TURNS),
        values=room(compiled, np.float64, 3 * MOST_TURNS),
    )


def room(compiled: bool, kind: type, width: int, rows: int = 0) -> Any:
    """Zeros: an array for compiled code, and for plain Python lists, which it indexes faster."""
    if compiled:
        return np.zeros((rows, width) if rows else width, kind)
    return [[0] * width for _ in range(rows)] if rows else [0] * width
