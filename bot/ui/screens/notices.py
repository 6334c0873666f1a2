"""A line of news from a table, put into words when it is sent."""

from typing import Final

from bot.options.declarations import PACE
from bot.storage.models.posts import NoticePost
from bot.storage.models.tables import ProposalKind, Table
from bot.tables.model import limits
from bot.tables.model.game import Game
from bot.tables.operations import proposals
from bot.ui.routes.tables import (
    ACCEPT,
    AGREE_TO_CANCEL,
    DECLINE,
    PLAY_ON,
    RESUME,
    SLOW_DOWN,
    STAY_FAST,
)
from bot.ui.screens import views
from bot.ui.screens.lobbies.lobby import start_button
from bot.ui.screens.screen import Button, Screen, lines, only_if
from bot.ui.screens.turn_messages import told_of_the_end, wants_silence
from bot.ui.screens.turns.controls import break_button, claim_button, play_button, slow_down_button
from bot.ui.screens.wording import channel_link, duration, mention, moment, seat_label
from renderers.scene import Player
from renderers.text import names
from renderers.text.words import Words

_CLOSINGS: Final = ("cancelled", "cancel-agreed")
ENDINGS: Final = (*_CLOSINGS, "season-cancelled")
"""The topics that tell a game's players that it is over."""
_DEPARTURES: Final = (
    "resigned",
    "gone",
    "timed-out",
    "replaced",
    "left-league",
    "removed-from-league",
)
_PROPOSALS: Final[dict[str, ProposalKind]] = {"cancel-proposed": "cancel", "slow-proposed": "slow"}
PROMPTS: Final = ("offer", *_PROPOSALS)
"""The topics that ask for an answer."""


def notice(words: Words, game: Game, post: NoticePost) -> Screen | None:
    """Word a notice, or return ``None`` if it is no longer true."""
    table = game.table
    facts: dict[str, str | int] = {
        "channel": channel_link(table.channel_id),
        "person": mention(table.cancelled_by),
        "misses": limits.MISSES_TO_LOSE_SEAT,
        "lobby_days": limits.LOBBY_EXPIRES_AFTER // limits.DAY,
        "hold": duration(words, game.longest_hold),
        "pace": duration(words, table.options[PACE]),
    }
    if post.topic in _PROPOSALS:
        return _proposal(words, game, _PROPOSALS[post.topic])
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
    if post.topic in ENDINGS and game.dealt_history:
        ping, silent = told_of_the_end(game, but=post.seat)
        return Screen(lines(text, " ".join(map(mention, ping))), ping=ping, silent=silent)
    if post.topic == "absent-freed":
        waiting = [seat.user_id for seat in table.seats if seat.user_id]
        buttons = only_if(table.status == "lobby", start_button(words, table))
        return Screen(" ".join([*map(mention, waiting), text]), [buttons], ping=waiting)
    claim = claim_button(words, game) if post.topic in _DEPARTURES else []
    return Screen(
        lines(text, words("post-may-claim") if claim else None),
        [claim + _notice_buttons(words, table, post)],
        ping=[addressee] if addressee else [],
        silent=wants_silence(game, addressee) if addressee else True,
    )


def _wording(table: Table, topic: str) -> str:
    if topic == "cancelled" and table.cancelled_by:
        return "cancelled-by"
    if table.league_id and topic in ("paused", "timed-out"):
        return f"{topic}.league"
    if topic == "away" and limits.longest_hold(table.options[PACE]) < limits.LONGEST_AWAY:
        return "away.briefly"
    # With nobody left to play against, no computer merchant steps in after all.
    if table.parked and topic in ("resigned", "gone", "away-covered", "timed-out"):
        return f"{topic}-parked"
    return topic


def _proposal(words: Words, game: Game, kind: ProposalKind) -> Screen | None:
    table = game.table
    proposal = proposals.standing(table, kind)
    if proposal is None:
        return None
    asked = [table.seats[index].user_id or 0 for index in proposals.yet_to_agree(table, kind)]
    text = words(
        f"post-{kind}-proposed",
        player=seat_label(words, table.seats[proposal.agreed[0]]),
        mentions=" ".join(map(mention, asked)),
        pace=duration(words, PACE.default),
    )
    if kind == "cancel":
        yes, no = Button(words("ui-agree"), AGREE_TO_CANCEL(table.id), "danger"), PLAY_ON
    else:
        yes, no = Button(words("ui-slow-down"), SLOW_DOWN(table.id), "success"), STAY_FAST
    buttons = [yes, Button(words("ui-play-on"), no(table.id), "primary")]
    return Screen(text, [buttons], ping=asked, silent=any(wants_silence(game, u) for u in asked))


def _notice_buttons(words: Words, table: Table, post: NoticePost) -> list[Button]:
    game_id = table.id
    match post.topic:
        case "warning":
            return [play_button(words, game_id), *break_button(words, table)]
        case "timed-out" | "parked" | "replaced":
            return [views.take_back_button(words, game_id)]
        case "paused" | "paused-until":
            return [Button(words("ui-resume"), RESUME(game_id)), *slow_down_button(words, table)]
        case "break":
            return [Button(words("ui-end-break"), RESUME(game_id)), *slow_down_button(words, table)]
        case "away":
            return slow_down_button(words, table)
        case "offer" if post.seat is not None:
            return [
                Button(words("ui-accept"), ACCEPT(game_id, post.seat), "success"),
                Button(words("ui-decline"), DECLINE(game_id, post.seat)),
            ]
    return []
