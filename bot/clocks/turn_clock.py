"""The clock of one turn. It is a value: each operation returns a new one."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Final, Self

from bot.clocks.spans import QuietHours, Span, counted, quiet_spans, reached

QUIET_CHANGES_A_TURN: Final = 2
"""Later ones count from the next turn, or moving the night along would stop a clock for good."""


@dataclass(frozen=True)
class TurnClock:
    """How long a turn had taken at `since`, and what is to be left out from then on.

    Wherever it is read, `gaps` are further spans that do not count, such as the bot's outages.
    """

    since: int = 0
    spent: int = 0
    running: bool = False
    awaits_call: bool = False
    """The call to play, or the warning, has yet to be delivered, so the clock waits."""
    warned: bool = False
    away_until: int = 0
    quiet: QuietHours | None = None
    quiet_changes: int = 0
    grace: bool = False
    """The mover has longer than the table's pace, since the terms changed under them."""

    @classmethod
    def start(cls, now: int) -> Self:
        """Begin afresh. The time counts once the clock is resumed and its player is called."""
        return cls(since=now, awaits_call=True)

    def time_spent(self, now: int, *gaps: Iterable[Span]) -> int:
        if not self.running:
            return self.spent
        return self.spent + counted(self.since, now, *gaps, *self._own_gaps(now))

    def time_left(self, pace: int, now: int, *gaps: Iterable[Span]) -> int:
        return max(0, pace - self.time_spent(now, *gaps))

    def when_spent(self, seconds: int, now: int, *gaps: Iterable[Span]) -> int:
        """Return when that many seconds will have been spent, if nothing holds the clock."""
        return reached(self.since, seconds - self.spent, *gaps, *self._own_gaps(now))

    def deadline(self, pace: int, now: int, *gaps: Iterable[Span]) -> int | None:
        return self.when_spent(pace, now, *gaps) if pace and self.running else None

    @property
    def on_holiday(self) -> bool:
        return self.away_until > self.since

    def counted_to(self, now: int, *gaps: Iterable[Span]) -> Self:
        """Count the time so far. It comes first, since every operation below changes the terms."""
        return replace(self, spent=self.time_spent(now, *gaps), since=now)

    def resume(self, now: int, *, away_until: int = 0, grace: bool = False) -> Self:
        return replace(self, since=now, running=True, away_until=away_until, grace=grace)

    def hold(self) -> Self:
        return replace(self, running=False)

    def wait_for_call(self) -> Self:
        return replace(self, awaits_call=True)

    def called(self) -> Self:
        return replace(self, awaits_call=False)

    def with_time_left(self, seconds: int, pace: int) -> Self:
        return replace(self, spent=pace - seconds)

    def warn(self, seconds_left: int, pace: int) -> Self:
        """Wait for the warning to be delivered. One that comes late still leaves its whole time."""
        return replace(self.with_time_left(seconds_left, pace), warned=True).wait_for_call()

    def with_quiet_hours(self, quiet: QuietHours | None) -> Self:
        if quiet == self.quiet or self.quiet_changes >= QUIET_CHANGES_A_TURN:
            return self
        return replace(self, quiet=quiet, quiet_changes=self.quiet_changes + bool(self.spent))

    def no_later_than(self, now: int) -> Self:
        """Undo a date that was ahead, which would otherwise put the deadline off."""
        return replace(self, since=now) if self.since > now else self

    def _own_gaps(self, now: int) -> tuple[Iterable[Span], ...]:
        uncalled = [(self.since, now)] if self.awaits_call else []
        return [(self.since, self.away_until)], uncalled, quiet_spans(self.quiet, self.since)
