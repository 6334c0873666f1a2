"""``python -m tests.standin.launch PORT COMMAND...``: the real command line, at a stand-in."""

import os
import sys

import discord

from bot.cli import main
from bot.tables.model.environment import Clock
from tests.standin import point_discord_py_at
from tests.standin.haste import DATE_ERROR, HASTY_SINCE, HastyClock, no_pause_between_logins
from tests.standin.process import CORES, TLS

if __name__ == "__main__":
    point_discord_py_at(int(sys.argv.pop(1)))
    discord.Client.before_identify_hook = no_pause_between_logins
    if TLS in os.environ:
        discord.http.Route.BASE = discord.http.Route.BASE.replace("http:", "https:")
    if CORES in os.environ:
        os.cpu_count = lambda: int(os.environ[CORES])
        os.sched_getaffinity = lambda _: set(range(os.cpu_count()))
    if HASTY_SINCE in os.environ:
        hasty = HastyClock(float(os.environ[HASTY_SINCE]), int(os.environ.get(DATE_ERROR, 0)))
        Clock.now, Clock.call_later = hasty.now, hasty.call_later
        # How long discord.py waits for more servers, and so how long until clocks run.
        discord.state.ConnectionState.guild_ready_timeout = property(lambda _: 0.1, lambda *_: None)
    main()
