"""What happens when an alarm is due."""

from bot.clocks.spans import if_past
from bot.tables.model import limits
from bot.tables.model.alarms import Alarm, alarms, warning_time
from bot.tables.model.change import Change
from bot.tables.model.game import Game
from bot.tables.operations import calls, claims, control, lobby, seats, turns


def due_alarm(game: Game) -> Alarm | None:
    return next((alarm for alarm, at in alarms(game).items() if at <= game.now), None)


def handle_alarm(change: Change) -> None:
    """Act on the most pressing alarm that is due. A holiday's end needs only the settling."""
    game, turn = change.game, change.table.turn
    match due_alarm(game):
        case alarm if alarm and change.table.status == "lobby":
            lobby.handle_alarm(change, alarm)
        case "hold_over":
            control.unpause(change, "hold-over", change.table.paused_by)
        case "break_over":
            control.unpause(change, "break-over")
        case "call":
            calls.call_now(change)
        case "auto_end":
            turns.finish(change, game.draft().actions)
        case "nudge":
            turn.nudged = True
            change.message(game.waits_for, "nudge")
        case "warning":
            _warn(change)
        case "timeout":
            _time_out(change)
        case "reminder":
            _remind(change)


def _warn(change: Change) -> None:
    turn, pace = change.table.turn, change.game.pace
    turn.clock, turn.reminded_at = turn.clock.warn(warning_time(pace), pace), change.now
    change.notice("warning", change.game.to_move, change.game.deadline)
    if user_id := change.game.waits_for:
        calls.note_sound(change, user_id)


def _time_out(change: Change) -> None:
    table = change.table
    if table.turn.needs_confirming:  # The player did not make this draft.
        table.turn.draft, table.turn.needs_confirming = [], False
        table.turn.hint = None
        table.turn.counter += 1
    draft = change.game.draft()
    if draft.can_end:
        turns.finish(change, draft.actions)
        return
    index = draft.position.turn.seat
    seat = table.seats[index]
    seat.missed += 1
    if seat.missed < limits.MISSES_TO_LOSE_SEAT:
        table.turn.overtime = True
    elif seat.user_id and claims.has_outstayed_all(change.game, seat):
        claims.claim(change, seat.user_id)  # Or one who had left could come back and win.
    else:
        # A fast league deals without asking who is there.
        never_came = all(stint.by_computer for stint in seat.stints)
        seat.excused = never_came and table.options.fast and table.league_id is not None
        seats.hand_to_computer(change, index, "timed_out")


def _remind(change: Change) -> None:
    game, turn = change.game, change.table.turn
    user_id = game.waits_for
    assert user_id is not None
    # A reminder lists all of a person's waiting games, so another table's counts for this one.
    if if_past(game.person(user_id).reminded_at, change.now) <= turn.reminded_at:
        change.note_person(user_id, reminded_at=change.now)
        change.message(user_id, "reminder")
        calls.note_sound(change, user_id)
    turn.reminded_at = game.person(user_id).reminded_at
    turn.reminders += 1
