"""The house rule Head start: amber that makes up for a seat's place in the order."""

from typing import Final

# Found and checked by `python -m benchmarks.seats`.
_PLAIN: Final = {
    2: (0, 2),
    3: (0, 2, 2),
    4: (0, 2, 2, 3),
    5: (0, 1, 2, 2, 3),
    6: (0, 1, 2, 2, 2, 3),
}
_WITH_PRIVILEGES: Final = {
    2: (1, 0),
    3: (2, 2, 0),
    4: (2, 3, 2, 0),
    5: (2, 2, 2, 2, 0),
    6: (2, 2, 2, 2, 2, 0),
}
"""The last seat picks its privilege first, which can outweigh moving last."""


def head_starts(players: int, *, privileges: bool) -> tuple[int, ...]:
    return (_WITH_PRIVILEGES if privileges else _PLAIN)[players]
