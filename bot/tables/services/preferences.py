"""Reading what people type for their settings, and making their tables follow."""

import re
import unicodedata
from datetime import date, datetime, time, timedelta
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from babel.dates import get_timezone_location

from bot.storage.errors import StorageUnavailable
from bot.storage.models.people import Person
from bot.tables.model import limits
from bot.tables.model.refusals import Refusal, Unloadable
from bot.tables.services.tables import Tables

_HOURS = re.compile(r"([0-9]{1,2})(?:[:.]([0-5][0-9]))?[-–—]([0-9]{1,2})(?:[:.]([0-5][0-9]))?")


def folded(text: str) -> str:
    """For matching what was typed: no case, accents, underscores or stray spaces."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ł", "l").replace("_", " "))
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())


@cache
def zones() -> tuple[str, ...]:
    regional = (name for name in available_timezones() if name.count("/") and name[0].isupper())
    return (*sorted(name for name in regional if not name.startswith("Etc/")), "UTC")


@cache
def zone_cities(language: str) -> dict[str, str]:
    return {
        zone: get_timezone_location(ZoneInfo(zone), language, return_city=True) for zone in zones()
    }


def read_zone(text: str, language: str) -> str:
    """A zone's name, or its city's in English or the reader's language."""
    typed = folded(text)
    for zone in zones():
        if typed in (folded(zone), folded(zone.rpartition("/")[2])):
            return zone
    for zone, city in zone_cities(language).items():
        if typed == folded(city):
            return zone
    raise Refusal("unknown-zone", text=text)


def zone_settings(person: Person, zone: str) -> dict[str, Any]:
    first_time = person.zone is None and person.quiet is None
    return {"zone": zone, "quiet": limits.USUAL_QUIET if first_time else person.quiet}


def read_quiet_hours(text: str) -> tuple[int, int]:
    """``22-8`` or ``22:30-07:00``, as minutes after midnight."""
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


def return_dates(person: Person, now: int) -> list[date]:
    today = datetime.fromtimestamp(now, ZoneInfo(person.zone or "UTC")).date()
    return [today + timedelta(days=n + 1) for n in range(limits.LONGEST_AWAY // limits.DAY)]


def read_return(text: str, person: Person, now: int) -> int:
    """Noon, in the person's zone, of a date written 2027-01-31, 31.01.2027 or 31.01."""
    typed = text.strip().rstrip(".")
    for day in return_dates(person, now):
        short = {f"{day.day}.{day.month}", f"{day.day}.{day:%m}", f"{day:%d.%m}"}
        if typed in {day.isoformat(), *short, *(f"{form}.{day.year}" for form in short)}:
            return int(datetime.combine(day, time(12), ZoneInfo(person.zone or "UTC")).timestamp())
    raise Refusal("bad-date", text=text, days=limits.LONGEST_AWAY // limits.DAY)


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
