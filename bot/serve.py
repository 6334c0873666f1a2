"""Running the bot until it is told to stop."""

import asyncio
import logging
import signal
from contextlib import suppress
from itertools import count
from typing import Final

import discord

from bot.client import TraktyBot
from bot.runtime import Config
from bot.tokens import TokenRejected
from bot.ui import to_discord

log = logging.getLogger(__name__)

_LONGEST_PAUSE: Final = 60
_BAD_TOKEN: Final = 4004


async def serve(config: Config, token: str) -> None:
    """Returns once a signal has closed everything."""
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for each in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(each, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(each, lambda *_: loop.call_soon_threadsafe(stop.set))
    to_discord.hush_voice_warnings()
    async with TraktyBot(config) as bot:
        await bot.open_tables()
        connection, stopping = (
            asyncio.create_task(_connect(bot, token)),
            asyncio.create_task(stop.wait()),
        )
        await asyncio.wait([connection, stopping], return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        connection.cancel()
        with suppress(asyncio.CancelledError):
            await connection
    log.info("Stopped. Every game is stored.")


async def _connect(bot: TraktyBot, token: str) -> None:
    """Waits out a network that is not up yet, as when the machine has just booted."""
    try:
        for failures in count():
            try:
                await bot.login(token)
                break
            except (discord.HTTPException, *to_discord.NETWORK_ERRORS) as error:
                if not to_discord.is_temporary(error):
                    raise
                pause = min(_LONGEST_PAUSE, 2 ** min(failures, 10) / 4)
                log.warning("Discord is out of reach (%s). Trying again.", type(error).__name__)
                await bot.http.close()
                bot.http.connector = discord.utils.MISSING  # Closed along with its session.
                await asyncio.sleep(pause)
        await bot.connect()
    except discord.LoginFailure:
        raise TokenRejected from None
    except discord.ConnectionClosed as closed:
        raise TokenRejected if closed.code == _BAD_TOKEN else closed from None
