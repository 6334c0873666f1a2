"""Less waiting, for a bot that talks to the stand-in."""

import asyncio
import time
from types import SimpleNamespace

import discord

HASTY_SINCE = "STANDIN_HASTY_SINCE"
"""In a bot's environment: the moment from which its clock runs fast."""
DATE_ERROR = "STANDIN_DATE_ERROR"
"""In a hasty bot's environment: the seconds by which its date is ahead."""
SPEED = 30


class HastyClock:
    """It shows the same time in every process, and runs on while the bot is dead."""

    def __init__(self, since, error=0):
        self.since, self.error = since, error

    def now(self):
        return self.since + (time.time() - self.since) * SPEED + self.error

    def call_later(self, delay, callback):
        return asyncio.get_running_loop().call_later(delay / SPEED, callback)


async def no_pause_between_logins(*_, **__):
    """Discord wants five seconds, and the stand-in none."""


def no_pause_after_a_5xx(assign):
    """discord.py would wait a second before it repeats an answer to an interaction."""
    hasty = vars(asyncio) | {"sleep": lambda _: asyncio.sleep(0)}
    assign(discord.webhook.async_, "asyncio", SimpleNamespace(**hasty))
