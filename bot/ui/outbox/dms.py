"""A DM to the person whose lane it is, and what sending one shows about them."""

import logging
from contextlib import suppress
from typing import Final

import discord

from bot.clocks.spans import if_past
from bot.storage.errors import StorageUnavailable
from bot.storage.models.people import Person
from bot.tables.model import limits
from bot.ui import failures
from bot.ui.outbox.delivery import Delivery
from bot.ui.screens.screen import Screen
from renderers.text.words import Words, words_in

log = logging.getLogger(__name__)

_DMS_CLOSED: Final = (50007, 50278)
_CLOSED_DMS_RETRY_AFTER: Final = limits.DAY
"""Discord bans a bot for too many refused requests, so closed DMs are left alone this long."""


async def words_for(delivery: Delivery, usual_language: str) -> Words:
    person = await _addressee(delivery)
    return words_in(person.own_language or person.locale or usual_language)


async def send(delivery: Delivery, screen: Screen, words: Words) -> int | None:
    """Send a DM. Return its id, or ``None`` if it cannot arrive."""
    person, now = await _addressee(delivery), delivery.tables.now()
    if now - if_past(person.dms_closed_at or 0, now) < _CLOSED_DMS_RETRY_AFTER:
        return None
    try:
        channel_id, message_id = await _post(delivery, person.dm_channel_id, screen, words)
    except discord.HTTPException as error:
        if failures.is_temporary(error):
            raise
        if error.code in _DMS_CLOSED:
            await _remember(delivery, dms_closed_at=now)
        else:
            log.warning("%s: a DM was refused (%s)", delivery.row.subject, failures.describe(error))
        return None
    if channel_id != person.dm_channel_id or person.told_dms_closed or person.dms_closed_at:
        await _remember(
            delivery, dm_channel_id=channel_id, dms_closed_at=None, told_dms_closed=False
        )
    return message_id


async def edit(delivery: Delivery, message_id: int, screen: Screen, words: Words) -> bool:
    """Redraw a DM. Return False only if it is gone."""
    sender, channel_id = delivery.sender, (await _addressee(delivery)).dm_channel_id
    if channel_id is None:
        return False
    redrawn = await sender.redraw(channel_id, message_id, screen, words)
    return redrawn or not await sender.is_gone(channel_id, message_id)


async def _addressee(delivery: Delivery) -> Person:
    return await delivery.runtime.store.people.find(delivery.lane.address) or Person()


async def _post(
    delivery: Delivery, known: int | None, screen: Screen, words: Words
) -> tuple[int, int]:
    sender, user = delivery.sender, discord.Object(delivery.lane.address)
    channel_id = known or (await sender.client.create_dm(user)).id
    try:
        return channel_id, await sender.send(channel_id, screen, words, delivery.row.nonce)
    except discord.HTTPException as error:
        if known and error.code == failures.UNKNOWN_CHANNEL:
            return await _post(delivery, None, screen, words)
        raise


async def _remember(delivery: Delivery, **facts: object) -> None:
    with suppress(StorageUnavailable):
        await delivery.runtime.store.people.remember(delivery.lane.address, **facts)
