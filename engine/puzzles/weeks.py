"""Putting puzzles in weeks that run from easy to hard."""

from collections.abc import Sequence
from random import Random
from typing import Final

from engine.puzzles.model import Puzzle

WEEK: Final = 7


def difficulty(puzzle: Puzzle) -> tuple[int, float]:
    """Rank by how often easy and normal miss; among equals, a narrower margin is harder."""
    return puzzle.misses, -puzzle.margin


def in_weeks(puzzles: Sequence[Puzzle], seed: int) -> list[Puzzle]:
    """Give the easiest seventh to Mondays, and so on, and mix the themes within each week."""
    ranked, rng = sorted(puzzles, key=difficulty), Random(seed)
    weeks: list[list[Puzzle]] = [[] for _ in range(len(ranked) // WEEK)]
    for day in range(WEEK):
        left = ranked[day * len(weeks) : (day + 1) * len(weeks)]
        rng.shuffle(left)
        rng.shuffle(weeks)  # Or the same weeks would always be left the last choice.
        for week in weeks:
            themes = [puzzle.theme for puzzle in week]
            week.append(min(left, key=lambda puzzle: themes.count(puzzle.theme)))
            left.remove(week[-1])
    return [puzzle for week in weeks for puzzle in week]
