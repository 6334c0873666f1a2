"""Pausing and moving a game, and a channel that the bot cannot post in."""

from bot.clocks.turn_clock import TurnClock
from bot.storage.models.posts import LobbyPost
from bot.storage.models.tables import OpenTurn, Prompt, Table
from bot.tables.model import limits
from bot.tables.model.change import Change
from bot.tables.model.game import Actor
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
        raise Refusal("held-too-long", days=limits.LONGEST_HOLD // limits.DAY)
    table.paused_at, table.paused_by, table.active_at = change.now, index, change.now
    table.break_until = None
    change.notice("paused", when=change.now + limits.ANYONE_RESUMES_AFTER)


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


def resume(change: Change, actor: Actor) -> None:
    table = change.table
    may_at_once = in_charge(table, actor)
    if table.paused_at is None:
        raise Refusal("not-paused")
    if not may_at_once:
        if (index := table.seat_of(actor.id)) is None:
            raise Refusal("not-seated")
        if table.break_until and index != table.paused_by:
            raise Refusal("others-break", when=table.break_until)
        if not table.break_until and change.now < table.paused_at + limits.ANYONE_RESUMES_AFTER:
            reason = "resume-later.league" if table.league_id else "resume-later"
            raise Refusal(reason, when=table.paused_at + limits.ANYONE_RESUMES_AFTER)
    unpause(change, "resumed")


def unpause(change: Change, topic: str, seat: int | None = None) -> None:
    table = change.table
    table.paused_at, table.paused_by, table.active_at = None, None, change.now
    table.break_until = None
    change.notice(topic, seat)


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


def close(change: Change, topic: str) -> None:
    table = change.table
    table.status, table.ended_at, table.closed_as = "cancelled", change.now, topic
    change.notice(topic)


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
