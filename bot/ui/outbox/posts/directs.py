"""A table's DMs. A reminder that cannot arrive goes to the channel."""

from typing import Final

import discord

from bot.storage.models.posts import DirectPost
from bot.tables.model import limits
from bot.tables.model.game import Game
from bot.ui.outbox import dms
from bot.ui.outbox.delivery import Delivery, delivers
from bot.ui.screens import directs, turn_messages
from renderers.text.words import Words, words_in

_REMINDER_WAITS: Final = 5 * limits.MINUTE
"""For Discord to let the bot open DMs again."""


@delivers(DirectPost)
async def direct_message(delivery: Delivery, post: DirectPost) -> bool:
    game, user_id = await delivery.game(), delivery.lane.address
    if post.kind == "hand" and post.turn < game.history.earliest:
        game = await delivery.game(full_history=True)
    words = await dms.words_for(delivery, game.table.options.language)
    if post.kind == "reminder":
        await _remind(delivery, words, user_id)
    elif screen := directs.direct_message(words, game, user_id, post):
        await dms.send(delivery, screen, words)
    return False


async def _remind(delivery: Delivery, words: Words, user_id: int) -> None:
    waiting = [
        g for g in await delivery.tables.of_person(user_id) if _still_needs_reminder(g, user_id)
    ]
    try:
        if not waiting or await dms.send(
            delivery, directs.reminder(words, user_id, waiting), words
        ):
            return
    except discord.RateLimited:
        if delivery.age < _REMINDER_WAITS:
            raise
    if game := next((each for each in waiting if not each.table.blocked), None):
        words = words_in(game.table.options.language)
        screen = directs.reminder_in_channel(words, user_id, game)
        await delivery.sender.send(game.table.channel_id, screen, words, f"{delivery.row.nonce}-c")


def _still_needs_reminder(game: Game, user_id: int) -> bool:
    """Whether to remind, asked again at delivery: an outage may have put it off into the night."""
    return (
        game.waits_for == user_id
        and not (game.abandoned or game.table.solo)
        and not turn_messages.wants_silence(game, user_id)
    )
