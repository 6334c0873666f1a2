"""Reading a finished game's review, trying its turns again, watching its replay, and sharing."""

from collections.abc import Sequence
from dataclasses import replace

from bot.options.declarations import LANGUAGE, TEXT_PANEL
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal
from bot.tasks.locks import Locks
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.exercises import answer_press, finished_game, open_retry
from bot.ui.interactions.request import NoGame, Request
from bot.ui.interactions.searches import reason_for, searched
from bot.ui.interactions.sharing import post_for
from bot.ui.interactions.slash import slash
from bot.ui.routes import reviews as routes
from bot.ui.screens import exercises
from bot.ui.screens.reviews import pages, private
from bot.ui.screens.reviews.retry import retry_panel
from bot.ui.screens.screen import Screen
from bot.ui.screens.wording import channel_link
from engine.model.actions import Action
from engine.review.model import Review, Verdict
from engine.review.retrying import judge_retry
from engine.rules.view import view_of
from renderers.text.words import words_in

_sharing = Locks[tuple[str, str]]()


async def _reading(request: Request, game_id: str) -> private.ReviewPages:
    game, words, runtime = await finished_game(request, game_id), request.words, request.runtime

    async def show(done: float) -> None:
        note = "ui-review-waiting" if runtime.search_workers.warming else "ui-review-working"
        await request.progress(private.progress(words, game_id, done, note))

    found = await runtime.reviews.of(game, request.user_id, show)
    if found is None:
        raise Refusal("review-slow")
    return private.ReviewPages(words, game, found, request.user_id, request.person[TEXT_PANEL])


async def _explained(
    request: Request, game: Game, verdict: Verdict, played: Sequence[Action] = ()
) -> pages.Judged:
    """Add the reason to the verdict on a game's turn, or on another that was `played` there."""
    before, actions, _ = game.history.steps[verdict.turn - 1]
    view, played = view_of(before, verdict.seat), played or actions
    reason = await reason_for(request, view, verdict.best, played) if verdict.cost else None
    return pages.Judged(verdict, played, reason)


@answers(routes.REVIEW)
async def review(request: Request, game_id: str) -> Screen:
    return await costly(request, game_id, "1")


@slash("review")
async def review_last(request: Request) -> Screen:
    request.game_id = await request.last_finished()
    if request.game_id is None:
        raise NoGame("review-none-of-yours" if request.in_dm else "review-no-game")
    return await review(request, request.game_id)


@answers(routes.COSTLY)
async def costly(request: Request, game_id: str, rank: str) -> Screen:
    reading = await _reading(request, game_id)
    if int(rank) > len(reading.costliest):
        return reading.chart()
    verdict = reading.costliest[int(rank) - 1]
    played = reading.game.history.steps[verdict.turn - 1].actions
    return reading.costly(pages.Judged(verdict, played, answer=False))


@answers(routes.ANSWER)
async def answer(request: Request, game_id: str, rank: str) -> Screen:
    reading = await _reading(request, game_id)
    if int(rank) > len(reading.costliest):
        return reading.chart()
    return reading.costly(await _explained(request, reading.game, reading.costliest[int(rank) - 1]))


@answers(routes.RETRY)
async def retry(request: Request, name: str, keys: str) -> Screen:
    return retry_panel(await open_retry(request, name, keys))


@answers(routes.RETRY_DO)
async def retry_press(request: Request, name: str, keys: str, key: str, page: str | None) -> Screen:
    context = await open_retry(request, name, keys)
    return await answer_press(request, context, key, page, retry_panel, _judge_retry)


@answers(routes.RETRY_BOARD)
async def retry_board(request: Request, name: str, keys: str, page: str | None) -> Screen:
    context = await open_retry(request, name, keys)
    return exercises.board(context, None if page is None else int(page))


async def _judge_retry(request: Request, context: exercises.ExerciseContext) -> Screen:
    game_id, turn = routes.read_turn_name(context.name)
    reading, tried = await _reading(request, game_id), context.draft.actions
    (before, first, _), old = (
        reading.game.history.steps[turn - 1],
        reading.review.verdicts[turn - 1],
    )
    question = view_of(before, old.seat), first, old, tried
    verdict = await searched(request, question, judge_retry, *question)
    page = reading.retried(await _explained(request, reading.game, verdict, tried))
    return replace(page, panel_of=context.panel_id, finished=True)


@answers(routes.CHART)
async def chart(request: Request, game_id: str) -> Screen:
    return (await _reading(request, game_id)).chart()


@answers(routes.STEP)
async def step(request: Request, game_id: str, turn: str, _tag: str | None) -> Screen:
    reading = await _reading(request, game_id)
    verdicts = reading.review.verdicts
    verdict = verdicts[min(max(int(turn), 1), len(verdicts)) - 1]
    return reading.step(await _explained(request, reading.game, verdict))


@answers(routes.REPLAY)
async def replay(request: Request, game_id: str) -> Screen:
    game = await finished_game(request, game_id)
    if not request.may_attach:
        raise Refusal("cannot-attach")
    return private.replay(request.words, game, request.user_id)


@answers(routes.SHARE)
async def share(request: Request, game_id: str, page: str) -> Screen:
    game, reviews = await finished_game(request, game_id), request.runtime.reviews
    table = game.table
    seat = table.seat_ever_held(request.user_id)
    if seat is None:
        raise Refusal("review-not-yours")
    if table.solo:
        raise Refusal("solo-game")
    shown = await _to_share(request, game_id, page)
    async with _sharing[game_id, page]:
        if fresh := not await reviews.store.is_shared(game_id, page):
            words = words_in(table.options[LANGUAGE])
            await post_for(request, table.channel_id, pages.shared(words, game, shown, seat), words)
            await reviews.store.note_shared(game_id, page)
    key = "ui-review-shared" if fresh else "ui-review-shared-before"
    return Screen(request.words(key, channel=channel_link(table.channel_id)), placement="new")


async def _to_share(request: Request, game_id: str, page: str) -> pages.Judged | Review | None:
    if page == routes.REPLAY_PAGE:
        return None
    reading = await _reading(request, game_id)
    if page == routes.CHART_PAGE:
        return reading.review
    for verdict in reading.own:
        if verdict.turn == int(page):
            return await _explained(request, reading.game, verdict)
    raise Refusal("review-not-yours")
