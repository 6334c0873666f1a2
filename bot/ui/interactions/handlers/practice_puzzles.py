"""The puzzles that follow the day's. They leave the streak alone."""

from bot.puzzles import practice
from bot.storage.models.people import Person
from bot.tasks.locks import Locks
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.exercises import answer_press, open_practice
from bot.ui.interactions.request import Request
from bot.ui.interactions.searches import reason_for
from bot.ui.routes.puzzles import ANOTHER_PUZZLE, PRACTICE, PRACTICE_BOARD, PRACTICE_DO
from bot.ui.screens import exercises, puzzles
from bot.ui.screens.exercises import ExerciseContext
from bot.ui.screens.screen import Screen
from engine.puzzles.file import practice_puzzles

_storing_for = Locks[int]()


@answers(ANOTHER_PUZZLE)
async def another(request: Request) -> Screen:
    if (place := practice.next_place(request.person)) is None:
        return puzzles.none_left(request.words)
    return puzzles.puzzle_panel(open_practice(request, place))


@answers(PRACTICE)
async def show(request: Request, place: str, keys: str) -> Screen:
    return puzzles.puzzle_panel(open_practice(request, int(place), keys))


@answers(PRACTICE_DO)
async def press(request: Request, place: str, keys: str, key: str, page: str | None) -> Screen:
    context = open_practice(request, int(place), keys)
    return await answer_press(request, context, key, page, puzzles.puzzle_panel, _judge)


@answers(PRACTICE_BOARD)
async def board(request: Request, place: str, keys: str, page: str | None) -> Screen:
    context = open_practice(request, int(place), keys)
    return exercises.board(context, None if page is None else int(page))


async def _judge(request: Request, context: ExerciseContext) -> Screen:
    place, turn = int(context.name), context.draft.actions
    puzzle = practice_puzzles()[place]
    counted = await _store_if_first(request, place, solved=puzzle.solved_by(turn))
    turns = puzzles.compared(puzzle, list(map(str, turn)))
    reason = await reason_for(request, puzzle.view, *turns.values())
    return puzzles.practice_answer(open_practice(request, place), turns, reason, counted=counted)


async def _store_if_first(request: Request, place: int, *, solved: bool) -> bool:
    people, field = request.runtime.store.people, "practice_solved" if solved else "practice_missed"
    async with _storing_for[request.user_id]:
        person = await people.find(request.user_id) or Person()
        if first := not practice.has_tried(person, place):
            getattr(person, field).append(place)
            await people.store(request.user_id, **person.model_dump(include={field}))
    request.person = person
    return first
