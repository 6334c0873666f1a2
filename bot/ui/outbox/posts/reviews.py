"""A page of a review that a player has shared."""

from dataclasses import replace

from bot.storage.models.reviews import ReviewPost
from bot.ui.outbox.delivery import Delivery, delivers
from bot.ui.routes.reviews import CHART_PAGE, REPLAY_PAGE, REVIEW
from bot.ui.screens.reviews import pages
from bot.ui.screens.screen import Button, lines
from bot.ui.screens.wording import seat_label
from renderers.text.words import words_in


@delivers(ReviewPost)
async def shared_page(delivery: Delivery, post: ReviewPost) -> bool:
    game = await delivery.game(whole=True)
    table, words = game.table, words_in(game.table.options.language)
    if post.page == REPLAY_PAGE:
        page = pages.replay(words, game)
    elif (review := await delivery.runtime.reviews.store.find(table.id)) is None:
        return False
    elif post.page == CHART_PAGE:
        page = pages.chart(words, game, review)
    else:
        page = pages.numbered_turn(words, game, review.verdicts[int(post.page) - 1])
    sharer = seat_label(words, table.seats[post.seat])
    text = lines(page.text, f"-# {words('post-review-shared', player=sharer, game=table.id)}")
    screen = replace(page, text=text, rows=[[Button(words("ui-review"), REVIEW(table.id))]])
    await delivery.sender.send(delivery.lane.address, screen, words, delivery.owed.nonce)
    return True
