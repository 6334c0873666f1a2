"""When nobody could play at a table: it was paused, or its mover could not be called."""

from bot.storage.models.tables import Table
from bot.tables.model.limits import MINUTE
from bot.tables.model.spans import Span


def stops_of(table: Table, now: int) -> list[Span]:
    """Return the table's stops in order. One that still lasts ends now."""
    stops = [(began, min(ended, now)) for began, ended in table.stops if began < now]
    since = table.turn.stopwatch.since
    if table.stopped and stops and stops[-1][1] >= since:
        stops[-1] = stops[-1][0], now
    elif table.stopped and now - since >= MINUTE:  # Every call takes a moment to deliver.
        stops.append((since, now))
    return stops
