"""When a table next needs attention, and for what."""

from typing import Literal, TypeAlias

from bot.tables.model import limits
from bot.tables.model.game import Game
from bot.tables.model.spans import after_quiet, reached

Alarm: TypeAlias = Literal[
    "expiry", "holiday", "auto_end", "warning", "timeout", "nudge", "reminder"
]


def alarms(game: Game) -> dict[Alarm, int]:
    """Most pressing first, for when several are due."""
    table = game.table
    if table.status == "lobby":
        return {"expiry": game.idle_for(limits.LOBBY_EXPIRES_AFTER)}
    found: dict[Alarm, int] = {}
    if game.waits_for is not None:
        found = _draft_alarm(game) | _clock_alarm(game) | _reminder_alarm(game)
    returns = [s.away_until for s in table.seats if s.away_until and s.kept]
    if returns and table.open:
        found["holiday"] = min(returns)
    return found


def _draft_alarm(game: Game) -> dict[Alarm, int]:
    turn, person = game.table.turn, game.person(game.waits_for)
    if not turn.draft or not person.auto_end:
        return {}
    draft = game.draft()
    due = reached(turn.drafted_at, limits.AUTO_END, game.outages)
    if draft.exhausted:
        return {"auto_end": due}
    if draft.can_end and not turn.nudged:
        return {"nudge": after_quiet(person.quiet_hours, max(due, game.now))}
    return {}


def _clock_alarm(game: Game) -> dict[Alarm, int]:
    pace, deadline = game.table.options.pace, game.deadline
    if not pace or deadline is None:
        return {}
    if game.table.turn.warned:
        return {"timeout": deadline}
    return {"warning": game.when_spent(pace - warning_time(pace))}


def warning_time(pace: int) -> int:
    return min(pace // 4, limits.LONGEST_WARNING)


def _reminder_alarm(game: Game) -> dict[Alarm, int]:
    turn, person = game.table.turn, game.person(game.waits_for)
    if not person.reminder_hours or game.table.blocked:
        return {}
    wait = person.reminder_hours * limits.HOUR * 2**turn.reminders
    # An outage delays only repeats, so a series of restarts brings one reminder.
    outages = game.outages if turn.reminders else ()
    due = max(reached(max(turn.reminded_at, person.away_until), wait, outages), game.now)
    if due >= game.idle_for(limits.ABANDONED_AFTER):
        return {}
    return {"reminder": after_quiet(person.quiet_hours, due)}
