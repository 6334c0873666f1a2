"""A page of a review that a player has shared."""

from collections.abc import Sequence
from dataclasses import replace

from bot.storage.models.reviews import ReviewPost
from bot.ui.outbox.delivery import Delivery, delivers
from bot.ui.routes.reviews import CHART_PAGE, REPLAY_PAGE, REVIEW
from bot.ui.screens.reviews import pages
from bot.ui.screens.screen import Button, Row, Screen, lines
from bot.ui.screens.wording import seat_label
from renderers.text.words import words_in


@delivers(ReviewPost)
async def shared_page(delivery: Delivery, post: ReviewPost) -> bool:
    game = await delivery.game(full_history=True)
    table, words = game.table, words_in(game.table.options.language)
    sharer = seat_label(words, table.seats[post.seat])
    footer = words("post-review-shared", player=sharer, game=table.id)
    rows = [[Button(words("ui-review"), REVIEW(table.id))]]
    if post.page == REPLAY_PAGE:
        screen = _signed(pages.replay(words, game), rows, footer)
    elif (review := await delivery.runtime.reviews.store.find(table.id)) is None:
        return False
    elif post.page == CHART_PAGE:
        screen = _signed(pages.chart(words, game, review), rows, footer)
    else:
        screen = pages.numbered_turn(words, game, review.verdicts[int(post.page) - 1], rows, footer)
    await delivery.send(screen, words)
    return True


def _signed(page: Screen, rows: Sequence[Row], footer: str) -> Screen:
    return replace(page, text=lines(page.text, f"-# {footer}"), rows=rows)
