"""A table's DMs. A reminder that cannot arrive goes to the channel."""

from typing import Final

import discord

from bot.options.declarations import LANGUAGE
from bot.people.fronts import IN_DM
from bot.storage.models.posts import DirectPost, HandChangedPost
from bot.tables.model import limits
from bot.tables.model.game import Game
from bot.tasks.locks import Locks
from bot.ui.outbox import dms
from bot.ui.outbox.delivery import Delivery, delivers
from bot.ui.screens import directs, turn_messages
from renderers.text.words import Words, words_in

_REMINDER_WAITS: Final = 5 * limits.MINUTE
"""For Discord to let the bot open DMs again."""

_hand_of = Locks[tuple[int, str]]()


@delivers(DirectPost)
async def direct_message(delivery: Delivery, post: DirectPost) -> bool:
    if post.kind == "hand":
        await _show_hand(delivery, silent=post.turn > 0)
        return False
    game, user_id = await delivery.game(), delivery.lane.address
    words = await dms.words_for(delivery, game.table.options[LANGUAGE])
    await delivery.runtime.visits.until_answered(user_id)
    here = delivery.runtime.visits.find(user_id, game.table.id)
    if post.kind == "reminder":
        await _remind(delivery, words, user_id)
    elif post.kind in ("your_turn", "plan_stopped") and here:
        return False  # Their panel comes by itself, and says as much.
    elif screen := directs.direct_message(words, game, user_id, post):
        await dms.send(delivery, screen, words)
    else:
        return False
    delivery.runtime.fronts.note_call(user_id, IN_DM)
    return False


@delivers(HandChangedPost, priority="extra")
async def hand_changed(delivery: Delivery, _: HandChangedPost) -> bool:
    await _show_hand(delivery, silent=True)
    return False


async def _show_hand(delivery: Delivery, *, silent: bool) -> None:
    """Edit the game's one DM to show the hand as it is now, or send it if there is none."""
    user_id, game_id = delivery.lane.address, delivery.row.subject.id
    async with _hand_of[user_id, game_id]:
        game = await delivery.game()
        words, index = (
            await dms.words_for(delivery, game.table.options[LANGUAGE]),
            game.table.seat_of(user_id),
        )
        if index is None or not (screen := directs.hand(words, game, index)):
            return
        known = game.table.seats[index].hand_message_id
        if known and await dms.edit(delivery, known, screen, words):
            return
        screen.silent |= silent
        if message_id := await dms.send(delivery, screen, words):
            async with delivery.tables.edit(game_id) as change:
                if change.table.seats[index].user_id == user_id:
                    change.table.seats[index].hand_message_id = message_id


async def _remind(delivery: Delivery, words: Words, user_id: int) -> None:
    waiting = [
        g
        for g in await delivery.tables.of_person(user_id, solo=False)
        if _still_needs_reminder(g, user_id)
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
        words = words_in(game.table.options[LANGUAGE])
        screen = directs.reminder_in_channel(words, user_id, game)
        await delivery.sender.send(game.table.channel_id, screen, words, f"{delivery.row.nonce}-c")


def _still_needs_reminder(game: Game, user_id: int) -> bool:
    """Whether to remind, asked again at delivery: an outage may have put it off into the night."""
    return (
        game.waits_for == user_id
        and not game.abandoned
        and not turn_messages.wants_silence(game, user_id)
    )
