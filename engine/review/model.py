"""What a review finds. Every chance, loss, cost and piece of luck is a share of one win."""

from typing import Final, Literal, NamedTuple, TypeAlias

from engine.model.actions import Action

Label: TypeAlias = Literal["inaccuracy", "mistake", "blunder"]
Luck: TypeAlias = tuple[float, ...]
"""For each seat, what a draw added to its chance, against the draws that might have come."""

LEAST_COST: Final[dict[Label, float]] = {"inaccuracy": 0.04, "mistake": 0.08, "blunder": 0.15}
_AMBER_WORTH: Final = 0.06
"""About what one amber of lead is worth in an open duel."""
_SAFE_CHANCE: Final = 0.95
_AMBER_WORTH_WHEN_SAFE: Final = 0.01
"""Someone who is sure to win need not win by much."""


def cost_of(chance: float, loss: float, amber_loss: float) -> float:
    """Return the graver of a turn's two losses, in one unit. `chance` is the turn's own."""
    worth = _AMBER_WORTH_WHEN_SAFE if chance > _SAFE_CHANCE else _AMBER_WORTH
    return max(0.0, loss, worth * amber_loss)


def label_for(cost: float) -> Label | None:
    earned = [label for label, least in LEAST_COST.items() if cost >= least]
    return earned[-1] if earned else None


class Verdict(NamedTuple):
    """A turn, judged from what its player could see. A loss that may be sampling noise is 0."""

    turn: int
    seat: int
    chance: float
    """The chance of winning after the turn and before any draw."""
    best: tuple[Action, ...]
    """The played turn, unless another is clearly better."""
    loss: float
    """How much higher the chance would be after the best turn."""
    amber_loss: float
    """How much more the best turn would lead by at the end."""
    label: Label | None
    stake: float = 0.0
    """What doing nothing would have cost."""

    @property
    def cost(self) -> float:
        return cost_of(self.chance, self.loss, self.amber_loss)

    @property
    def safe(self) -> bool:
        """Whether the win is so sure that amber counts for little."""
        return self.chance > _SAFE_CHANCE

    @property
    def by_amber(self) -> bool:
        """Whether the amber lost is graver than the chance lost."""
        return self.cost > self.loss


class Draw(NamedTuple):
    """The deal, or a turn with the draws that end it."""

    chances: tuple[float, ...]
    """Each seat's chance of winning, from its own view. The mover's is that of its verdict."""
    luck: Luck


class Review(NamedTuple):
    verdicts: tuple[Verdict, ...]
    draws: tuple[Draw, ...]
    """The deal's draw, and then one for each turn."""
