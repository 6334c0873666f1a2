"""Keeping within Discord's logins for a day, however often the bot is restarted.

Discord resets a token that uses them all. It does the counting, so nothing need be stored here.
"""

import asyncio
import logging
from typing import Final

import discord

log = logging.getLogger(__name__)

_RESERVE: Final = 50
"""Logins that no start takes. They are for reconnecting."""


def pause_before_login(total: int, remaining: int, resets_in: float, shards: int) -> float:
    """Return no pause until half are gone, and then one that spreads the rest until the reset."""
    if remaining > total / 2:
        return 0
    return resets_in / max(1, (remaining - _RESERVE) // shards)


async def wait_for_login(client: discord.Client) -> None:
    shards, _, limit = await client.http.get_bot_gateway()
    left = limit["remaining"]
    if pause := pause_before_login(limit["total"], left, limit["reset_after"] / 1000, shards):
        log.warning(
            "The bot has been started so often that only %d of today's logins are left. "
            "It waits %d s before using one. Look above for why it keeps stopping.",
            left,
            pause,
        )
        await asyncio.sleep(pause)
