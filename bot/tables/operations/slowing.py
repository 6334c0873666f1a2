"""Making a fast game a slow one, when it cannot be finished at one sitting."""

from bot.clocks.turn_clock import TurnClock
from bot.options.declarations import PACE
from bot.storage.models.tables import Table
from bot.tables.model.change import Change
from bot.tables.model.game import Actor
from bot.tables.model.refusals import Refusal
from bot.tables.operations import proposals


def may_slow_down(table: Table) -> bool:
    return table.status == "playing" and table.options.fast and not table.league_id


def ask(change: Change, actor: Actor) -> None:
    """Propose it, or agree to it."""
    if not may_slow_down(change.table):
        raise Refusal("cannot-slow-down" if change.table.open else "closed")
    proposals.ask(change, actor, "slow")


def slow_down_if_agreed(change: Change) -> None:
    """Go on at the default pace once all have said yes, or the last who had not has left."""
    table = change.table
    if not proposals.standing(table, "slow") or proposals.yet_to_agree(table, "slow"):
        return
    del table.proposals["slow"]
    table.options = table.options.changed(pace=PACE.default)
    if table.paused_by is not None:  # A moderator's pause is not the players' to end.
        table.paused_at = table.paused_by = table.break_until = None
    table.turn.clock = TurnClock.start(change.now)
    for seat in table.seats:
        seat.missed = seat.expected_at = 0
    change.notice("slowed")
    change.announce()
