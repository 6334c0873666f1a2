"""A day in the near future, written in any of the catalogues' languages."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import Final
from zoneinfo import ZoneInfo

from babel.dates import format_date

from bot.tables.model.refusals import Refusal
from bot.ui.screens.screen import MenuOption
from engine.formats.spelling import folded
from renderers.text.words import languages, words_in

_LONGEST: Final = 100
_WORD: Final = re.compile(r"[0-9]+|[^\W\d]+")
_ISO_IN_LABEL: Final = re.compile(r"\(([0-9]{4}-[0-9]{2}-[0-9]{2})\)\s*$")
_WRITTEN: Final = ("d MMMM", "d LLLL", "d MMM", "MMMM d", "MMM d", "d M")


def coming_days(zone: str | None, now: int, count: int) -> list[date]:
    """Today in that zone, and so many days after it."""
    today = datetime.fromtimestamp(now, ZoneInfo(zone or "UTC")).date()
    return [today + timedelta(days=n) for n in range(count + 1)]


def noon_of(day: date, zone: str | None) -> int:
    return int(datetime.combine(day, time(12), ZoneInfo(zone or "UTC")).timestamp())


def read_date(text: str, days: Sequence[date], first: int = 0) -> date:
    """Parse a date, which must be one of `days` from index `first` on. They begin today."""
    found = _days_meant(text, days, first)
    if len(found) > 1:
        raise Refusal("ambiguous-date", text=text, one=str(found[0]), other=str(found[1]))
    if not found:
        example = f"{days[min(7, len(days) - 1)]:%d.%m}"
        raise Refusal("bad-date", text=text, days=len(days) - 1, example=example)
    return found[0]


def date_options(
    language: str, days: Sequence[date], typed: str, first: int = 0
) -> list[MenuOption]:
    meant, begun = _days_meant(typed, days, first), folded(typed[:_LONGEST]).split()
    options = [
        MenuOption(f"{format_date(day, 'full', language.replace('-', '_'))} ({day})", str(day))
        for day in meant or days[first:]
    ]
    return [o for o in options if meant or all(word in folded(o.label) for word in begun)]


def _days_meant(text: str, days: Sequence[date], first: int) -> list[date]:
    if len(text) > _LONGEST:
        return []
    label = _ISO_IN_LABEL.search(text)
    typed = _plain(label[1] if label else text)
    month_may_lead = "/" in text or "-" in text  # Dots always have the day first.
    return [
        day
        for ahead, day in enumerate(days)
        if ahead >= first
        and (typed in _spellings(day, ahead) or (month_may_lead and typed in _month_first(day)))
    ]


def _plain(text: str) -> str:
    """Reduce a date to its words and numbers, without such as "on", "the" and "th"."""
    fillers = {w for each in languages() for w in words_in(each)("date-fillers").split()}
    found = (word.lstrip("0") for word in _WORD.findall(folded(text)))
    return " ".join(word for word in found if word not in fillers)


def _with_years(form: str, day: date) -> tuple[str, ...]:
    return form, f"{form} {day.year}", f"{form} {day.year % 100}"


def _month_first(day: date) -> tuple[str, ...]:
    return _with_years(f"{day.month} {day.day}", day)


@lru_cache(maxsize=256)
def _spellings(day: date, ahead: int) -> frozenset[str]:
    forms = {form for language in languages() for form in _written(day, ahead, language)}
    return frozenset({f"{day.year} {day.month} {day.day}", *map(_plain, forms)} - {""})


def _written(day: date, ahead: int, language: str) -> Iterator[str]:
    words, locale = words_in(language), language.replace("-", "_")
    weekdays = words("date-weekday", n=day.isoweekday()).split(",")
    for pattern in _WRITTEN:
        for form in _with_years(format_date(day, pattern, locale), day):
            yield from (f"{weekday} {form}" for weekday in ("", *weekdays))
    yield from words("date-in-days", n=ahead).split(",")
    if 1 <= ahead <= 7:
        yield from weekdays
