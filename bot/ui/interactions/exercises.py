"""Answering the panel of a lesson, a puzzle, or another try at a finished game's turn."""

from collections.abc import Awaitable, Callable

from bot.lessons.course import LESSONS
from bot.lessons.exercise import Exercise
from bot.puzzles.days import exercise_of, puzzle_of
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal
from bot.ui.interactions.request import Request
from bot.ui.routes import lessons, puzzles, reviews
from bot.ui.routes.exercises import ExerciseRoutes
from bot.ui.screens.exercises import ExerciseContext
from bot.ui.screens.reviews.pages import round_of
from bot.ui.screens.screen import Screen
from bot.ui.screens.turns import panel
from bot.ui.screens.turns.choices import Choices
from bot.ui.screens.turns.menus import Question, chosen_key, meaning_of
from engine.model.errors import ActionsOwed
from engine.puzzles.file import practice_puzzles
from engine.rules.apply import apply


def open_lesson(request: Request, name: str, keys: str = "") -> ExerciseContext:
    if name not in LESSONS:
        raise Refusal("unknown-choice")
    label = request.words("ui-lesson-name", number=[*LESSONS].index(name) + 1)
    return _open(request, LESSONS[name], lessons.PANEL, name, label, keys)


def open_puzzle(request: Request, day: int, keys: str = "") -> ExerciseContext:
    label = request.words("ui-puzzle-name")
    return _open(request, exercise_of(puzzle_of(day)), puzzles.PANEL, str(day), label, keys)


def open_practice(request: Request, place: int, keys: str = "") -> ExerciseContext:
    if place >= len(practice_puzzles()):
        raise Refusal("unknown-choice")
    exercise, label = exercise_of(practice_puzzles()[place]), request.words("ui-practice-name")
    return _open(request, exercise, puzzles.PRACTICE_PANEL, str(place), label, keys)


async def finished_game(request: Request, game_id: str) -> Game:
    """Load a finished game. A review shows every hand, so one that may go on has none."""
    game = await request.load_visible(game_id, full_history=True)
    if game.table.status != "finished":
        raise Refusal("review-unfinished")
    return game


async def open_retry(request: Request, name: str, keys: str = "") -> ExerciseContext:
    game_id, turn = reviews.read_turn_name(name)
    game = await finished_game(request, game_id)
    if turn > game.table.turns:
        raise Refusal("unknown-choice")
    position = game.history.position_after(turn - 1)
    exercise = Exercise(game.history.dealt.deal, position, answer=(), played_at=game)
    label = request.words("ui-retry-name", round=round_of(request.words, game, turn))
    return _open(request, exercise, reviews.RETRY_PANEL, name, label, keys)


def is_exercise(panel: str) -> bool:
    """Tell an exercise's panel, which a button's id names, from a game's."""
    return ":" in panel


async def reopened(request: Request, panel: str) -> ExerciseContext | None:
    """Return the exercise that a panel shows, or ``None`` if it is a game's."""
    if not is_exercise(panel):
        return None
    route, name, keys = panel.split(":")
    if route == lessons.LESSON.name:
        return open_lesson(request, name, keys)
    if route == reviews.RETRY.name:
        return await open_retry(request, name, keys)
    open_one = open_puzzle if route == puzzles.PUZZLE.name else open_practice
    return open_one(request, int(name), keys)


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
