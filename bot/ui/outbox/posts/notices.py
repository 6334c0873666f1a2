"""A line of news from a table."""

from functools import partial

from bot.options.declarations import LANGUAGE
from bot.storage.models.posts import NoticePost, RefreshPost
from bot.ui.outbox.delivery import Delivery, delivers
from bot.ui.outbox.prompts import refresh, refreshed, send_prompt
from bot.ui.screens import notices
from bot.ui.screens.prompts import prompt
from bot.ui.screens.turn_messages import silent_game_over
from renderers.text.words import words_in


@delivers(NoticePost)
async def notice(delivery: Delivery, post: NoticePost) -> bool:
    if post.topic in notices.PROMPTS:
        return await send_prompt(delivery, post)
    if post.topic in notices.ENDINGS:
        game = await delivery.game()
        words = words_in(game.table.options[LANGUAGE])
        if game.dealt_history and (asleep := silent_game_over(words, game, but=post.seat)):
            nonce = f"{delivery.row.nonce}-q"
            await delivery.sender.send(delivery.lane.address, asleep, words, nonce)
    return await delivery.send_about_game(partial(notices.notice, post=post))


@delivers(RefreshPost, priority="extra")
async def refresh_prompts(delivery: Delivery, _: RefreshPost) -> bool:
    game = await delivery.game()
    words = words_in(game.table.options[LANGUAGE])
    if edited := await refresh(delivery, words, game.table.prompts, partial(prompt, words, game)):
        async with delivery.tables.edit(game.table.id) as change:
            change.table.prompts = refreshed(change.table.prompts, edited)
    return False
