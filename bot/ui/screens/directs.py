"""What the outbox owes to one person, put into words when it is sent."""

from dataclasses import replace

from bot.options.declarations import CALL, HAND_DM
from bot.options.keys import key_of
from bot.storage.models.people import Person
from bot.storage.models.plans import StoppedPlan
from bot.storage.models.posts import DirectPost
from bot.tables.model.game import Game
from bot.ui.routes.people import SETTING
from bot.ui.screens import views
from bot.ui.screens.lists import table_list
from bot.ui.screens.screen import Button, Screen, lines
from bot.ui.screens.turn_messages import call_is_silent, wants_silence
from bot.ui.screens.turns.controls import play_button
from bot.ui.screens.turns.progress import what_changed
from bot.ui.screens.wording import clock_line, mention, status_line, table_label
from renderers.text.words import Words


def is_called_by_dm(person: Person) -> bool:
    """Whether a DM replaces the ping. The turn's message still pings if that DM fails."""
    return person[CALL] == "dm"


def direct_message(words: Words, game: Game, user_id: int, post: DirectPost) -> Screen | None:
    """Word a DM other than a reminder or a hand, or return ``None`` if it is no longer true."""
    table = game.table
    label, person = table_label(table), game.person(user_id)
    still_their_turn = game.waits_for == user_id and post.turn == table.turns
    screen = None
    if post.kind == "blocked" and table.blocked and table.open:
        screen = Screen(words("post-blocked", game=table.id, table=label))
    elif post.kind == "your_turn" and still_their_turn and not is_called_by_dm(person):
        screen = your_turn(words, game)
    elif post.kind == "plan_stopped" and still_their_turn and table.turn.stopped_plan:
        screen = _plan_stopped(words, game, table.turn.stopped_plan)
    elif post.kind == "nudge" and still_their_turn and table.turn.nudged:
        screen = Screen(words("post-nudge", table=label), [[play_button(words, table.id)]])
    return screen and replace(screen, silent=screen.silent or wants_silence(game, user_id))


def hand(words: Words, game: Game, index: int) -> Screen | None:
    """Show a seat's hand as it is now, if its person plays it and wants it by DM."""
    seat, position = game.table.seats[index], game.history.position
    if seat.absence or not game.table.open or not game.person(seat.user_id)[HAND_DM]:
        return None
    screen = views.hand(words, game, index, position)
    text = lines(screen.text, f"-# {words('post-hand-as-of', round=position.turn.round or 1)}")
    stop = Button(words("ui-stop-hand-dm"), SETTING(key_of(HAND_DM, False)))
    rows = [[play_button(words, game.table.id), stop]]
    return replace(screen, text=text, rows=rows, silent=wants_silence(game, seat.user_id))


def your_turn(words: Words, game: Game) -> Screen:
    call = words("post-turn-dm", table=table_label(game.table))
    board = views.board(words, game, lines(call, clock_line(words, game)))

    def as_text(reason: str) -> Screen:
        return replace(board, text=lines(board.text, f"-# {reason}"), pictures=())

    board.without_pictures, board.silent = as_text, call_is_silent(game)
    return board


def _plan_stopped(words: Words, game: Game, stopped: StoppedPlan) -> Screen:
    """Say why a plan was not played. It is silent, since the call to play comes with it."""
    text = lines(
        words("post-plan-stopped", table=table_label(game.table)),
        what_changed(words, game, stopped),
        words("ui-plan-loaded" if stopped.loaded else "ui-plan-illegal"),
    )
    return Screen(text, [[play_button(words, game.table.id)]], silent=True)


def reminder(words: Words, user_id: int, waiting: list[Game]) -> Screen:
    return table_list(words, user_id, waiting, 0, words("post-reminder", n=len(waiting)))


def reminder_in_channel(words: Words, user_id: int, game: Game) -> Screen:
    """Remind someone whose DMs are closed.

    It names no other table: those are their own business.
    """
    text = words("post-reminder-here", mention=mention(user_id))
    status = status_line(words, game, user_id)
    return Screen(f"{text} {status}", [[play_button(words, game.table.id)]], ping=[user_id])
