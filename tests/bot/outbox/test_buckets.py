"""discord.py's memory of each channel's rate limit does not grow for ever."""

import asyncio

from discord.http import HTTPClient

from bot.tables.model.limits import MINUTE
from bot.ui.request_limiter import RequestLimiter
from tests.club import ManualClock


async def test_unused_buckets_are_cleared_once_a_minute():
    http, clock = HTTPClient(asyncio.get_running_loop()), ManualClock()
    RequestLimiter(http, clock, 50, on_ban=print)
    for channel in range(300):
        http.get_ratelimit(str(channel))._last_request -= 10 * MINUTE
    assert len(http._buckets) == 300
    clock.time += MINUTE
    http.get_ratelimit("new")
    assert list(http._buckets) == ["new"]
