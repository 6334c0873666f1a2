"""A line of news from a table."""

from bot.storage.models.posts import NoticePost
from bot.ui.outbox.delivery import Delivery, delivers
from bot.ui.screens import notices
from renderers.text.words import words_in


@delivers(NoticePost)
async def notice(delivery: Delivery, post: NoticePost) -> bool:
    game = await delivery.game()
    words = words_in(game.table.options.language)
    if screen := notices.notice(words, game, post):
        await delivery.send(screen, words)
    return screen is not None
