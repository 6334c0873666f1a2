"""A line of news from a table, put into words when it is sent."""

from bot.storage.models.posts import NoticePost
from bot.tables.model import limits
from bot.tables.model.game import Game
from bot.ui.routes.managing import ACCEPT, DECLINE, RESUME
from bot.ui.screens import views
from bot.ui.screens.posts import is_asleep
from bot.ui.screens.screen import (
    Button,
    Screen,
)
from bot.ui.screens.turn.controls import play_button
from bot.ui.screens.wording import channel_link, mention, moment
from renderers.scene import Player
from renderers.text import names
from renderers.text.words import Words


def notice(words: Words, game: Game, post: NoticePost) -> Screen | None:
    """``None`` if it has been overtaken by events."""
    table = game.table
    facts: dict[str, str | int] = {
        "channel": channel_link(table.channel_id),
        "misses": limits.MISSES_TO_LOSE_SEAT,
        "lobby_days": limits.LOBBY_EXPIRES_AFTER // limits.DAY,
    }
    addressee, when = None, post.when
    if post.seat is not None:
        seat = table.seats[post.seat]
        addressees = {
            "warning": game.waits_for,
            "timed-out": seat.user_id,
            "offer": seat.offered_to,
        }
        addressee = addressees.get(post.topic)
        facts["player"] = names.player_label(words, Player(seat.merchant, seat.name))
        facts["mention"] = mention(addressee)
        if post.topic == "warning":
            when = game.deadline if table.turn.warned and game.to_move == post.seat else None
        overtaken = {"warning": not when, "offer": not addressee, "timed-out": not addressee}
        if overtaken.get(post.topic):
            return None
    if when:
        facts |= {"when": moment(when), "date": moment(when, "D")}
    return Screen(
        words(f"post-{post.topic}", **facts),
        [_notice_buttons(words, table.id, post)],
        ping=[addressee] if addressee else [],
        silent=is_asleep(game, addressee) if addressee else True,
    )


def _notice_buttons(words: Words, game_id: str, post: NoticePost) -> list[Button]:
    match post.topic:
        case "warning":
            return [play_button(words, game_id)]
        case "timed-out" | "parked" | "replaced":
            return [views.take_back_button(words, game_id)]
        case "paused":
            return [Button(words("ui-resume"), RESUME(game_id))]
        case "offer" if post.seat is not None:
            return [
                Button(words("ui-accept"), ACCEPT(game_id, post.seat), "success"),
                Button(words("ui-decline"), DECLINE(game_id, post.seat)),
            ]
    return []
