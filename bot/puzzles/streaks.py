"""Streaks. They are worked out from the attempts, so a wrong date can spoil none for good."""

from collections.abc import Mapping

from bot.clocks.spans import counted
from bot.puzzles.days import start_of
from bot.storage.models.tables import NO_SERVER
from bot.storage.stores.puzzles import Attempt
from bot.tables.services.tables import Tables


def streak_on(day: int, attempts: Mapping[int, Attempt]) -> int:
    """Count the puzzles solved in a row up to that day's, passing over days that the bot lost."""
    streak = 0
    while day in attempts and attempts[day].solved:
        streak, day = streak + 1, day - 1 - attempts[day].days_lost
    return streak


def days_lost_before(
    day: int, attempts: Mapping[int, Attempt], zone: str | None, tables: Tables
) -> int:
    """Count the untried days just before `day` that an outage or a restore took away."""
    outages = tables.uptime.outages(NO_SERVER)
    undone = [(began, ended) for began, ended in outages if began <= tables.restored_at <= ended]
    last_tried = max((each for each in attempts if each < day), default=day - 1)
    for lost, earlier in enumerate(range(day - 1, last_tried, -1)):
        start, end = start_of(earlier, zone), start_of(earlier + 1, zone)
        mostly_up = 2 * counted(start, end, outages) > end - start
        if mostly_up and counted(start, end, undone) == end - start:
            return lost
    return day - 1 - last_tried
