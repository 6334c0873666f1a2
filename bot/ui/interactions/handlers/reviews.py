"""Reading a finished game's review, watching its replay, and sharing either."""

from bot.options.declarations import LANGUAGE, TEXT_PANEL
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal
from bot.tasks.locks import Locks
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.request import NoGame, Request
from bot.ui.interactions.sharing import post_for
from bot.ui.interactions.slash import slash
from bot.ui.routes.reviews import CHART, COSTLY, REPLAY, REPLAY_PAGE, REVIEW, SHARE, STEP
from bot.ui.screens.reviews import pages, private
from bot.ui.screens.screen import Screen
from bot.ui.screens.wording import channel_link
from renderers.text.words import words_in

_sharing = Locks[tuple[str, str]]()


async def _finished(request: Request, game_id: str) -> Game:
    """Load a finished game. A review shows every hand, so one that may go on has none."""
    game = await request.load_visible(game_id, full_history=True)
    if game.table.status != "finished":
        raise Refusal("review-unfinished")
    return game


async def _reading(request: Request, game_id: str) -> private.ReviewPages:
    game, words, runtime = await _finished(request, game_id), request.words, request.runtime

    async def show(done: float) -> None:
        note = "ui-review-waiting" if runtime.search_workers.warming else "ui-review-working"
        await request.progress(private.progress(words, game_id, done, note))

    found = await runtime.reviews.of(game, request.user_id, show)
    if found is None:
        raise Refusal("review-slow")
    return private.ReviewPages(words, game, found, request.user_id, request.person[TEXT_PANEL])


@answers(REVIEW)
async def review(request: Request, game_id: str) -> Screen:
    return (await _reading(request, game_id)).costly(1)


@slash("review")
async def review_last(request: Request) -> Screen:
    request.game_id = await request.last_finished()
    if request.game_id is None:
        raise NoGame("review-none-of-yours" if request.in_dm else "review-no-game")
    return await review(request, request.game_id)


@answers(COSTLY)
async def costly(request: Request, game_id: str, rank: str) -> Screen:
    return (await _reading(request, game_id)).costly(int(rank))


@answers(CHART)
async def chart(request: Request, game_id: str) -> Screen:
    return (await _reading(request, game_id)).chart()


@answers(STEP)
async def step(request: Request, game_id: str, turn: str, _tag: str | None) -> Screen:
    return (await _reading(request, game_id)).step(int(turn))


@answers(REPLAY)
async def replay(request: Request, game_id: str) -> Screen:
    game = await _finished(request, game_id)
    if not request.may_attach:
        raise Refusal("cannot-attach")
    return private.replay(request.words, game, request.user_id)


@answers(SHARE)
async def share(request: Request, game_id: str, page: str) -> Screen:
    game, reviews = await _finished(request, game_id), request.runtime.reviews
    table = game.table
    seat = table.seat_ever_held(request.user_id)
    if seat is None:
        raise Refusal("review-not-yours")
    if table.solo:
        raise Refusal("solo-game")
    review = None
    if page != REPLAY_PAGE:
        reading = await _reading(request, game_id)
        review = reading.review
        if page.isdigit() and int(page) not in (verdict.turn for verdict in reading.own):
            raise Refusal("review-not-yours")
    async with _sharing[game_id, page]:
        if fresh := not await reviews.store.is_shared(game_id, page):
            words = words_in(table.options[LANGUAGE])
            await post_for(
                request, table.channel_id, pages.shared(words, game, review, page, seat), words
            )
            await reviews.store.note_shared(game_id, page)
    key = "ui-review-shared" if fresh else "ui-review-shared-before"
    return Screen(request.words(key, channel=channel_link(table.channel_id)), placement="new")
