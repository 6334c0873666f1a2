"""Whose each judged turn was. One that a computer played for someone is not theirs."""

from bot.storage.models.tables import Table
from engine.review.model import Review, Verdict


def turns_of_person(table: Table, review: Review, user_id: int) -> list[Verdict]:
    return [v for v in review.verdicts if _played_it(table, v, user_id)]


def turns_of_seat(table: Table, review: Review, index: int) -> list[Verdict]:
    """Return the verdicts on the turns played by whoever held the seat at the end."""
    verdicts = (v for v in review.verdicts if v.seat == index)
    return [v for v in verdicts if table.played_by_holder(index, v.turn)]


def _played_it(table: Table, verdict: Verdict, user_id: int | None) -> bool:
    stint = table.played_by(verdict.seat, verdict.turn)
    return stint.user_id == user_id and not stint.by_computer
