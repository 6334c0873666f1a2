"""Storing a person's settings, and making their tables follow."""

import re
from typing import Any

from bot.storage.errors import StorageUnavailable
from bot.storage.models.people import Person
from bot.tables.model import limits
from bot.tables.model.refusals import Refusal, Unloadable
from bot.tables.services.tables import Tables

_HOURS = re.compile(r"([0-9]{1,2})(?:[:.]([0-5][0-9]))?[-–—]([0-9]{1,2})(?:[:.]([0-5][0-9]))?")


def zone_settings(person: Person, zone: str) -> dict[str, Any]:
    first_time = person.zone is None and person.quiet is None and not person.chose_quiet
    return {"zone": zone, "quiet": limits.USUAL_QUIET if first_time else person.quiet}


def read_quiet_hours(text: str) -> tuple[int, int]:
    """Parse ``22-8`` or ``22:30-07:00`` into minutes after midnight."""
    match = _HOURS.fullmatch("".join(text.split()))
    if not match:
        raise Refusal("bad-quiet-hours", text=text)
    start_hour, start_minute, end_hour, end_minute = (int(part or 0) for part in match.groups())
    day = limits.DAY // limits.MINUTE
    start, end = start_hour * 60 + start_minute, end_hour * 60 + end_minute
    if max(start, end) > day or start % day == end % day:
        raise Refusal("bad-quiet-hours", text=text)
    if (end - start) % day * limits.MINUTE > limits.LONGEST_QUIET:
        raise Refusal("quiet-too-long", hours=limits.LONGEST_QUIET // limits.HOUR)
    return start % day, end % day


async def change_settings(tables: Tables, user_id: int, **settings: Any) -> None:
    await tables.store.people.change(user_id, tables.now(), **settings)
    await refresh_tables(tables, user_id)


async def refresh_tables(tables: Tables, user_id: int) -> None:
    for summary in await tables.store.games.open_of_person(user_id):
        try:
            async with tables.edit(summary.id):
                pass  # Settling does the rest.
        except Unloadable:
            continue
        except StorageUnavailable:
            return  # The settings are stored, and each table follows them at its next change.
