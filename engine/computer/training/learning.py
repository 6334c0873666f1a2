"""Kernels that fit the network to lessons: backpropagation and Adam."""

from math import sqrt
from typing import Final

import numpy as np

from engine.computer.fast.evaluator import FIRST, OUTPUT, SECOND, ZEROS, forward, logistic
from engine.computer.fast.inputs import MOST_ACTIVE
from engine.computer.fast.kernel import (
    NARROW,
    WIDE,
    Ints,
    Kit,
    Reals,
    add_narrow,
    add_wide,
    opened,
    part,
    raw,
)
from engine.computer.training.selfplay import SIZE, Lessons

_ZERO: Final = np.float32(0)
_ONE: Final = np.float32(1)
_QUICK: Final = np.float32(0.1)
_SLOW: Final = np.float32(0.002)
_TINY: Final = np.float32(1e-2)
_FLOOR: Final = np.float32(1e-12)


def add_gradients(
    arrays: Kit, lessons: Lessons, batch: Ints, transposed: Reals, slopes: Reals, errors: Reals
) -> float:
    """Add the batch's gradients to the three tables of `slopes`. Gives its squared error."""
    kit, loss = opened(arrays), 0.0
    first, second = part(kit.layers, FIRST, WIDE), part(kit.layers, SECOND, WIDE)
    output, zeros = part(kit.layers, OUTPUT, WIDE), part(kit.layers, ZEROS, WIDE)
    wide, narrow = raw(errors[0]), raw(errors[1])
    kit.notes[0] = 0  # Names the one row of an error, to add it to a slope.
    for index in batch:
        rows = part(raw(lessons.rows), index, MOST_ACTIVE)
        amounts = part(raw(lessons.amounts), index, MOST_ACTIVE)
        forward(kit, ZEROS, rows, amounts, lessons.facts[index, SIZE])
        chance = np.float32(logistic(1.0 * output[0]) - lessons.targets[index, 0])
        margin = np.float32(output[1] - lessons.targets[index, 1])
        loss += float(chance * chance)
        n = 0
        for unit in range(NARROW + 1):
            level = max(_ZERO, second[unit]) if unit < NARROW else _ONE
            slopes[2][unit, 0] += level * chance
            slopes[2][unit, 1] += level * margin
            narrow[unit] = _ZERO
            if unit < NARROW and level > 0:
                narrow[unit] = chance * arrays.third[unit, 0] + margin * arrays.third[unit, 1]
                kit.rows[n], kit.amounts[n] = unit, narrow[unit]
                n += 1
        add_wide(wide, zeros, raw(transposed), kit.rows, kit.amounts, n)
        n = 0
        for unit in range(WIDE):
            wide[unit] = wide[unit] if first[unit] > 0 else _ZERO
            kit.rows[n] = unit
            n += first[unit] > 0
        kit.rows[n] = WIDE
        for active in range(n + 1):
            kit.amounts[0] = first[kit.rows[active]] if active < n else _ONE
            slope = part(raw(slopes[1]), kit.rows[active], NARROW)
            add_narrow(slope, slope, narrow, kit.notes, kit.amounts, 1)
        for active in range(lessons.facts[index, SIZE]):
            kit.amounts[0] = amounts[active]
            slope = part(raw(slopes[0]), rows[active], WIDE)
            add_wide(slope, slope, wide, kit.notes, kit.amounts, 1)
    return loss


def adam_step(weights: Reals, slopes: Reals, means: Reals, squares: Reals, rate: float) -> None:
    step = np.float32(rate)
    for i in range(len(weights)):
        slope = slopes[i] + _FLOOR  # Keeps an idle input's averages clear of slow denormals.
        means[i] += _QUICK * (slope - means[i])
        squares[i] += _SLOW * (slope * slope - squares[i])
        weights[i] -= step * means[i] / (sqrt(squares[i]) + _TINY)
        slopes[i] = _ZERO
