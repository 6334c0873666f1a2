"""Less waiting, for a bot that talks to the stand-in."""

import asyncio
import time

HASTY_SINCE = "STANDIN_HASTY_SINCE"
"""In a bot's environment: the moment from which its clock runs fast."""
SPEED = 30


class HastyClock:
    """It shows the same time in every process, and runs on while the bot is dead."""

    def __init__(self, since):
        self.since = since

    def now(self):
        return self.since + (time.time() - self.since) * SPEED

    def call_later(self, delay, callback):
        return asyncio.get_running_loop().call_later(delay / SPEED, callback)


async def no_pause_between_logins(*_, **__):
    """Discord wants five seconds, and the stand-in none."""
