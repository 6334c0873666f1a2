"""Answering the panel of a lesson or a puzzle."""

from collections.abc import Awaitable, Callable

from bot.lessons.course import LESSONS
from bot.lessons.exercise import Exercise
from bot.puzzles.days import exercise_of
from bot.tables.model.refusals import Refusal
from bot.ui.interactions.request import Request
from bot.ui.routes import lessons, puzzles
from bot.ui.routes.exercises import ExerciseRoutes
from bot.ui.screens.exercises import ExerciseContext
from bot.ui.screens.screen import Screen
from bot.ui.screens.turns import panel
from bot.ui.screens.turns.choices import Choices
from bot.ui.screens.turns.menus import Question, chosen_key, meaning_of
from engine.model.errors import ActionsOwed
from engine.rules.apply import apply


def open_lesson(request: Request, name: str, keys: str = "") -> ExerciseContext:
    if name not in LESSONS:
        raise Refusal("unknown-choice")
    label = request.words("ui-lesson-name", number=[*LESSONS].index(name) + 1)
    return _open(request, LESSONS[name], lessons.PANEL, name, label, keys)


def open_puzzle(request: Request, day: int, keys: str = "") -> ExerciseContext:
    label = request.words("ui-puzzle-name")
    return _open(request, exercise_of(day), puzzles.PANEL, str(day), label, keys)


def reopened(request: Request, button_id: str) -> ExerciseContext | None:
    """Return the lesson or puzzle that a button would show, or ``None`` if it shows neither."""
    if parts := lessons.LESSON.match(button_id):
        return open_lesson(request, *map(str, parts))
    if parts := puzzles.PUZZLE.match(button_id):
        return open_puzzle(request, int(str(parts[0])), str(parts[1]))
    return None


def _open(
    request: Request, exercise: Exercise, routes: ExerciseRoutes, name: str, title: str, keys: str
) -> ExerciseContext:
    """Play the keys that a button carries. The rules refuse any that were never offered."""
    position, actions = exercise.position, []
    for key in keys.split(",") if keys else ():
        action = meaning_of(key, Choices(request.words, position))
        if isinstance(action, Question):
            raise Refusal("unknown-choice")
        position = apply(position, action)
        actions.append(action)
    game, seat = exercise.as_game(request.actor(), actions), exercise.position.turn.seat
    return ExerciseContext(
        request, game, seat, exercise=exercise, routes=routes, name=name, title=title, keys=keys
    )


async def answer_press(
    request: Request,
    context: ExerciseContext,
    key: str,
    page: str | None,
    show: Callable[[ExerciseContext], Screen],
    judge: Callable[[Request, ExerciseContext], Awaitable[Screen]],
) -> Screen:
    """Open a menu, `show` the turn with one action more or less, or `judge` the whole turn."""
    if key == "end":
        if not context.draft.can_end:
            raise ActionsOwed(context.draft.position.turn.actions_left)
        return await judge(request, context)
    if key == "undo":
        keys = context.keys.rpartition(",")[0]
    else:
        key = chosen_key(key, request.values)
        if isinstance(meant := meaning_of(key, context.choices), Question):
            return panel.menu_panel(context, meant, int(page or 0))
        keys = f"{context.keys},{key}" if context.keys else key
    exercise, routes = context.exercise, context.routes
    return show(_open(request, exercise, routes, context.name, context.title, keys))
