"""Which puzzle belongs to which day. A day is a date, as a count of days since 1970."""

from datetime import date, datetime, time, timedelta
from typing import Final
from zoneinfo import ZoneInfo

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
_ZONES_SPAN: Final = 26 * HOUR
OPEN_FOR: Final = DAY + _GRACE + _ZONES_SPAN
"""How long a day's puzzle is open in one time zone or another."""
LAST_ZONE: Final = "Etc/GMT+12"
"""The one in which each day ends last."""


def day_at(now: int, zone: str | None = None) -> int:
    """Return the day in a person's time zone, or in UTC if they have none."""
    return (datetime.fromtimestamp(now, ZoneInfo(zone or "UTC")).date() - _EPOCH).days


def start_of(day: int, zone: str | None) -> int:
    return int(datetime.combine(date_of(day), time(), ZoneInfo(zone or "UTC")).timestamp())


def date_of(day: int) -> date:
    return _EPOCH + timedelta(days=day)


def level_of(day: int) -> int:
    """Return 1 for Monday's puzzle, up to 7 for Sunday's."""
    return date_of(day).isoweekday()


def open_days(now: int, zone: str | None) -> range:
    return range(day_at(now - _GRACE, zone), day_at(now, zone) + 1)


def puzzle_of(day: int) -> Puzzle:
    """Return the day's puzzle. After the last week, the first comes again."""
    puzzles = shipped_puzzles()
    return puzzles[(day - _FIRST_DAY) % len(puzzles)]


def exercise_of(puzzle: Puzzle) -> Exercise:
    no_deal = Deal(len(puzzle.position.seats), markets=(), bag=(), deck=(), salt="")
    # The answers assume rivals who play the network's best turn, much as hard does.
    return Exercise(no_deal, puzzle.position, puzzle.answers[0], rivals="hard")
