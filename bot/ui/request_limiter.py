"""Paces the bot's requests, never cuts one short, and sends none while Discord bans it.

Replies to interactions do not pass here, since Discord's limits leave them out.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from contextvars import ContextVar
from functools import partial
from typing import Any, Final

import aiohttp
import discord
from discord.http import HTTPClient, Route

from bot.tables.model.environment import Clock
from bot.tables.model.limits import MINUTE
from bot.ui import failures
from bot.ui.pacing import Pacer

log = logging.getLogger(__name__)

CAN_WAIT: Final = ContextVar("can_wait", default=False)
"""A task that sets this uses only what others leave of the rate limit."""

_EVERY_ROUTE: Final = "*"
_NETWORK_TIMEOUT: Final = aiohttp.ClientTimeout(total=60)
_MOST_REFUSALS: Final = 5000
_REFUSALS_COUNT_FOR: Final = 10 * MINUTE
"""Discord bans an address at 10,000 answers of 401, 403 or 429 within this time."""


class RequestLimiter:
    def __init__(
        self, http: HTTPClient, clock: Clock, per_second: int, on_ban: Callable[[bool], None]
    ) -> None:
        """Route all of `http`'s requests through here.

        `on_ban` hears when a ban begins and ends.
        """
        self._request, self._clock, self._on_ban = http.request, clock, on_ban
        http.request = self.request  # type: ignore[method-assign]
        self._clear_buckets, self._cleared_at = http._try_clear_expired_ratelimits, clock.now()
        http._try_clear_expired_ratelimits = self._clear_buckets_now_and_then  # type: ignore[method-assign]
        self._pacer = Pacer(per_second)
        self._refusals: deque[float] = deque(maxlen=_MOST_REFUSALS)
        self._barred_until: dict[str, float] = {}
        self._closed = False
        self._under_way: set[asyncio.Task[Any]] = set()

    async def request(self, route: Route, **options: Any) -> Any:
        """Send a request.

        While Discord has said to wait, raise ``RateLimited`` without asking it.
        """
        self._check(route)
        await (self._pacer.wait_for_spare() if CAN_WAIT.get() else self._pacer.wait())
        self._check(route)
        # Cancelled while it sleeps on a global 429, discord.py would never send anything again.
        task = asyncio.create_task(self._send(route, options))
        self._under_way.add(task)
        task.add_done_callback(self._ended)
        return await asyncio.shield(task)

    async def close(self) -> None:
        self._closed = True
        for task in self._under_way:
            task.cancel()
        await asyncio.gather(*self._under_way, return_exceptions=True)

    def _clear_buckets_now_and_then(self) -> None:
        """discord.py would go through every channel's bucket each time that it adds one."""
        if abs(self._clock.now() - self._cleared_at) >= MINUTE:
            self._cleared_at = self._clock.now()
            self._clear_buckets()

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self._under_way.discard(task)
        if not task.cancelled():
            task.exception()  # Its caller may have stopped waiting.

    async def _send(self, route: Route, options: dict[str, Any]) -> Any:
        try:
            return await self._request(route, timeout=_NETWORK_TIMEOUT, **options)
        except discord.HTTPException as error:
            if error.status in (401, 403, 429):
                self._count_refusal()
            if failures.is_ban(error):
                self._bar(_EVERY_ROUTE, _told_to_wait(error))
            elif error.code == failures.DMS_OPENED_TOO_FAST:
                self._bar(route.key, _told_to_wait(error))
            else:
                raise
            raise discord.RateLimited(_told_to_wait(error)) from None

    def _count_refusal(self) -> None:
        now = self._clock.now()
        self._refusals.append(now)
        if len(self._refusals) == _MOST_REFUSALS and now - self._refusals[0] < _REFUSALS_COUNT_FOR:
            self._refusals.clear()
            self._bar(_EVERY_ROUTE, _REFUSALS_COUNT_FOR)

    def _check(self, route: Route) -> None:
        if self._closed:
            raise ConnectionAbortedError("the bot is stopping")
        for key in (_EVERY_ROUTE, route.key):
            if key in self._barred_until:
                raise discord.RateLimited(max(1, self._barred_until[key] - self._clock.now()))

    def _bar(self, key: str, seconds: float) -> None:
        if key in self._barred_until:
            return
        log.warning("Discord wants a rest. No requests to %s for %d s.", key, seconds)
        self._barred_until[key] = self._clock.now() + seconds
        self._clock.call_later(seconds, partial(self._lift, key))
        if key == _EVERY_ROUTE:
            self._on_ban(True)

    def _lift(self, key: str) -> None:
        del self._barred_until[key]
        if key == _EVERY_ROUTE:
            self._on_ban(False)


def _told_to_wait(error: discord.HTTPException) -> float:
    try:
        return max(1, float(error.response.headers.get("Retry-After", MINUTE)))
    except ValueError:
        return MINUTE
