"""The three levels."""

from random import Random
from typing import Final

from engine.computer.guess import guess_position
from engine.computer.judge import ranked
from engine.computer.outlook import PATIENCE
from engine.computer.search import search
from engine.computer.weights import HAND_SET, Terms, Weights, tuned_weights
from engine.model.actions import Action, Pick
from engine.model.privileges import ON_OFFER
from engine.rules.view import View

LEVELS: Final = ("easy", "normal", "hard")

_EASY_CHOICES = 4
_EASY_DOUBT = 0.5
"""In amber: how far easy's opinion of a turn can be off, either way."""


def choose_turn(view: View, level: str, seed: int) -> tuple[Action, ...]:
    """The rest of the turn of the seat to move, as a record writes it."""
    if level not in LEVELS:
        raise ValueError(f"unknown level {level!r}: choose from {', '.join(LEVELS)}")
    rng = Random(seed)
    position = guess_position(view, rng)
    weights = HAND_SET if level == "easy" else tuned_weights(len(view.seats))
    if view.drafting:
        return pick(view, weights, rng)
    valued = ranked(position, weights)
    if level == "easy":
        plausible = valued[:_EASY_CHOICES]
        _, option = max(plausible, key=lambda pair: pair[0] + rng.uniform(-1, 1) * _EASY_DOUBT)
        return option.actions
    # A search that sees only defeat would put it off for ever; the look-ahead grows impatient.
    if level == "normal" or view.turn.round > PATIENCE:
        return valued[0][1].actions
    return search(position, valued, weights, rng).actions


def pick(view: View, weights: Weights, rng: Random) -> tuple[Action, ...]:
    """The privilege with the best record in self-play; any of them, if the weights rate none."""
    if not view.turn.actions_left:
        return ()
    offered = view.privileges[:ON_OFFER]
    return (Pick(max(offered, key=lambda name: (weights.get(name, Terms()).pick, rng.random()))),)
