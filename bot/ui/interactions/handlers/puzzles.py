"""Playing the daily puzzle, and sharing the result."""

from contextlib import suppress

from bot.puzzles.days import day_at, open_days, puzzle_of
from bot.puzzles.streaks import days_lost_before
from bot.storage.errors import StorageUnavailable
from bot.storage.stores.puzzles import Attempt
from bot.tables.model.refusals import Refusal
from bot.tasks.locks import Locks
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.exercises import answer_press, open_puzzle
from bot.ui.interactions.request import Request
from bot.ui.interactions.searches import reason_for
from bot.ui.interactions.sharing import post_for
from bot.ui.interactions.slash import slash
from bot.ui.routes import puzzles as routes
from bot.ui.screens import exercises, puzzles
from bot.ui.screens.exercises import ExerciseContext
from bot.ui.screens.screen import Screen

_puzzle_of = Locks[int]()


def _own_day(request: Request) -> int:
    return day_at(request.tables.now(), request.person.zone)


async def _answer(request: Request, day: int, notice: str = "") -> Screen | None:
    """Show the day's answer, but only to someone who has had their attempt."""
    store = request.runtime.store.puzzles
    attempts = await store.attempts(request.user_id)
    if day not in attempts:
        erased = await store.has_erased_attempt(request.user_id, day)
        return (
            puzzles.tried_before_erasure(request.words, day, request.person.zone)
            if erased
            else None
        )
    context, today = open_puzzle(request, day), _own_day(request)
    better, worse = puzzles.compared(puzzle_of(day), attempts[day].turn).values()
    reason = await reason_for(request, context.scene.view, better, worse)
    return puzzles.answer(context, attempts, reason, notice, today, in_dm=request.in_dm)


async def _today(request: Request, notice: str = "") -> Screen:
    day = _own_day(request)
    answer = await _answer(request, day, notice)
    return answer or puzzles.puzzle_panel(open_puzzle(request, day), notice)


async def _unless_playable(request: Request, day: int, notice: str = "") -> Screen | None:
    """Return what takes the place of a panel whose puzzle has been tried, or is not today's."""
    if answer := await _answer(request, day, notice):
        return answer
    if day in open_days(request.tables.now(), request.person.zone):
        return None
    return await _today(request, request.words("ui-puzzle-another-day"))


@slash("puzzle")
@answers(routes.TODAYS_PUZZLE)
async def todays_puzzle(request: Request) -> Screen:
    return await _today(request)


@answers(routes.PUZZLE)
async def show(request: Request, day: str, keys: str) -> Screen:
    instead = await _unless_playable(request, int(day))
    return instead or puzzles.puzzle_panel(open_puzzle(request, int(day), keys))


@answers(routes.PUZZLE_DO)
async def press(request: Request, day: str, keys: str, key: str, page: str | None) -> Screen:
    # Of two turns that end at once, the second must hear that it did not count.
    async with _puzzle_of[request.user_id]:
        if instead := await _unless_playable(request, int(day), request.words("ui-puzzle-tried")):
            return instead
        context = open_puzzle(request, int(day), keys)
        return await answer_press(request, context, key, page, puzzles.puzzle_panel, _judge)


async def _judge(request: Request, context: ExerciseContext) -> Screen:
    turn, day = context.draft.actions, int(context.name)
    store, user_id = request.runtime.store.puzzles, request.user_id
    lost = days_lost_before(day, await store.attempts(user_id), request.person.zone, request.tables)
    attempt = Attempt(list(map(str, turn)), puzzle_of(day).solved_by(turn), False, lost)
    await store.add_if_first(user_id, day, attempt)
    return await show(request, context.name, "")


@answers(routes.PUZZLE_BOARD)
async def board(request: Request, day: str, keys: str, page: str | None) -> Screen:
    if int(day) > _own_day(request):
        return await _today(request, request.words("ui-puzzle-another-day"))
    return exercises.board(
        open_puzzle(request, int(day), keys), None if page is None else int(page)
    )


@answers(routes.SHARE_PUZZLE)
async def share(request: Request, day_text: str) -> Screen:
    words, store, day = request.words, request.runtime.store.puzzles, int(day_text)
    if request.in_dm:
        raise Refusal("server-only")
    async with _puzzle_of[request.user_id]:
        attempts = await store.attempts(request.user_id)
        if day not in attempts:
            raise Refusal("no-puzzle-result")
        if attempts[day].shared:
            raise Refusal("puzzle-shared-before")
        post = puzzles.shared(words, request.user_id, day, attempts)
        await post_for(request, request.channel_id, post, words)
        with suppress(StorageUnavailable):  # It is posted, so the answer must say so.
            await store.note_shared(request.user_id, day)
    notice = words("ui-puzzle-shared")
    return await _answer(request, day, notice) or Screen(notice)
