"""Pausing, moving and cancelling a game, and a channel that the bot cannot post in."""

from bot.storage.models.posts import LobbyPost
from bot.storage.models.tables import Table
from bot.tables.model import limits
from bot.tables.model.change import Change
from bot.tables.model.game import Actor, Game
from bot.tables.model.refusals import Refusal


def _in_charge(table: Table, actor: Actor) -> bool:
    if not table.open:
        raise Refusal("closed")
    return actor.moderator or actor.id == table.host_id


def _host_or_moderator(table: Table) -> Refusal:
    return Refusal("host-or-moderator") if table.host_id else Refusal("moderator-only")


def _require_playing(table: Table) -> None:
    if table.status == "lobby":
        raise Refusal("not-started")


def pause(change: Change, actor: Actor) -> None:
    table = change.table
    _require_playing(table)
    if not _in_charge(table, actor):
        raise _host_or_moderator(table)
    if table.paused_at is not None:
        raise Refusal("paused")
    table.paused_at = change.now
    change.notice("paused", when=change.now + limits.ANYONE_RESUMES_AFTER)


def resume(change: Change, actor: Actor) -> None:
    table = change.table
    in_charge = _in_charge(table, actor)
    if table.paused_at is None:
        raise Refusal("not-paused")
    if not in_charge:
        if table.seat_of(actor.id) is None:
            raise Refusal("not-seated")
        if change.now < table.paused_at + limits.ANYONE_RESUMES_AFTER:
            raise Refusal("resume-later", when=table.paused_at + limits.ANYONE_RESUMES_AFTER)
    table.paused_at, table.active_at = None, change.now
    change.notice("resumed")


def check_may_cancel(game: Game, actor: Actor) -> None:
    if not _in_charge(game.table, actor) and not game.abandoned:
        raise _host_or_moderator(game.table)


def cancel(change: Change, actor: Actor) -> None:
    check_may_cancel(change.game, actor)
    close(change, "cancelled")


def close(change: Change, topic: str) -> None:
    change.table.status, change.table.ended_at = "cancelled", change.now
    change.notice(topic)


def move(change: Change, actor: Actor, channel_id: int, title: str) -> None:
    table = change.table
    stranded = table.blocked and table.seat_of(actor.id) is not None
    if not _in_charge(table, actor) and not stranded:
        raise _host_or_moderator(table)
    if channel_id == table.channel_id:
        raise Refusal("already-here")
    if not table.blocked:
        # Not through the outbox's move, which takes along only what was owed before.
        change.notice("moved-away")
    table.channel_id, table.title, table.lobby_message_id = channel_id, title, None
    table.blocked, table.active_at = False, change.now
    if table.status == "playing":
        change.notice("moved")
        change.announce()


def probe(change: Change) -> None:
    """Owe the channel a post. If the channel is lost, its failure stops the clocks."""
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
