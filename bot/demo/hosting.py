"""One visitor, on a server that the bot has just joined, with a database that is thrown away."""

import asyncio
import signal
import tempfile
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Final

import discord
import simcord

from bot.client import TraktyBot
from bot.demo.page import LivePage, lay_out_like_discord
from bot.host.terminal import say
from bot.runtime import Config
from bot.tables.model.environment import Clock, HostFirst
from bot.ui import greetings, to_discord
from engine.computer.compiling import warm_up, warms_up_quickly
from renderers.text.words import Words, words_in

_LONGEST_PRESS: Final = 300
"""Seconds. One press can ask for a whole review, on a busy machine."""
_TICK: Final = 0.25
_TICKS_BETWEEN_REDRAWS: Final = 40
"""A deadline's "in 2 minutes" changes with no request from the bot."""


@dataclass(eq=False)
class _Alarm:
    at: float
    callback: Callable[[], None]
    cancelled: bool = False

    def cancel(self) -> None:
        self.cancelled = True


class _PolledClock(Clock):
    """Rings only when asked, since simcord would hold each press until a real timer had rung."""

    def __init__(self) -> None:
        self._alarms: list[_Alarm] = []

    def call_later(self, delay: float, callback: Callable[[], None]) -> _Alarm:
        self._alarms.append(_Alarm(self.now() + delay, callback))
        return self._alarms[-1]

    def ring_due(self) -> None:
        alarms, self._alarms = self._alarms, []
        for alarm in (each for each in alarms if not each.cancelled):
            if alarm.at <= self.now():
                alarm.callback()
            else:
                self._alarms.append(alarm)


async def host_demo(language: str, open_browser: bool) -> None:
    to_discord.disable_voice_warnings()
    with tempfile.TemporaryDirectory(prefix="trakty-demo-") as folder:
        database, clock = Path(folder) / "demo.db", _PolledClock()
        bot = TraktyBot(Config(database, backups_kept=0, clock=clock, randomness=HostFirst()))
        lay_out_like_discord(Path(folder))
        try:
            async with simcord.run(bot, settle_timeout=_LONGEST_PRESS, check_errors=False) as env:
                await _serve(env, bot, clock, words_in(language), open_browser)
        finally:
            await bot.close_tables()


async def _serve(
    env: simcord.Env, bot: TraktyBot, clock: _PolledClock, words: Words, open_browser: bool
) -> None:
    _keep_time(env, clock)
    env.backend.bot_user.name = "Trakty"
    locale = words.language if words.language in map(str, discord.Locale) else "en-GB"
    guild = env.create_guild("Trakty i Kontrakty", preferred_locale=locale)
    channel = guild.create_text_channel("trakty", topic=words("demo-topic"))
    visitor = guild.add_member(env.create_user(words("demo-visitor")))
    await env.settle()
    # simcord reports every client as English, and adds the bot before the server has a channel.
    await bot.runtime.store.people.store(visitor.id, language=words.language, offered_zone=True)
    await greetings.greet(bot.runtime, bot.guilds[0])
    while await bot.runtime.store.outbox.lanes():  # noqa: ASYNC110
        await asyncio.sleep(0.02)
    async with env.preview(channel, viewers=[visitor], layout="channel", locale=locale) as preview:
        page = LivePage(preview, lambda: channel.history(viewer=visitor)[-1].id)
        closed = asyncio.create_task(preview.wait_closed())
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, closed.cancel)
        bot.runtime.search_workers.warm_up(warm_up, warms_up_quickly)
        say(f"{words('demo-ready')}\n{preview.url}\n{words('demo-stop')}")
        if open_browser:
            # A browser in the terminal, or a slow one, would hold up the page that it asks for.
            threading.Thread(target=webbrowser.open, args=[preview.url], daemon=True).start()
        for tick in count(1):
            await asyncio.wait([closed], timeout=_TICK)
            if closed.done():
                return
            _keep_time(env, clock)
            clock.ring_due()
            if not page.pressed or tick % 4 == 0:
                page.update(always=tick % _TICKS_BETWEEN_REDRAWS == 0)


def _keep_time(env: simcord.Env, clock: Clock) -> None:
    env.backend.advance_clock(max(0, clock.now() - env.now().timestamp()))
