"""What a computer merchant values, and how that shifts as a game goes on.

Each *term* is a sum of weights, one for each *signal* (how far along the road, which privilege is
held and so on), scaled by that signal's strength. Values are in amber unless they say otherwise.
"""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Final, NamedTuple, TypeAlias


class Terms(NamedTuple):
    step: float = 0.0
    second_step: float = 0.0
    arrival: float = 0.0
    step_lead: float = 0.0
    """Added to a step for each amber of lead."""
    first_coins: float = 0.0
    middle_coins: float = 0.0
    spare_coins: float = 0.0
    ready: float = 0.0
    """The share of its prize that a payable card is worth. The next three: one short of that."""
    near: float = 0.0
    near_any: float = 0.0
    near_tiles: float = 0.0
    per_icon: float = 0.0
    """What that share is multiplied by for each further icon lacking. The next three likewise."""
    per_good: float = 0.0
    per_any: float = 0.0
    per_tile: float = 0.0
    fresh_card: float = 0.0
    fresh_stock: float = 0.0
    """Added to a card yet to be drawn for each icon held."""
    fulfil: float = 0.0
    discard: float = 0.0
    tile: float = 0.0
    icon: float = 0.0
    gem: float = 0.0
    lure: float = 0.0
    """The share that counts of the best purchase waiting where the turn ends."""
    lure_bar: float = 0.0
    lure_price: float = 0.0
    restock: float = 0.0
    """For staying on after a purchase, when the market slides and refills."""
    inn_tile: float = 0.0
    inn_lead: float = 0.0
    leave_one: float = 0.0
    """For leaving that many tiles at the Inn."""
    leave_two: float = 0.0
    leave_three: float = 0.0
    leave_four: float = 0.0
    losing: float = 0.0
    """For ending a game that a rival wins."""
    pick: float = 0.0
    """A privilege's share of wins above the average."""


Weights: TypeAlias = Mapping[str, Terms]
"""By signal."""

HAND_SET: Final[Weights] = {
    "always": Terms(
        step=0.7,
        first_coins=0.4,
        middle_coins=0.3,
        spare_coins=0.15,
        ready=0.75,
        near=0.5,
        near_any=0.55,
        near_tiles=0.55,
        per_icon=0.7,
        per_good=0.9,
        per_any=0.8,
        per_tile=0.7,
        fresh_card=0.8,
        tile=0.1,
        icon=0.1,
        gem=0.1,
        lure_price=0.3,
        losing=-3.0,
    )
}
"""A sensible guess, written down before any tuning: a baseline, and where tuning starts."""


def terms_at(weights: Weights, signals: Mapping[str, float]) -> Terms:
    values = [0.0] * len(Terms._fields)
    for signal, strength in signals.items():
        if strength and signal in weights:
            column = weights[signal]
            values = [value + strength * column[i] for i, value in enumerate(values)]
    return Terms._make(values)


def weights_to_json(weights: Weights) -> str:
    rows = {
        signal: {name: round(value, 4) for name, value in terms._asdict().items() if value}
        for signal, terms in weights.items()
    }
    return json.dumps(rows, indent=1) + "\n"


def weights_from_json(text: str) -> Weights:
    return {signal: Terms(**row) for signal, row in json.loads(text).items()}


def weights_file(players: int) -> str:
    return "duel.json" if players == 2 else "crowd.json"


@cache
def tuned_weights(players: int) -> Weights:
    source = files("engine.computer").joinpath("data").joinpath(weights_file(players))
    return weights_from_json(source.read_text("utf-8"))
