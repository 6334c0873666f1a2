"""Pausing and moving a game, and a channel that the bot cannot post in."""

from bot.clocks.turn_clock import TurnClock
from bot.options.declarations import PACE
from bot.storage.models.posts import LobbyPost
from bot.storage.models.tables import OpenTurn, Prompt, Table
from bot.tables.model import limits
from bot.tables.model.alarms import warning_time
from bot.tables.model.change import Change
from bot.tables.model.game import Actor, Game
from bot.tables.model.refusals import Refusal


def in_charge(table: Table, actor: Actor) -> bool:
    if not table.open:
        raise Refusal("closed")
    return actor.moderator or actor.id == table.host_id


def host_or_moderator(table: Table) -> Refusal:
    if table.league_id:
        return Refusal("league-organiser-only")
    return Refusal("host-or-moderator") if table.host_id else Refusal("moderator-only")


def _require_playing(table: Table) -> None:
    if table.status == "lobby":
        raise Refusal("not-started")


def pause(change: Change, actor: Actor) -> None:
    table = change.table
    _require_playing(table)
    index = table.seat_ever_held(actor.id)
    if table.league_id and (index is not None or actor.entrant):
        raise Refusal("no-pause-in-a-league")
    if not in_charge(table, actor):
        raise host_or_moderator(table)
    if table.paused_at is not None and not table.break_until:
        raise Refusal("paused")
    if index is not None and not change.game.hold_left(index):
        raise Refusal("held-too-long", time=change.game.longest_hold)
    table.paused_at, table.paused_by, table.active_at = change.now, index, change.now
    table.break_until = None
    left = change.game.hold_left(index) if index is not None and change.game.among_people else 0
    if 0 < left <= _anyone_resumes_at(table) - change.now:
        change.notice("paused-until", when=change.now + left)
    else:
        change.notice("paused", when=_anyone_resumes_at(table))


def _anyone_resumes_at(table: Table) -> int:
    return (table.paused_at or 0) + limits.anyone_resumes_after(table.options[PACE])


def take_break(change: Change, index: int) -> None:
    """Pause a fast game for a seat, until it resumes by itself."""
    table, seat = change.table, change.table.seats[index]
    if not table.has_breaks:
        raise Refusal("no-breaks-in-a-league" if table.league_id else "no-breaks")
    if table.break_until:
        raise Refusal("on-a-break", when=table.break_until)
    if table.paused_at is not None:
        raise Refusal("paused")
    if seat.breaks >= limits.BREAKS_A_GAME:
        raise Refusal("no-breaks-left", most=limits.BREAKS_A_GAME)
    seat.breaks += 1
    table.paused_at, table.paused_by, table.active_at = change.now, index, change.now
    table.break_until = change.now + limits.BREAK
    change.notice("break", index, table.break_until)


def why_not_resume(game: Game, actor: Actor) -> Refusal | None:
    table, index = game.table, game.table.seat_of(actor.id)
    may_at_once = in_charge(table, actor)
    if table.paused_at is None:
        return Refusal("not-paused")
    if may_at_once:
        return None
    if index is None:
        return Refusal("not-seated")
    if table.break_until:
        return None if index == table.paused_by else Refusal("others-break", when=table.break_until)
    if game.now < _anyone_resumes_at(table):
        reason = "resume-later.league" if table.league_id else "resume-later"
        return Refusal(reason, when=_anyone_resumes_at(table))
    return None


def resume(change: Change, actor: Actor) -> None:
    table = change.table
    if refusal := why_not_resume(change.game, actor):
        raise refusal
    unpause(change, "resumed")
    if (index := table.seat_of(actor.id)) is not None:
        change.note_presence(index)


def unpause(change: Change, topic: str, seat: int | None = None) -> None:
    """Let the game go on. No clock runs before its player is back, or was told to be."""
    table, turn, pace = change.table, change.table.turn, change.game.pace
    change.expect_back(table.break_until or change.now + limits.BREAK)
    # A pause of the mover's own earns no time, or they could take one after another.
    earns_time = table.break_until or table.paused_by != change.game.to_move
    if earns_time and turn.clock.time_left(pace, change.now) < warning_time(pace):
        turn.clock = turn.clock.with_time_left(warning_time(pace), pace)
    table.paused_at, table.paused_by, table.active_at = None, None, change.now
    table.break_until = None
    change.notice(topic, seat)


def come_back(change: Change, user_id: int) -> None:
    if (index := change.table.seat_of(user_id)) is not None:
        change.note_presence(index)


def finish_by_computers(change: Change, topic: str = "computers-finish") -> None:
    """Have computer merchants play every remaining turn. Nobody loses their seat by it."""
    table = change.table
    if table.status == "playing" and not table.computers_finish:
        table.handed_over_after = table.turns
        for index in range(len(table.seats)):
            change.reset_seat_turn(index, fresh_clock=True)
        unpause(change, topic)


def catch_up_with_restore(change: Change, restored_at: int) -> None:
    """Tell the channel and the players where a restored game stands, with a fresh clock."""
    table = change.table
    table.restored_at = restored_at
    if table.status == "lobby":
        table.active_at = change.now
        change.post(LobbyPost())
    elif table.status == "playing":
        table.turn = OpenTurn(draft=table.turn.draft, needs_confirming=True)
        table.turn.clock, table.turn.reminded_at = TurnClock.start(change.now), change.now
        change.notice("restored")
        change.announce()
        for seat in table.seats:
            # It may have been changed or withdrawn since.
            seat.plan.armed, seat.plan.counter = False, table.counter_base
            change.update_hand(seat)


def close(change: Change, topic: str, by: int | None = None) -> None:
    """Call a table off. The seat that did it, if one did, need not be told."""
    table = change.table
    table.status, table.ended_at, table.closed_as = "cancelled", change.now, topic
    change.notice(topic, by)


def move(change: Change, actor: Actor, channel_id: int, title: str) -> None:
    table = change.table
    stranded = table.blocked and table.seat_of(actor.id) is not None
    if not in_charge(table, actor) and not stranded:
        raise host_or_moderator(table)
    if channel_id == table.channel_id:
        raise Refusal("already-here")
    if not table.blocked:
        # Not through the outbox's move, which takes along only what was owed before.
        change.notice("moved-away")
    if table.status == "lobby" and table.lobby_message_id:
        old = LobbyPost().model_dump_json()
        table.prompts.append(
            Prompt(channel_id=table.channel_id, message_id=table.lobby_message_id, post=old)
        )
    table.channel_id, table.title, table.lobby_message_id = channel_id, title, None
    table.blocked, table.active_at = False, change.now
    if table.status == "playing":
        change.notice("moved")
        change.announce()


def probe(change: Change) -> None:
    """Queue a post for the channel. If the channel is lost, its failure stops the clocks."""
    if change.table.status == "playing":
        change.announce()
    elif change.table.open:
        change.post(LobbyPost())


def block(change: Change) -> None:
    if change.table.open and not change.table.blocked:
        change.table.blocked = True
        change.message(change.table.host_id, "blocked")


def unblock(change: Change) -> None:
    change.table.blocked = False
    change.table.turn.reminded_at = change.now
    if change.before.blocked and change.table.options.fast:
        change.expect_back(change.now + limits.wait_after(change.now - change.table.active_at))
