"""Asking Discord whether a token is good, without connecting as the bot."""

import asyncio
from typing import NamedTuple

import discord

from bot.ui import to_discord

_PATIENCE = 20


class TokenRejected(Exception):
    """Discord does not know this token."""


class DiscordUnreachable(Exception):
    """Nothing is known about the token."""


class Application(NamedTuple):
    id: int
    name: str


async def application_of(token: str) -> Application:
    to_discord.hush_voice_warnings()
    try:
        async with asyncio.timeout(_PATIENCE), discord.Client(intents=discord.Intents()) as client:
            await client.login(token)
            assert client.application
            return Application(client.application.id, client.application.name)
    except discord.LoginFailure:
        raise TokenRejected from None
    except (discord.HTTPException, *to_discord.NETWORK_ERRORS) as error:
        raise DiscordUnreachable(type(error).__name__) from None
