"""The network: a seat's chance of winning, and the margin of amber that it will end with."""

from math import exp
from typing import Final

from engine.computer.fast import layout as at
from engine.computer.fast.features import add_context_inputs, add_outcome_inputs
from engine.computer.fast.kernel import (
    NARROW,
    WIDE,
    Buffers,
    Ints,
    Reals,
    add_narrow,
    add_wide,
    kernel,
    row_of,
)
from engine.computer.fast.simulator import lead_of, share_of_win

ZEROS, CONTEXT, FIRST, SECOND, OUTPUT = range(5)
"""The rows of `Buffers.layers`."""
LAYERS: Final = 5
AMBER_SCALE: Final = 8.0
"""The second output is the change of lead still to come, in this many amber."""
MARGIN_WORTH: Final = 0.015
"""The chance that one amber stands for in a choice. It keeps a merchant trying in a lost game."""


@kernel
def list_active_units(buffers: Buffers, layer: Reals, width: int) -> int:
    """List a layer's positive units as the next one's inputs, with the bias last."""
    n = 0
    for unit in range(width):
        buffers.rows[n] = unit
        buffers.amounts[n] = layer[unit]
        n += layer[unit] > 0
    buffers.rows[n] = width
    buffers.amounts[n] = 1.0
    return n + 1


@kernel
def forward(buffers: Buffers, start: int, rows: Ints, amounts: Reals, n: int) -> None:
    """Run the network on `n` sparse inputs, added to the layer `start`."""
    zeros, first = row_of(buffers.layers, ZEROS, WIDE), row_of(buffers.layers, FIRST, WIDE)
    second, output = row_of(buffers.layers, SECOND, WIDE), row_of(buffers.layers, OUTPUT, WIDE)
    add_wide(first, row_of(buffers.layers, start, WIDE), buffers.first, rows, amounts, n)
    add_narrow(
        second,
        zeros,
        buffers.second,
        buffers.rows,
        buffers.amounts,
        list_active_units(buffers, first, WIDE),
    )
    add_narrow(
        output,
        zeros,
        buffers.third,
        buffers.rows,
        buffers.amounts,
        list_active_units(buffers, second, NARROW),
    )


@kernel
def logistic(logit: float) -> float:
    return 1.0 / (1.0 + exp(-max(-30.0, logit)))


@kernel
def sum_context(game: Ints, buffers: Buffers, seat: int, wait: int) -> None:
    """Sum the first layer's inputs that all of the seat's turns have in common."""
    n = add_context_inputs(game, buffers, seat, wait)
    context, zeros = row_of(buffers.layers, CONTEXT, WIDE), row_of(buffers.layers, ZEROS, WIDE)
    add_wide(context, zeros, buffers.first, buffers.rows, buffers.amounts, n)


@kernel
def evaluate(game: Ints, buffers: Buffers, seat: int) -> tuple[float, float]:
    """Return the seat's chance and margin. `sum_context` must have been called for the seat."""
    lead = lead_of(game, seat)
    if game[at.OVER]:
        return share_of_win(game, seat), 1.0 * lead
    forward(
        buffers, CONTEXT, buffers.rows, buffers.amounts, add_outcome_inputs(game, buffers, seat, 0)
    )
    output = row_of(buffers.layers, OUTPUT, WIDE)
    return logistic(1.0 * output[0]), lead + AMBER_SCALE * output[1]
