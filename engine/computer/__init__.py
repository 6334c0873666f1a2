"""Computer merchants. They are given a seat's view, and so can know nothing else.

Importing this package loads neither NumPy nor Numba. The first evaluation does.
"""

from engine.computer.compiling import engine_path, warm_up
from engine.computer.hints import Hint, hint
from engine.computer.levels import LEVELS, choose_turn, choose_turn_now

__all__ = [
    "LEVELS",
    "Hint",
    "choose_turn",
    "choose_turn_now",
    "engine_path",
    "hint",
    "warm_up",
]
