"""A shared page of a review that release 2 left in the outbox. Handlers now post their own."""

from bot.storage.models.reviews import ReviewPost
from bot.ui.outbox.delivery import Delivery, delivers
from bot.ui.routes.reviews import REPLAY_PAGE
from bot.ui.screens.reviews import pages
from renderers.text.words import words_in


@delivers(ReviewPost)
async def shared_page(delivery: Delivery, post: ReviewPost) -> bool:
    game, review = await delivery.game(full_history=True), None
    if post.page != REPLAY_PAGE:
        review = await delivery.runtime.reviews.work_out(game)
    words = words_in(game.table.options.language)
    await delivery.send(pages.shared(words, game, review, post.page, post.seat), words)
    return True
