"""When a table's clock did not run at its pace, so that a league's round has to wait for it."""

from typing import Literal

from bot.clocks.spans import Span
from bot.storage.models.tables import Table
from bot.tables.model.limits import MINUTE


def held_by_mover(table: Table) -> Literal["away", "grace"] | None:
    """Return why the person to move need not keep the pace, as of the table's last change."""
    clock = table.turn.clock
    if table.status != "playing":
        return None
    return "away" if clock.on_holiday else "grace" if clock.grace else None


def stops_of(table: Table, now: int) -> list[Span]:
    """Return the table's stops in order. One that still lasts ends now."""
    stops = [(began, min(ended, now)) for began, ended in table.stops if began < now]
    if not table.stopped and not held_by_mover(table):
        return stops
    clock = table.turn.clock
    until = now if table.stopped or clock.grace else min(now, clock.away_until)
    if stops and stops[-1][1] >= clock.since:
        stops[-1] = stops[-1][0], until
    elif until - clock.since >= MINUTE:  # Every call takes a moment to deliver.
        stops.append((clock.since, until))
    return stops
