"""Places in a ranking, where those who are level share one."""

from collections.abc import Sequence
from typing import Any


def shared_places(merits: Sequence[Any]) -> list[int]:
    """Return each one's place, from 1. More is better, and equals share the higher place."""
    first_at: dict[Any, int] = {}
    for place, merit in enumerate(sorted(merits, reverse=True), 1):
        first_at.setdefault(merit, place)
    return [first_at[merit] for merit in merits]
