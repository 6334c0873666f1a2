"""A round's last day: what stops it, and the warning before it."""

from collections.abc import Sequence
from typing import get_args

from bot.clocks.spans import merged
from bot.leagues.change import LeagueChange
from bot.storage.models.leagues import StopCause
from bot.storage.models.tables import Table
from bot.tables.model.stops import held_by_mover, stops_of


def why_stopped(table: Table) -> StopCause | None:
    """Return what keeps a table's clock from running at its pace, if anything does."""
    if table.status != "playing" or table.computers_finish:
        return None
    if table.blocked:
        return "blocked"
    return "paused" if table.paused_at is not None else held_by_mover(table)


def note_stops(change: LeagueChange, tables: Sequence[Table]) -> None:
    """Make the round wait for as long as any of its tables has, and tell the organiser."""
    league = change.league
    spans = [span for table in tables for span in stops_of(table, change.now)]
    league.stops = merged([*league.stops, *spans], until=change.now)
    was, causes = league.stopped, set(map(why_stopped, tables))
    league.stopped = next((each for each in get_args(StopCause) if each in causes), None)
    if league.stopped != was and not league.ending:
        change.redraw()
        if league.stopped:
            change.tell_organiser("stopped")
        elif any(table.open for table in tables):
            change.news("going_on")


def warn(change: LeagueChange, tables: Sequence[Table], warn_at: int | None) -> None:
    league = change.league
    if warn_at is None or warn_at > change.now or league.warned:
        return
    league.warned, league.warned_at = True, change.now
    for table in tables:
        if table.open and not table.computers_finish:
            change.news("last_day", table.channel_id)
