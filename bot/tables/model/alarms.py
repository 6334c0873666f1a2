"""When a table next needs attention, and for what."""

from typing import Literal, TypeAlias

from bot.clocks.spans import after_quiet, reached
from bot.options.declarations import AUTO_END, REMINDERS
from bot.tables.model import limits, lobby_alarms
from bot.tables.model.game import Game

Alarm: TypeAlias = Literal[
    lobby_alarms.LobbyAlarm,
    "holiday",
    "hold_over",
    "break_over",
    "call",
    "auto_end",
    "warning",
    "timeout",
    "nudge",
    "reminder",
]


def alarms(game: Game) -> dict[Alarm, int]:
    """Return the table's alarms and their times, most pressing first."""
    table = game.table
    if table.solo:
        return {}  # Nobody waits for it.
    if table.status == "lobby":
        return dict[Alarm, int](lobby_alarms.alarms(game).items())
    found: dict[Alarm, int] = {}
    if game.waits_for is not None:
        found = _call_alarm(game) | _draft_alarm(game) | _clock_alarm(game) | _reminder_alarm(game)
    returns = [s.away_until for s in table.seats if s.away_until and s.kept]
    if table.turn.clock.on_holiday:
        returns.append(table.turn.clock.away_until)
    if returns and table.open:
        found["holiday"] = min(returns)
    if table.open and table.break_until:
        found["break_over"] = table.break_until
    elif table.open and table.paused_by is not None and game.among_people:
        left = game.hold_left(table.paused_by)
        found["hold_over"] = reached(table.turn.clock.since, left, game.outages)
    return found


def _call_alarm(game: Game) -> dict[Alarm, int]:
    turn = game.table.turn
    if turn.call == "usual" or turn.clock.awaits_call or turn.clock.warned:
        return {}
    if turn.call == "taken_up":
        return {"call": turn.call_put_off_at + limits.HERE_FOR}
    wait = min(game.pace // 4 or limits.LONGEST_UNTOUCHED, limits.LONGEST_UNTOUCHED)
    return {"call": turn.call_put_off_at + wait}


def _draft_alarm(game: Game) -> dict[Alarm, int]:
    turn, person = game.table.turn, game.person(game.waits_for)
    if not turn.draft or turn.needs_confirming or not person[AUTO_END]:
        return {}
    draft = game.draft()
    due = reached(turn.drafted_at, limits.AUTO_END, game.outages)
    if draft.exhausted:
        return {"auto_end": due}
    if draft.can_end and not turn.nudged and not game.table.options.fast:
        return {"nudge": after_quiet(person.quiet_hours, max(due, game.now))}
    return {}


def _clock_alarm(game: Game) -> dict[Alarm, int]:
    pace, deadline = game.pace, game.deadline
    if not pace or deadline is None or game.table.turn.clock.awaits_call:
        return {}
    if game.table.turn.clock.warned:
        return {"timeout": deadline}
    return {"warning": game.when_spent(pace - warning_time(pace))}


def warning_time(pace: int) -> int:
    return min(pace // 4, limits.LONGEST_WARNING)


def _reminder_alarm(game: Game) -> dict[Alarm, int]:
    turn, person = game.table.turn, game.person(game.waits_for)
    if not person[REMINDERS] or game.table.blocked:
        return {}
    wait = person[REMINDERS] * limits.HOUR * 2**turn.reminders
    # An outage delays only repeats, so a series of restarts brings one reminder.
    outages = game.outages if turn.reminders else ()
    due = max(reached(max(turn.reminded_at, person.away_until), wait, outages), game.now)
    if due >= game.idle_for(limits.ABANDONED_AFTER):
        return {}
    return {"reminder": after_quiet(person.quiet_hours, due)}
