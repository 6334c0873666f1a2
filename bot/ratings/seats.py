"""What each seat is worth among equal players. ``python -m benchmarks.seats table`` measures it."""

import json
from functools import cache
from importlib.resources import files

from engine.rules.deal import Deal


def seat_advantages(deal: Deal) -> list[float]:
    """Return the logarithm of each seat's strength: a gap of 0.9 wins 71% of duels."""
    return _table()[deal.players, bool(deal.privileges), bool(deal.head_start)]


@cache
def _table() -> dict[tuple[int, bool, bool], list[float]]:
    rows = json.loads(files("bot.ratings").joinpath("data/seat_advantages.json").read_bytes())
    return {(len(row["seats"]), row["privileges"], row["head_start"]): row["seats"] for row in rows}
