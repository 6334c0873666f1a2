"""A table's DMs, and what sending one shows about a person."""

from contextlib import suppress
from typing import Final

import discord

from bot.storage.errors import StorageUnavailable
from bot.storage.models.people import Person
from bot.storage.models.posts import DirectPost
from bot.tables.model import limits
from bot.tables.model.game import Game
from bot.ui.outbox.delivery import Delivery, delivers
from bot.ui.screens import directs, posts
from bot.ui.screens.screen import Screen
from renderers.text.words import words_in

_DMS_CLOSED: Final = (50007, 50278)
_UNKNOWN_CHANNEL: Final = 10003
_CLOSED_DMS_REST: Final = limits.DAY
"""Discord bans a bot for too many refused requests, so closed DMs are left alone this long."""


@delivers(DirectPost)
async def direct_message(delivery: Delivery, post: DirectPost) -> bool:
    game = await delivery.game()
    if post.kind == "hand" and post.turn < game.history.earliest:
        game = await delivery.game(whole=True)
    await _direct(delivery, game, post)
    return False


async def _direct(delivery: Delivery, game: Game, post: DirectPost) -> None:
    user_id, nonce = delivery.lane.address, delivery.owed.nonce
    person = await delivery.runtime.store.people.find(user_id)
    if person is None:
        return
    language = game.table.options.language
    words = words_in(person.language or person.locale or language)
    waiting: list[Game] = []
    if post.kind == "reminder":
        waiting = [
            g for g in await delivery.tables.of_person(user_id) if _worth_a_reminder(g, user_id)
        ]
        screen = directs.reminder(words, user_id, waiting) if waiting else None
    else:
        screen = directs.direct_message(words, game, user_id, post)
    if screen is None or await _dm(delivery, user_id, person, screen, words.language, nonce):
        return
    if waiting and not waiting[0].table.blocked:
        table = waiting[0].table
        words = words_in(table.options.language)
        screen = directs.reminder_in_channel(words, user_id, waiting[0])
        await delivery.sender.send(table.channel_id, screen, words, f"{nonce}-c")


async def _dm(
    delivery: Delivery, user_id: int, person: Person, screen: Screen, language: str, nonce: str
) -> bool:
    """False if their DMs are closed."""
    now = delivery.tables.now()
    if person.dms_closed_at and now - person.dms_closed_at < _CLOSED_DMS_REST:
        return False
    try:
        channel_id = person.dm_channel_id or await delivery.sender.open_dm(user_id)
        await delivery.sender.send(channel_id, screen, words_in(language), nonce)
    except discord.HTTPException as error:
        if error.code == _UNKNOWN_CHANNEL and person.dm_channel_id:
            afresh = person.model_copy(update={"dm_channel_id": None})
            return await _dm(delivery, user_id, afresh, screen, language, nonce)
        if error.code not in _DMS_CLOSED:
            raise
        await _remember(delivery, user_id, dms_closed_at=now)
        return False
    if channel_id != person.dm_channel_id or person.told_dms_closed or person.dms_closed_at:
        await _remember(
            delivery, user_id, dm_channel_id=channel_id, dms_closed_at=None, told_dms_closed=False
        )
    return True


async def _remember(delivery: Delivery, user_id: int, **facts: object) -> None:
    with suppress(StorageUnavailable):
        await delivery.runtime.store.people.remember(user_id, **facts)


def _worth_a_reminder(game: Game, user_id: int) -> bool:
    """Asked again at delivery, which an outage may have put off into the night."""
    return game.waits_for == user_id and not game.abandoned and not posts.is_asleep(game, user_id)
