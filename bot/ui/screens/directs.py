"""What the outbox owes to one person, put into words when it is sent."""

from dataclasses import replace

from bot.storage.models.posts import DirectPost
from bot.tables.model.game import Game
from bot.ui.screens import views
from bot.ui.screens.lists import table_list
from bot.ui.screens.posts import is_asleep
from bot.ui.screens.screen import Screen, lines
from bot.ui.screens.turn.controls import play_button
from bot.ui.screens.wording import channel_link, clock_line, mention, status_line
from renderers.text import names
from renderers.text.words import Words


def direct_message(words: Words, game: Game, user_id: int, post: DirectPost) -> Screen | None:
    """``None`` if it has been overtaken by events. Reminders are made by `reminder`."""
    table = game.table
    where = {"channel": channel_link(table.channel_id), "title": names.plain(table.title)}
    seat = table.seat_of(user_id)
    still_their_turn = game.waits_for == user_id and post.turn == table.turns
    screen = None
    if post.kind == "blocked" and table.blocked and table.open:
        screen = Screen(words("post-blocked", game=table.id, **where))
    elif post.kind == "hand" and seat is not None and not table.seats[seat].absence:
        screen = views.hand(words, game, seat, game.history.position_after(post.turn))
        screen.silent = post.turn > 0  # It follows the player's own turn, so it is no news.
    elif post.kind == "your_turn" and still_their_turn:
        screen = views.board(
            words, game, lines(words("post-turn-dm", **where), clock_line(words, game))
        )
    elif post.kind == "nudge" and still_their_turn and table.turn.nudged:
        screen = Screen(words("post-nudge", **where), [[play_button(words, table.id)]])
    return screen and replace(screen, silent=screen.silent or is_asleep(game, user_id))


def reminder(words: Words, user_id: int, waiting: list[Game]) -> Screen:
    return table_list(words, user_id, waiting, 0, words("post-reminder", n=len(waiting)))


def reminder_in_channel(words: Words, user_id: int, game: Game) -> Screen:
    """For closed DMs. It names no other table, since that is nobody else's business."""
    text = words("post-reminder-here", mention=mention(user_id))
    status = status_line(words, game, user_id)
    return Screen(f"{text} {status}", [[play_button(words, game.table.id)]], ping=[user_id])
