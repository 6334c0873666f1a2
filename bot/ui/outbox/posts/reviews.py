"""A shared page of a review that release 2 left in the outbox. Handlers now post their own."""

from bot.storage.models.reviews import ReviewPost
from bot.ui.outbox.delivery import Delivery, delivers
from bot.ui.routes.reviews import REPLAY_PAGE
from bot.ui.screens.reviews import pages
from renderers.text.words import words_in


@delivers(ReviewPost)
async def shared_page(delivery: Delivery, post: ReviewPost) -> bool:
    game = await delivery.game(full_history=True)
    words, review = (
        words_in(game.table.options.language),
        await delivery.runtime.reviews.store.find(game.table.id),
    )
    if review is None and post.page != REPLAY_PAGE:
        return False
    await delivery.send(pages.shared(words, game, review, post.page, post.seat), words)
    return True
