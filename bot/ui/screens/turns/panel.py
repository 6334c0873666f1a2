"""The private panel: a picture made for this player, a few lines, and the buttons."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.options.declarations import TEXT_PANEL
from bot.tables.model.game import Game
from bot.ui.routes.tables import RESUME
from bot.ui.routes.turns import NEXT_GAME, PLAN
from bot.ui.routes.views import BOARD
from bot.ui.screens import views
from bot.ui.screens.screen import Button, Picture, Row, Screen, lines, only_if, paragraphs
from bot.ui.screens.turns import progress
from bot.ui.screens.turns.context import PanelContext, Viewer
from bot.ui.screens.turns.controls import (
    Controls,
    claim_button,
    look_buttons,
    play_button,
    table_buttons,
)
from bot.ui.screens.turns.in_words import full_text
from bot.ui.screens.turns.menus import Question, menu_prompt
from bot.ui.screens.widgets import with_home_button
from bot.ui.screens.wording import status_line, table_label
from renderers.pictures.turn.turn import draw_turn
from renderers.text.hand_text import turn_alt


def current(viewer: Viewer, game: Game, notice: str | None = None) -> Screen:
    """Show whatever is right for this person in this game now."""
    words, table = viewer.words, game.table
    seat = table.seat_of(viewer.user_id)
    if seat is not None and game.waits_for == viewer.user_id:
        return turn_panel(PanelContext(viewer, game, seat), notice)
    status = status_line(words, game, viewer.user_id)
    if table.status != "playing":
        watch = only_if(table.status == "finished", Button(words("ui-results"), BOARD(table.id)))
        return Screen(notice or status, [watch])
    if seat is None:
        caption = lines(notice or words("ui-onlooker"), status)
        return _as_text_if_busy(viewer, with_home_button(words, views.board(words, game, caption)))
    if table.seats[seat].barred or (table.seats[seat].absence and table.computers_finish):
        reason = "out-of-the-league" if table.seats[seat].barred else "computers-finish"
        board = Button(words("ui-look-board"), BOARD(table.id))
        return Screen(paragraphs(notice or words(f"refusal-{reason}"), status), [[board]])
    if table.seats[seat].absence:
        why = words("ui-seat-waits" if table.parked else "refusal-computer-has-seat")
        return Screen(
            paragraphs(notice or why, status), [[views.take_back_button(words, table.id)]]
        )
    context = PanelContext(viewer, game, seat)
    buttons = [play_button(words, table.id), *_plan_button(context)]
    if table.paused_at is not None:
        buttons.append(Button(words("ui-resume"), RESUME(table.id)))
    buttons += claim_button(words, game)
    rows = [buttons, look_buttons(context)]
    text = lines(_where(context), notice, status, _plan_summary(context))
    waiting = pictured(
        context, text, rows, lambda why: Screen(full_text(context, text, _small(why)), rows)
    )
    return _as_text_if_busy(viewer, waiting)


def turn_panel(context: PanelContext, notice: str | None = None, hint: str = "") -> Screen:
    """Show the panel of a turn or of a plan."""
    where, standing = _where(context), progress.standing(context)
    clock = progress.clock(context)

    def in_words(reason: str) -> Screen:
        last_word = notice or hint or progress.advice(context, spelled=True)
        turn = lines(progress.done_in_full(context), standing, clock)
        text = full_text(context, where, turn, lines(last_word, _small(reason)))
        return Screen(text, Controls(context, spelled=True).rows(bool(hint)))

    # Before the picture's own text and buttons are made for nothing.
    if context.viewer.person[TEXT_PANEL] or context.viewer.drawing_is_busy:
        return replace(in_words(""), panel_of=context.game.table.id)
    last_word = notice or hint or progress.advice(context, spelled=False)
    full_history = context.planning or context.game.table.turn.needs_confirming
    done = "" if hint else progress.done_in_brief(context, only_last=not full_history)
    if not (done or last_word):
        done = progress.rivals_in_brief(context)
    text = lines(where, done, standing, last_word, "" if hint else clock)
    return pictured(context, text, Controls(context).rows(bool(hint)), in_words)


def menu_panel(context: PanelContext, question: Question, page: int) -> Screen:
    note, rows = menu_prompt(context, question, page)
    text = lines(progress.standing(context), note)
    game_id = context.game.table.id
    if context.viewer.person[TEXT_PANEL]:
        return Screen(full_text(context, _where(context), text), rows, panel_of=game_id)
    return Screen(lines(_where(context), text), rows, placement="replace_text", panel_of=game_id)


def afterwards(viewer: Viewer, game: Game, notice: str, games_waiting: int) -> Screen:
    """Show what is left once a turn has ended, or a plan is armed or withdrawn."""
    words, table = viewer.words, game.table
    seat = table.seat_of(viewer.user_id)
    next_game = Button(words("ui-next-game", n=games_waiting), NEXT_GAME(), "primary", "⏭️")
    onward = only_if(games_waiting, next_game)
    status = status_line(words, game, viewer.user_id)
    if seat is None or not table.open:
        return Screen(lines(notice, status), [onward])
    context = PanelContext(viewer, game, seat)
    text = lines(_where(context), notice, _plan_summary(context), status)
    rows = [onward + _plan_button(context), table_buttons(words, game)]
    return Screen(text, rows, panel_of=table.id)


def pictured(
    context: PanelContext, text: str, rows: Sequence[Row], in_words: Callable[[str], Screen]
) -> Screen:
    game_id = context.game.table.id
    if context.viewer.person[TEXT_PANEL]:
        return replace(in_words(""), panel_of=game_id)
    scene, words = context.scene, context.words
    picture = Picture(
        f"turn-{game_id}.png", turn_alt(scene, words), partial(draw_turn, scene.to_draw(), words)
    )
    return Screen(text, rows, [picture], in_words, panel_of=game_id)


def _as_text_if_busy(viewer: Viewer, screen: Screen) -> Screen:
    if screen.without_pictures and viewer.drawing_is_busy:
        return replace(screen.without_pictures(""), panel_of=screen.panel_of)
    return screen


def _small(note: str) -> str:
    return note and f"-# {note}"


def _where(context: PanelContext) -> str:
    table = context.game.table
    return "" if table.solo or table.channel_id == context.viewer.channel_id else table_label(table)


def _plan_button(context: PanelContext) -> list[Button]:
    game, planned = context.game, bool(context.plan.actions)
    # Against computer merchants alone, the turn is back before a plan could be made.
    useful = game.among_people and context.seat != game.to_move
    label = context.words("ui-my-plan" if planned else "ui-plan")
    return only_if(planned or useful, Button(label, PLAN(game.table.id), emoji="📝"))


def _plan_summary(context: PanelContext) -> str:
    if not context.plan.actions:
        return ""
    plan = replace(context, planning=True)
    state = plan.words("ui-plan-armed" if plan.plan_will_play else "ui-plan-not-armed")
    done = progress.done_in_brief(plan, only_last=False)
    return lines(done, state, progress.plan_warning(plan))
