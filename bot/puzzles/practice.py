"""Which practice puzzle comes next. A puzzle is named by its place, counted from the easiest."""

from typing import Final

from bot.storage.models.people import Person
from engine.puzzles.file import practice_puzzles
from engine.puzzles.weeks import WEEK

_UP: Final = 8
_DOWN: Final = 4
"""The places by which a solved puzzle, and a missed one, move the next."""


def has_tried(person: Person, place: int) -> bool:
    return place in person.practice_solved or place in person.practice_missed


def next_place(person: Person) -> int | None:
    """Return the untried puzzle nearest to the person's standing, if any is left."""
    standing = _UP * len(person.practice_solved) - _DOWN * len(person.practice_missed)
    untried = {*range(len(practice_puzzles()))} - {*person.practice_solved, *person.practice_missed}
    return min(untried, key=lambda place: (abs(place - standing), place), default=None)


def level_of(place: int) -> int:
    """Grade a puzzle from 1 to 7, as the days of the week do."""
    return 1 + WEEK * place // len(practice_puzzles())
