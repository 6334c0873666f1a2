"""Computer merchants. They are given a seat's view, and so can know nothing else."""

from engine.computer.hints import Hint, Reason, hint
from engine.computer.levels import LEVELS, choose_turn

__all__ = ["LEVELS", "Hint", "Reason", "choose_turn", "hint"]
