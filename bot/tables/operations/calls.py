"""A clock starts when its player's call has been delivered, and not when it is owed."""

from bot.storage.models.posts import NoticePost, TurnPost
from bot.storage.models.subjects import Post
from bot.storage.models.tables import Table
from bot.tables.model.change import Change


def awaited(table: Table, post: Post | None) -> bool:
    """Whether the clock waits for that post. A damaged one, given as ``None``, may have been it."""
    match post:
        case TurnPost():
            is_the_call = post.last == table.turns
        case NoticePost():
            is_the_call = post.topic == "warning" and table.turn.warned
        case _:
            is_the_call = post is None
    return table.turn.awaits_call and is_the_call


def delivered(change: Change, post: Post | None) -> None:
    if awaited(change.table, post):
        change.table.turn.awaits_call = False
