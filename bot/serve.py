"""Running the bot until it is told to stop."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Coroutine
from contextlib import suppress
from itertools import count
from typing import Final

import discord

from bot.client import TraktyBot
from bot.connection.certificates import certificate_advice
from bot.connection.logins import wait_for_login
from bot.connection.tokens import TokenRejected
from bot.runtime import Config
from bot.storage.errors import CannotOpen
from bot.ui import failures, to_discord
from engine.computer.compiling import warm_up, warms_up_quickly

log = logging.getLogger(__name__)

_LONGEST_PAUSE: Final = 60
_LONGEST_RESTART_PAUSE: Final = 120
"""Between fresh starts. Over 1,000 logins in a day would cost the bot its token."""
_BAD_TOKEN: Final = 4004


async def serve(config: Config, token: str) -> None:
    """Run the bot until a signal has closed everything."""
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for each in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(each, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(each, lambda *_: loop.call_soon_threadsafe(stop.set))
    to_discord.disable_voice_warnings()
    tune_interpreter()
    for failed in count():
        async with TraktyBot(config, stop.set) as bot:
            await bot.open_tables()
            bot.runtime.search_workers.warm_up(warm_up, warms_up_quickly)
            await _until(stop, _connect(bot, token))
        if bot.refusal:
            raise bot.refusal
        await _until(stop, asyncio.sleep(min(_LONGEST_RESTART_PAUSE, 2 ** min(failed, 10))))
        if stop.is_set():
            break
    log.info("Stopped. Every game is stored.")


def tune_interpreter() -> None:
    # The threads that serve SQLite and the workers would each wait 5 ms for the busy event loop.
    sys.setswitchinterval(0.0005)
    # A press makes thousands of short-lived objects, and hardly any cycles.
    gc.freeze()
    gc.set_threshold(20_000)


async def _until(stop: asyncio.Event, work: Coroutine[None, None, None]) -> None:
    working, stopping = asyncio.create_task(work), asyncio.create_task(stop.wait())
    await asyncio.wait([working, stopping], return_when=asyncio.FIRST_COMPLETED)
    stopping.cancel()
    # More than once, since discord.py swallows a cancellation while it reconnects.
    while working.cancel():
        await asyncio.wait([working], timeout=0.1)
    with suppress(asyncio.CancelledError):
        await working


async def _connect(bot: TraktyBot, token: str) -> None:
    """Stay connected until discord.py gives up, as when Discord wants more shards."""
    try:
        await _log_in(bot, token)
        await wait_for_login(bot)
        await bot.connect()
    except CannotOpen:
        raise
    except discord.LoginFailure:
        raise TokenRejected from None
    except discord.ConnectionClosed as closed:
        if closed.code == _BAD_TOKEN:
            raise TokenRejected from None
        log.warning("Discord hung up (code %s). Starting afresh.", closed.code)
    except (discord.GatewayNotFound, *failures.ANY) as error:
        log.warning("Could not connect (%s). Starting afresh.", failures.describe(error))
    except Exception:
        log.exception("The connection to Discord failed. Starting afresh.")


async def _log_in(bot: TraktyBot, token: str) -> None:
    """Log in, waiting for a network that is not up yet, as just after booting."""
    for failed in count():
        try:
            await bot.login(token)
            return
        except failures.ANY as error:
            if not failures.is_temporary(error):
                raise
            pause = getattr(error, "retry_after", min(_LONGEST_PAUSE, 2 ** min(failed, 10) / 4))
            cause = f"Discord is out of reach ({failures.describe(error)}). Trying again."
            log.warning("%s", certificate_advice(error) or cause)
            await bot.http.close()
            bot.http.connector = discord.utils.MISSING  # Closed along with its session.
            await asyncio.sleep(pause)
