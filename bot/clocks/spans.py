"""Counting time with gaps left out: quiet hours, holidays and the bot's own downtime."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from heapq import merge
from itertools import count
from typing import Final, TypeAlias
from zoneinfo import ZoneInfo

Span: TypeAlias = tuple[int, int]
_FOREVER: Final = 2**62


@dataclass(frozen=True)
class QuietHours:
    zone: str
    start: int
    """Minutes after local midnight."""
    end: int


def quiet_spans(quiet: QuietHours | None, start: int) -> Iterator[Span]:
    """Every night from the one around `start` on, by the local wall clock."""
    if quiet is None:
        return
    zone = ZoneInfo(quiet.zone)
    eve = datetime.combine(datetime.fromtimestamp(start, zone), time(), zone) - timedelta(days=1)
    for day in count():
        # Sums on aware datetimes are wall-clock sums, so a night is short or long when DST changes.
        begins = eve + timedelta(days=day, minutes=quiet.start)
        ends = eve + timedelta(days=day + (quiet.end < quiet.start), minutes=quiet.end)
        yield int(begins.timestamp()), int(ends.timestamp())


def _between(start: int, gaps: tuple[Iterable[Span], ...]) -> Iterator[Span]:
    for begins, ends in merge(*gaps):
        if begins > start:
            yield start, begins
        start = max(start, begins, ends)
    yield start, _FOREVER


def counted(start: int, end: int, *gaps: Iterable[Span]) -> int:
    """The seconds from `start` to `end` that lie in no gap. Each series of gaps is in order."""
    total = 0
    for begins, ends in _between(start, gaps):
        if begins >= end:
            break
        total += min(ends, end) - begins
    return total


def merged(spans: Iterable[Span], until: int) -> list[Span]:
    """Return the same time, up to `until`, as spans that are in order and apart."""
    joined: list[Span] = []
    for begins, ends in sorted((b, min(e, until)) for b, e in spans if b < until):
        if joined and begins <= joined[-1][1]:
            joined[-1] = joined[-1][0], max(ends, joined[-1][1])
        else:
            joined.append((begins, ends))
    return joined


def reached(start: int, seconds: int, *gaps: Iterable[Span]) -> int:
    """When that many seconds outside the gaps will have passed. Never a moment in a gap."""
    seconds = max(seconds, 0)
    for begins, ends in _between(start, gaps):
        if ends - begins > seconds:
            return begins + seconds
        seconds -= ends - begins
    return _FOREVER


def after_quiet(quiet: QuietHours | None, moment: int) -> int:
    return reached(moment, 0, quiet_spans(quiet, moment))


def is_quiet(quiet: QuietHours | None, moment: int) -> bool:
    return after_quiet(quiet, moment) > moment


def if_past(moment: int, now: int) -> int:
    """Return when something happened; or 0, as for never, if a wrong date put it in the future."""
    return moment if moment <= now else 0
