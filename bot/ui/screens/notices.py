"""A line of news from a table, put into words when it is sent."""

from typing import Final

from bot.storage.models.posts import NoticePost
from bot.storage.models.tables import Table
from bot.tables.model import limits
from bot.tables.model.game import Game
from bot.tables.operations import cancelling
from bot.ui.routes.tables import ACCEPT, AGREE_TO_CANCEL, DECLINE, PLAY_ON, RESUME
from bot.ui.screens import views
from bot.ui.screens.screen import (
    Button,
    Screen,
)
from bot.ui.screens.turn_messages import wants_silence
from bot.ui.screens.turns.controls import break_button, play_button
from bot.ui.screens.wording import channel_link, mention, moment, seat_label
from renderers.scene import Player
from renderers.text import names
from renderers.text.words import Words

_CLOSINGS: Final = ("cancelled", "cancel-agreed")
PROMPTS: Final = ("offer", "cancel-proposed")
"""The topics that ask for an answer."""


def notice(words: Words, game: Game, post: NoticePost) -> Screen | None:
    """Word a notice, or return ``None`` if it is no longer true."""
    table = game.table
    facts: dict[str, str | int] = {
        "channel": channel_link(table.channel_id),
        "person": mention(table.cancelled_by),
        "misses": limits.MISSES_TO_LOSE_SEAT,
        "lobby_days": limits.LOBBY_EXPIRES_AFTER // limits.DAY,
    }
    facts["hold_days"] = limits.LONGEST_HOLD // limits.DAY
    if post.topic == "cancel-proposed":
        return _proposal(words, game)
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
            when = game.deadline if table.turn.clock.warned and game.to_move == post.seat else None
        overtaken = {
            "warning": not when,
            "offer": not (addressee and table.open),
            "timed-out": not addressee,
        }
        if overtaken.get(post.topic):
            return None
    if when:
        facts |= {"when": moment(when), "date": moment(when, "D"), "time": moment(when, "t")}
    text = words(f"post-{_wording(table, post.topic)}", **facts)
    if post.topic in _CLOSINGS:
        text += " " + words("post-after-cancel.league" if table.league_id else "post-after-cancel")
    return Screen(
        text,
        [_notice_buttons(words, table, post)],
        ping=[addressee] if addressee else [],
        silent=wants_silence(game, addressee) if addressee else True,
    )


def _wording(table: Table, topic: str) -> str:
    if topic == "cancelled" and table.cancelled_by:
        return "cancelled-by"
    if table.league_id and topic in ("paused", "timed-out"):
        return f"{topic}.league"
    # With nobody left to play against, no computer merchant steps in after all.
    if table.parked and topic in ("resigned", "gone", "away-covered", "timed-out"):
        return f"{topic}-parked"
    return topic


def _proposal(words: Words, game: Game) -> Screen | None:
    table = game.table
    proposal = cancelling.standing_proposal(table)
    if proposal is None:
        return None
    asked = [table.seats[index].user_id or 0 for index in cancelling.yet_to_agree(table)]
    text = words(
        "post-cancel-proposed",
        player=seat_label(words, table.seats[proposal.agreed[0]]),
        mentions=" ".join(map(mention, asked)),
    )
    buttons = [
        Button(words("ui-agree"), AGREE_TO_CANCEL(table.id), "danger"),
        Button(words("ui-play-on"), PLAY_ON(table.id), "primary"),
    ]
    return Screen(text, [buttons], ping=asked, silent=any(wants_silence(game, u) for u in asked))


def _notice_buttons(words: Words, table: Table, post: NoticePost) -> list[Button]:
    game_id = table.id
    match post.topic:
        case "warning":
            return [play_button(words, game_id), *break_button(words, table)]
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
