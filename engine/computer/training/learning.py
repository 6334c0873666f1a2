"""Kernels that fit the network to samples: backpropagation and Adam."""

from math import sqrt
from typing import Final

import numpy as np

from engine.computer.fast.evaluator import FIRST, OUTPUT, SECOND, ZEROS, forward, logistic
from engine.computer.fast.inputs import MOST_ACTIVE
from engine.computer.fast.kernel import (
    NARROW,
    WIDE,
    Buffers,
    Ints,
    Reals,
    add_narrow,
    add_wide,
    as_pointer,
    as_pointers,
    row_of,
)
from engine.computer.training.selfplay import SIZE, Samples

_ZERO: Final = np.float32(0)
_ONE: Final = np.float32(1)
_MEAN_RATE: Final = np.float32(0.1)
_SQUARE_RATE: Final = np.float32(0.002)
_EPSILON: Final = np.float32(1e-2)
_FLOOR: Final = np.float32(1e-12)


def add_gradients(
    arrays: Buffers,
    samples: Samples,
    batch: Ints,
    transposed: Reals,
    gradients: Reals,
    errors: Reals,
) -> float:
    """Add the batch's gradients to the three tables of `gradients`. Returns its squared error."""
    buffers, loss = as_pointers(arrays), 0.0
    first, second = row_of(buffers.layers, FIRST, WIDE), row_of(buffers.layers, SECOND, WIDE)
    output, zeros = row_of(buffers.layers, OUTPUT, WIDE), row_of(buffers.layers, ZEROS, WIDE)
    wide, narrow = as_pointer(errors[0]), as_pointer(errors[1])
    buffers.scratch[0] = 0  # Names the one row of an error, to add it to a gradient.
    for index in batch:
        rows = row_of(as_pointer(samples.rows), index, MOST_ACTIVE)
        amounts = row_of(as_pointer(samples.amounts), index, MOST_ACTIVE)
        forward(buffers, ZEROS, rows, amounts, samples.facts[index, SIZE])
        chance = np.float32(logistic(1.0 * output[0]) - samples.targets[index, 0])
        margin = np.float32(output[1] - samples.targets[index, 1])
        loss += float(chance * chance)
        n = 0
        for unit in range(NARROW + 1):
            level = max(_ZERO, second[unit]) if unit < NARROW else _ONE
            gradients[2][unit, 0] += level * chance
            gradients[2][unit, 1] += level * margin
            narrow[unit] = _ZERO
            if unit < NARROW and level > 0:
                narrow[unit] = chance * arrays.third[unit, 0] + margin * arrays.third[unit, 1]
                buffers.rows[n], buffers.amounts[n] = unit, narrow[unit]
                n += 1
        add_wide(wide, zeros, as_pointer(transposed), buffers.rows, buffers.amounts, n)
        n = 0
        for unit in range(WIDE):
            wide[unit] = wide[unit] if first[unit] > 0 else _ZERO
            buffers.rows[n] = unit
            n += first[unit] > 0
        buffers.rows[n] = WIDE
        for active in range(n + 1):
            buffers.amounts[0] = first[buffers.rows[active]] if active < n else _ONE
            gradient = row_of(as_pointer(gradients[1]), buffers.rows[active], NARROW)
            add_narrow(gradient, gradient, narrow, buffers.scratch, buffers.amounts, 1)
        for active in range(samples.facts[index, SIZE]):
            buffers.amounts[0] = amounts[active]
            gradient = row_of(as_pointer(gradients[0]), rows[active], WIDE)
            add_wide(gradient, gradient, wide, buffers.scratch, buffers.amounts, 1)
    return loss


def adam_step(weights: Reals, gradients: Reals, means: Reals, squares: Reals, rate: float) -> None:
    step = np.float32(rate)
    for i in range(len(weights)):
        gradient = gradients[i] + _FLOOR  # Keeps an idle input's averages clear of slow denormals.
        means[i] += _MEAN_RATE * (gradient - means[i])
        squares[i] += _SQUARE_RATE * (gradient * gradient - squares[i])
        weights[i] -= step * means[i] / (sqrt(squares[i]) + _EPSILON)
        gradients[i] = _ZERO
