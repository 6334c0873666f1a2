"""The evaluator's weights, and the buffers that the kernels work in.

It gives a chance of winning and a margin of amber. Turns are chosen by a mix of the two, which
keeps a merchant trying in a lost game. Its inputs are relations and never ids: what each card
lacks and pays, what the tiles in sight would do for it, the lead, the decrees and the Inn's row.
"""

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
from engine.computer.fast.kernel import NARROW, WIDE, Buffers, Ints, Table
from engine.computer.fast.prospects import SCRATCH_WIDTH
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
    """Allocate a table of zeros that starts on a cache line."""
    size = shape[0] * shape[1]
    padded = np.zeros(size + _CACHE_LINE, np.float32)
    skip = -padded.ctypes.data % _CACHE_LINE // padded.itemsize
    return padded[skip : skip + size].reshape(shape)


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
        raise ValueError("it is not a file that trakty tune wrote") from error
    if tuple(table.shape for table in tables) != _SHAPES:
        raise ValueError("its network has another shape")
    for target, table in zip(network, tables, strict=True):
        target[:] = table
    return network


@cache
def shipped_network() -> Network:
    return read_network(files("engine.computer").joinpath("data/network.npz").read_bytes())


def new_buffers(network: Network, cards: Ints, compiled: bool) -> Buffers:
    return Buffers(
        cards,
        *network,
        layers=zeros(compiled, np.float32, WIDE, LAYERS),
        rows=zeros(compiled, np.int32, MOST_ACTIVE),
        amounts=zeros(compiled, np.float32, MOST_ACTIVE),
        scratch=zeros(compiled, np.int32, SCRATCH_WIDTH),
        offer_worths=zeros(compiled, np.int32, SCRATCH_WIDTH),
        states=zeros(compiled, np.int32, at.GAME_WIDTH, STATES),
        moves=zeros(compiled, np.int32, MOVES_WIDTH, DEPTHS),
        turns=zeros(compiled, np.int32, MOST_TURNS),
        values=zeros(compiled, np.float64, 3 * MOST_TURNS),
    )


def zeros(compiled: bool, kind: type, width: int, rows: int = 0) -> Any:
    """Allocate zeros: an array for compiled code, or lists, which plain Python indexes faster."""
    if compiled:
        return np.zeros((rows, width) if rows else width, kind)
    return [[0] * width for _ in range(rows)] if rows else [0] * width
