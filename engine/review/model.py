"""What a review finds. Every chance, loss and piece of luck is a share of one win."""

from typing import Final, Literal, NamedTuple, TypeAlias

from engine.model.actions import Action

Label: TypeAlias = Literal["inaccuracy", "mistake", "blunder"]

LEAST_LOSS: Final[dict[Label, float]] = {"inaccuracy": 0.04, "mistake": 0.08, "blunder": 0.15}
_ALL_BUT_DECIDED: Final = 0.05


class Verdict(NamedTuple):
    """A turn, judged from what its player could see."""

    turn: int
    seat: int
    chance: float
    """Of winning, after the turn and before any draw."""
    best: tuple[Action, ...]
    loss: float
    amber_loss: float
    """How much more the best turn would lead by at the end."""
    label: Label | None

    @property
    def decided(self) -> bool:
        """Neither turn would have changed who is to win, so only the amber tells them apart."""
        return self.chance + self.loss < _ALL_BUT_DECIDED or self.chance > 1 - _ALL_BUT_DECIDED


class Draw(NamedTuple):
    """The deal, or the draws that end a turn. Both fields have a value for each seat."""

    chances: tuple[float, ...]
    """Afterwards. They add up to 1."""
    luck: tuple[float, ...]
    """Those chances, less their mean over the draws that might have come."""


class Review(NamedTuple):
    verdicts: tuple[Verdict, ...]
    draws: tuple[Draw, ...]
    """The deal, and then one for each turn."""
