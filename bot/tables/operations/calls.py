"""A clock starts when its player's call or panel has been delivered, and not when it is owed."""

from bot.storage.models.posts import CallPost, NoticePost, TurnPost
from bot.storage.models.subjects import Post
from bot.storage.models.tables import Table
from bot.tables.model import limits
from bot.tables.model.change import Change


def awaited(table: Table, post: Post | None) -> bool:
    """Whether the clock waits for that post. A damaged one, given as ``None``, may have been it."""
    match post:
        case TurnPost():
            is_the_call = post.last == table.turns and table.turn.call != "owed"
        case CallPost():
            is_the_call = table.turn.call == "owed"
        case NoticePost():
            is_the_call = post.topic == "warning" and table.turn.clock.warned
        case _:
            is_the_call = post is None
    return table.turn.clock.awaits_call and is_the_call


def choose_sound(change: Change, user_id: int) -> None:
    """Make a slow game's call silent if its player has yet to answer a recent one."""
    game, turn, person = change.game, change.table.turn, change.game.person(user_id)
    if change.table.options.fast:
        return
    apart = min(game.pace // 2 or limits.CALLS_APART, limits.CALLS_APART)
    turn.silent_call = 0 <= change.now - person.called_at < apart
    if not turn.silent_call:
        note_sound(change, user_id)


def note_sound(change: Change, user_id: int) -> None:
    """Note a slow game's call, reminder or warning that its player could hear."""
    if not change.table.options.fast and not change.game.person(user_id).is_resting(change.now):
        change.note_person(user_id, called_at=change.now)


def delivered(change: Change, post: Post | None) -> None:
    turn = change.table.turn
    if awaited(change.table, post):
        turn.clock = turn.clock.called()
        if turn.call == "owed":
            turn.call = "usual"


def put_off(change: Change, post: TurnPost) -> None:
    """Note that a turn's message will not ping. It is stored first, so no kill loses the call."""
    if awaited(change.table, post):
        turn = change.table.turn
        # An untouched panel earns the whole pace again, which a pause of one's own must not.
        turn.call, turn.call_put_off_at = "taken_up" if post.repeats else "put_off", change.now


def take_up(change: Change) -> None:
    """Put a call off further, for as long as its player stays at their panel."""
    turn = change.table.turn
    if turn.call == "owed":
        turn.clock = turn.clock.called()
    if turn.call != "usual":
        turn.call, turn.call_put_off_at = "taken_up", change.now


def call_now(change: Change) -> None:
    """Queue a call that was put off. Whoever never touched their panel has the whole pace."""
    turn = change.table.turn
    change.restart_clock_if_uncalled()
    if turn.call in ("put_off", "taken_up"):
        turn.call, turn.clock = "owed", turn.clock.wait_for_call()
        change.post(CallPost())
