"""The network: a seat's chance of winning, and the margin of amber that it will end with."""

from math import exp
from typing import Final

from engine.computer.fast import layout as at
from engine.computer.fast.features import note_outcome, note_setting
from engine.computer.fast.kernel import (
    NARROW,
    WIDE,
    Ints,
    Kit,
    Reals,
    add_narrow,
    add_wide,
    kernel,
    part,
)
from engine.computer.fast.simulator import lead_of, share_of_win

ZEROS, SETTING, FIRST, SECOND, OUTPUT = range(5)
"""The kit's layers."""
LAYERS: Final = 5
AMBER_SCALE: Final = 8.0
"""The second output is the change of lead still to come, in this many amber."""
MARGIN_WORTH: Final = 0.015
"""The chance that one amber stands for in a choice. It keeps a merchant trying in a lost game."""


@kernel
def firing(kit: Kit, layer: Reals, width: int) -> int:
    """List a layer's positive units as the next one's inputs, with the bias last."""
    n = 0
    for unit in range(width):
        kit.rows[n] = unit
        kit.amounts[n] = layer[unit]
        n += layer[unit] > 0
    kit.rows[n] = width
    kit.amounts[n] = 1.0
    return n + 1


@kernel
def forward(kit: Kit, start: int, rows: Ints, amounts: Reals, n: int) -> None:
    zeros, first = part(kit.layers, ZEROS, WIDE), part(kit.layers, FIRST, WIDE)
    second, output = part(kit.layers, SECOND, WIDE), part(kit.layers, OUTPUT, WIDE)
    add_wide(first, part(kit.layers, start, WIDE), kit.first, rows, amounts, n)
    add_narrow(second, zeros, kit.second, kit.rows, kit.amounts, firing(kit, first, WIDE))
    add_narrow(output, zeros, kit.third, kit.rows, kit.amounts, firing(kit, second, NARROW))


@kernel
def logistic(logit: float) -> float:
    return 1.0 / (1.0 + exp(-max(-30.0, logit)))


@kernel
def set_scene(game: Ints, kit: Kit, seat: int, wait: int) -> None:
    """Sum once what all of the seat's turns have in common."""
    n = note_setting(game, kit, seat, wait)
    setting, zeros = part(kit.layers, SETTING, WIDE), part(kit.layers, ZEROS, WIDE)
    add_wide(setting, zeros, kit.first, kit.rows, kit.amounts, n)


@kernel
def evaluate(game: Ints, kit: Kit, seat: int) -> tuple[float, float]:
    """The chance and the margin, in the scene that was last set."""
    lead = lead_of(game, seat)
    if game[at.OVER]:
        return share_of_win(game, seat), 1.0 * lead
    forward(kit, SETTING, kit.rows, kit.amounts, note_outcome(game, kit, seat, 0))
    output = part(kit.layers, OUTPUT, WIDE)
    return logistic(1.0 * output[0]), lead + AMBER_SCALE * output[1]
