"""The private panel: a picture made for this player, a few lines, and the buttons."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.tables.model.game import Game
from bot.ui.routes.managing import RESUME
from bot.ui.routes.turn import NEXT_GAME, PLAN
from bot.ui.routes.viewing import BOARD
from bot.ui.screens import views
from bot.ui.screens.screen import Button, Picture, Row, Screen, lines, paragraphs
from bot.ui.screens.turn import progress
from bot.ui.screens.turn.controls import Controls, game_buttons, look_buttons, play_button
from bot.ui.screens.turn.in_words import full_text
from bot.ui.screens.turn.menus import Question, asking
from bot.ui.screens.turn.sitting import Sitting, Viewer
from bot.ui.screens.wording import status_line, table_label
from renderers.pictures.turn.turn import draw_turn
from renderers.text.hand_text import turn_alt


def current(viewer: Viewer, game: Game, notice: str | None = None) -> Screen:
    """Whatever is right for this person in this game now."""
    words, table = viewer.words, game.table
    seat = table.seat_of(viewer.user_id)
    if seat is not None and game.waits_for == viewer.user_id:
        return turn_panel(Sitting(viewer, game, seat), notice)
    status = status_line(words, game, viewer.user_id)
    if table.status != "playing":
        watch = [Button(words("ui-results"), BOARD(table.id))] * (table.status == "finished")
        return Screen(paragraphs(notice, status), [watch])
    if seat is None:
        return views.board(words, game, lines(notice or words("ui-onlooker"), status))
    if table.seats[seat].absence:
        why = words("ui-seat-waits" if table.parked else "refusal-computer-has-seat")
        return Screen(
            paragraphs(notice or why, status), [[views.take_back_button(words, table.id)]]
        )
    sitting = Sitting(viewer, game, seat)
    buttons = [play_button(words, table.id), *_plan_button(sitting)]
    if table.paused_at is not None:
        buttons.append(Button(words("ui-resume"), RESUME(table.id)))
    rows = [buttons, look_buttons(sitting)]
    text = lines(_where(sitting), notice, status, _plan_summary(sitting))
    return _pictured(
        sitting, text, rows, lambda why: Screen(full_text(sitting, text, _small(why)), rows)
    )


def turn_panel(sitting: Sitting, notice: str | None = None, hint: str = "") -> Screen:
    """For a turn, and for a plan."""
    where, standing = _where(sitting), progress.standing(sitting)
    clock = progress.clock(sitting)

    def in_words(reason: str) -> Screen:
        last_word = notice or hint or progress.advice(sitting, spelled=True)
        turn = lines(progress.done_in_full(sitting), standing, clock)
        text = full_text(sitting, where, turn, lines(last_word, _small(reason)))
        return Screen(text, Controls(sitting, spelled=True).rows())

    last_word = notice or hint or progress.advice(sitting, spelled=False)
    whole = sitting.planning or sitting.game.table.turn.unreviewed
    done = "" if hint else progress.done_in_brief(sitting, only_last=not whole)
    text = lines(where, done, standing, last_word, "" if hint else clock)
    return _pictured(sitting, text, Controls(sitting).rows(), in_words)


def menu_panel(sitting: Sitting, question: Question, page: int) -> Screen:
    note, rows = asking(sitting, question, page)
    text = lines(progress.standing(sitting), note)
    if sitting.viewer.person.text_panel:
        return Screen(full_text(sitting, _where(sitting), text), rows)
    return Screen(lines(_where(sitting), text), rows, placement="replace_text")


def afterwards(viewer: Viewer, game: Game, notice: str, games_waiting: int) -> Screen:
    """When there is nothing more to do here: a turn has ended, or a plan is armed or withdrawn."""
    words, table = viewer.words, game.table
    seat = table.seat_of(viewer.user_id)
    onward = [Button(words("ui-next-game", n=games_waiting), NEXT_GAME(), "primary", "⏭️")]
    onward *= bool(games_waiting)
    status = status_line(words, game, viewer.user_id)
    if seat is None or not table.open:
        return Screen(lines(notice, status), [onward])
    sitting = Sitting(viewer, game, seat)
    text = lines(_where(sitting), notice, _plan_summary(sitting), status)
    return Screen(text, [onward + _plan_button(sitting), game_buttons(words, table.id)])


def _pictured(
    sitting: Sitting, text: str, rows: Sequence[Row], in_words: Callable[[str], Screen]
) -> Screen:
    if sitting.viewer.person.text_panel:
        return in_words("")
    scene, words = sitting.scene, sitting.words
    name = f"turn-{sitting.game.table.id}.png"
    picture = Picture(name, turn_alt(scene, words), partial(draw_turn, scene, words))
    return Screen(text, rows, [picture], in_words)


def _small(note: str) -> str:
    return note and f"-# {note}"


def _where(sitting: Sitting) -> str:
    table = sitting.game.table
    return "" if table.channel_id == sitting.viewer.channel_id else table_label(table)


def _plan_button(sitting: Sitting) -> list[Button]:
    game, planned = sitting.game, bool(sitting.plan.actions)
    # Against computer merchants alone, the turn is back before a plan could be made.
    useful = game.among_people and sitting.seat != game.to_move
    label = sitting.words("ui-my-plan" if planned else "ui-plan")
    return [Button(label, PLAN(game.table.id), emoji="📝")] * (planned or useful)


def _plan_summary(sitting: Sitting) -> str:
    if not sitting.plan.actions:
        return ""
    plan = replace(sitting, planning=True)
    state = plan.words("ui-plan-armed" if plan.plan_will_play else "ui-plan-not-armed")
    done = progress.done_in_brief(plan, only_last=False)
    return lines(done, state, progress.plan_warning(plan))
