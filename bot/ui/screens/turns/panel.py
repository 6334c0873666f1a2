"""The private panel: a picture made for this player, a few lines, and the buttons."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.options.declarations import TEXT_PANEL
from bot.storage.models.tables import Table, TableSeat
from bot.tables.model.game import Actor, Game
from bot.tables.operations.control import why_not_resume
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
from renderers.text.turn_text import turn_alt
from renderers.text.words import Words


def current(viewer: Viewer, game: Game, notice: str | None = None) -> Screen:
    """Show whatever is right for this person in this game now."""
    words, table = viewer.words, game.table
    seat = table.seat_of(viewer.user_id)
    if seat is not None and game.waits_for == viewer.user_id:
        return turn_panel(PanelContext(viewer, game, seat), notice)
    name, status = _small(table_label(table)), status_line(words, game, viewer.user_id)
    if table.status != "playing":
        watch = only_if(table.status == "finished", Button(words("ui-results"), BOARD(table.id)))
        return Screen(lines(name, notice or status), [watch], panel_of=table.id)
    if seat is None:
        caption = lines(name, notice or words("ui-onlooker"), status)
        return _as_text_if_busy(viewer, with_home_button(words, views.board(words, game, caption)))
    if table.seats[seat].barred or table.seats[seat].absence:
        why, button = _way_back(words, table, table.seats[seat])
        return Screen(paragraphs(lines(name, notice or why), status), [[button]], panel_of=table.id)
    context = PanelContext(viewer, game, seat)
    buttons = [play_button(words, table.id), *_plan_button(context)]
    if why_not_resume(game, Actor(viewer.user_id, "")) is None:
        buttons.append(Button(words("ui-resume"), RESUME(table.id)))
    buttons += claim_button(words, game)
    rows = [buttons, look_buttons(context)]
    text = lines(name, notice, status, _plan_summary(context))
    waiting = pictured(
        context, text, rows, lambda why: Screen(full_text(context, text, _small(why)), rows)
    )
    return _as_text_if_busy(viewer, waiting)


def _way_back(words: Words, table: Table, seat: TableSeat) -> tuple[str, Button]:
    """Say why a seat's person does not play it, and offer what they still can do."""
    if seat.barred or table.computers_finish:
        reason = "out-of-the-league" if seat.barred else "computers-finish"
        return words(f"refusal-{reason}"), Button(words("ui-look-board"), BOARD(table.id))
    why = words("ui-seat-waits" if table.parked else "refusal-computer-has-seat")
    return why, views.take_back_button(words, table.id)


def turn_panel(context: PanelContext, notice: str | None = None, hint: str = "") -> Screen:
    """Show the panel of a turn or of a plan."""
    standing, clock = progress.standing(context), progress.clock(context)

    def in_words(reason: str) -> Screen:
        last_word = notice or hint or progress.advice(context, spelled=True)
        turn = lines(progress.done_in_full(context), standing, _small(clock))
        text = full_text(context, context.label, turn, lines(last_word, _small(reason)))
        return Screen(text, Controls(context, spelled=True).rows(bool(hint)))

    # Before the picture's own text and buttons are made for nothing.
    if context.viewer.person[TEXT_PANEL] or context.viewer.drawing_is_busy:
        return replace(in_words(""), panel_of=context.panel_id)
    last_word = notice or hint or progress.advice(context, spelled=False)
    full_history = context.planning or context.game.table.turn.needs_confirming
    done = "" if hint else progress.done_in_brief(context, only_last=not full_history)
    rivals = "" if context.draft.actions or hint else progress.rivals_in_brief(context)
    heading = _small(" · ".join(filter(None, [context.label, rivals, "" if hint else clock])))
    text = lines(heading, done, standing, last_word)
    return pictured(context, text, Controls(context).rows(bool(hint)), in_words)


def menu_panel(context: PanelContext, question: Question, page: int) -> Screen:
    note, rows = menu_prompt(context, question, page)
    text = lines(progress.standing(context), note)
    if context.viewer.person[TEXT_PANEL]:
        return Screen(full_text(context, context.label, text), rows, panel_of=context.panel_id)
    text = lines(_small(context.label), text)
    return Screen(text, rows, placement="replace_text", panel_of=context.panel_id)


def afterwards(viewer: Viewer, game: Game, notice: str, games_waiting: int) -> Screen:
    """Show what is left once a turn has ended, or a plan is armed or withdrawn."""
    words, table = viewer.words, game.table
    seat = table.seat_of(viewer.user_id)
    next_game = Button(words("ui-next-game", n=games_waiting), NEXT_GAME(), "primary", "⏭️")
    onward = only_if(games_waiting, next_game)
    name, status = _small(table_label(table)), status_line(words, game, viewer.user_id)
    if seat is None or not table.open:
        return Screen(lines(name, notice, status), [onward])
    context = PanelContext(viewer, game, seat)
    text = lines(name, notice, _plan_summary(context), status)
    rows = [onward + _plan_button(context), table_buttons(words, game)]
    return Screen(text, rows, panel_of=table.id)


def pictured(
    context: PanelContext, text: str, rows: Sequence[Row], in_words: Callable[[str], Screen]
) -> Screen:
    game_id = context.game.table.id
    if context.viewer.person[TEXT_PANEL]:
        return replace(in_words(""), panel_of=context.panel_id)
    scene, words = context.scene, context.words
    picture = Picture(
        f"turn-{game_id}.png", turn_alt(scene, words), partial(draw_turn, scene.to_draw(), words)
    )
    return Screen(text, rows, [picture], in_words, panel_of=context.panel_id)


def _as_text_if_busy(viewer: Viewer, screen: Screen) -> Screen:
    if screen.without_pictures and viewer.drawing_is_busy:
        return replace(screen.without_pictures(""), panel_of=screen.panel_of)
    return screen


def _small(note: str) -> str:
    return note and f"-# {note}"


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
