"""What a review finds. Every chance, loss and piece of luck is a share of one win."""

from typing import Final, Literal, NamedTuple, TypeAlias

from engine.model.actions import Action

Label: TypeAlias = Literal["inaccuracy", "mistake", "blunder"]

LEAST_LOSS: Final[dict[Label, float]] = {"inaccuracy": 0.04, "mistake": 0.08, "blunder": 0.15}
_DECIDED_CHANCE: Final = 0.05


class Verdict(NamedTuple):
    """A turn, judged from what its player could see."""

    turn: int
    seat: int
    chance: float
    """The chance of winning after the turn and before any draw."""
    best: tuple[Action, ...]
    loss: float
    """How much higher the chance would be after the best turn."""
    amber_loss: float
    """How much more the best turn would lead by at the end."""
    label: Label | None

    @property
    def decided(self) -> bool:
        """Whether the winner is all but settled after either turn, so only the amber differs."""
        return self.chance + self.loss < _DECIDED_CHANCE or self.chance > 1 - _DECIDED_CHANCE


class Draw(NamedTuple):
    """The deal, or the draws that end a turn. Both fields have a value for each seat."""

    chances: tuple[float, ...]
    """The chances of winning after the draw. They add up to 1."""
    luck: tuple[float, ...]
    """Those chances, less their mean over the draws that might have come."""


class Review(NamedTuple):
    verdicts: tuple[Verdict, ...]
    draws: tuple[Draw, ...]
    """The deal's draw, and then one for each turn."""
