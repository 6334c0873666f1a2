"""A table's DMs, and what sending one shows about a person."""

from bot.storage.models.posts import DirectPost
from bot.tables.model.game import Game
from bot.ui.outbox import dms
from bot.ui.outbox.delivery import Delivery, delivers
from bot.ui.screens import directs, posts
from renderers.text.words import words_in


@delivers(DirectPost)
async def direct_message(delivery: Delivery, post: DirectPost) -> bool:
    game = await delivery.game()
    if post.kind == "hand" and post.turn < game.history.earliest:
        game = await delivery.game(whole=True)
    await _direct(delivery, game, post)
    return False


async def _direct(delivery: Delivery, game: Game, post: DirectPost) -> None:
    user_id, nonce = delivery.lane.address, delivery.owed.nonce
    words = await dms.words_for(delivery, game.table.options.language)
    waiting: list[Game] = []
    if post.kind == "reminder":
        waiting = [
            g for g in await delivery.tables.of_person(user_id) if _worth_a_reminder(g, user_id)
        ]
        screen = directs.reminder(words, user_id, waiting) if waiting else None
    else:
        screen = directs.direct_message(words, game, user_id, post)
    if screen is None or await dms.send(delivery, screen, words):
        return
    if waiting and not waiting[0].table.blocked:
        table = waiting[0].table
        words = words_in(table.options.language)
        screen = directs.reminder_in_channel(words, user_id, waiting[0])
        await delivery.sender.send(table.channel_id, screen, words, f"{nonce}-c")


def _worth_a_reminder(game: Game, user_id: int) -> bool:
    """Asked again at delivery, which an outage may have put off into the night."""
    return game.waits_for == user_id and not game.abandoned and not posts.is_asleep(game, user_id)
