"""Which puzzle belongs to which day. A day is a count of UTC days since 1970."""

from datetime import date, timedelta
from typing import Final

from bot.lessons.exercise import Exercise
from bot.tables.model.limits import DAY, HOUR
from engine.puzzles.file import shipped_puzzles
from engine.puzzles.model import Puzzle
from engine.rules.deal import Deal

_EPOCH: Final = date(1970, 1, 1)
_FIRST_DAY: Final = (date(2026, 12, 28) - _EPOCH).days
"""A Monday, as the shipped weeks begin with one."""
_GRACE: Final = HOUR
"""How long after midnight a panel that is still open can be finished."""
OPEN_FOR: Final = DAY + _GRACE


def day_at(now: int) -> int:
    return now // DAY


def date_of(day: int) -> date:
    return _EPOCH + timedelta(days=day)


def level_of(day: int) -> int:
    """Return 1 for Monday's puzzle, up to 7 for Sunday's."""
    return date_of(day).isoweekday()


def is_open(day: int, now: int) -> bool:
    return day in (day_at(now), day_at(now - _GRACE))


def puzzle_of(day: int) -> Puzzle:
    """Return the day's puzzle. After the last week, the first comes again."""
    puzzles = shipped_puzzles()
    return puzzles[(day - _FIRST_DAY) % len(puzzles)]


def exercise_of(day: int) -> Exercise:
    puzzle = puzzle_of(day)
    no_deal = Deal(len(puzzle.position.seats), markets=(), bag=(), deck=(), salt="")
    # The answers assume rivals who play the network's best turn, much as hard does.
    return Exercise(no_deal, puzzle.position, puzzle.answers[0], rivals="hard")
