"""Asking Discord whether a token is good, without connecting as the bot."""

import asyncio
from typing import NamedTuple

import discord

from bot.connection.certificates import certificate_advice
from bot.ui import failures, to_discord

_TIMEOUT = 20


class TokenRejected(Exception):
    """Discord does not know this token."""


class DiscordUnreachable(Exception):
    """Nothing is known about the token. The message gives the cause, and what to do."""


class Application(NamedTuple):
    id: int
    name: str
    public: bool
    requires_code_grant: bool
    has_endpoint: bool
    installs_without_bot: bool


async def application_of(token: str) -> Application:
    to_discord.disable_voice_warnings()
    try:
        async with asyncio.timeout(_TIMEOUT), discord.Client(intents=discord.Intents()) as client:
            await client.login(token)
            assert client.application
            return _application(client.application)
    except discord.LoginFailure:
        raise TokenRejected from None
    except failures.ANY as error:
        usual = f"Discord is out of reach ({type(error).__name__}). Check the connection."
        raise DiscordUnreachable(certificate_advice(error) or usual) from None


def _application(info: discord.AppInfo) -> Application:
    on_servers = info.guild_integration_config
    install = (on_servers and on_servers.oauth2_install_params) or info.install_params
    # The button is offered to others only while the bot is public.
    has_button = info.bot_public and not info.custom_install_url
    return Application(
        info.id,
        info.name,
        public=info.bot_public,
        requires_code_grant=info.bot_require_code_grant,
        has_endpoint=bool(info.interactions_endpoint_url),
        installs_without_bot=has_button and install is not None and "bot" not in install.scopes,
    )
