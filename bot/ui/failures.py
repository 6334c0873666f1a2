"""What each of Discord's refusals means. Anything unlisted may last, or may not."""

from typing import Final

import aiohttp
import discord

UNREACHABLE: Final = (aiohttp.ClientError, OSError, TimeoutError, discord.RateLimited)
ANY: Final = (discord.HTTPException, *UNREACHABLE)

NO_ACCESS: Final = 50001
NO_PERMISSION: Final = 50013
UNKNOWN_CHANNEL: Final = 10003
THREAD_LOCKED: Final = 160005
DMS_OPENED_TOO_FAST: Final = 40003
CHANNEL_GONE: Final = (UNKNOWN_CHANNEL, 10004)
CHANNEL_FORBIDDEN: Final = (NO_ACCESS, NO_PERMISSION, 50083, THREAD_LOCKED, 50008)
CONTENT_REFUSED: Final = (50035, 200000, 200001, 240000)
"""An invalid body, AutoMod or the link filter: the same words will never pass."""


def code_of(error: BaseException) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def is_temporary(error: BaseException) -> bool:
    """Whether the same request may well succeed soon."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status == 429
    return isinstance(error, UNREACHABLE)


def is_ban(error: BaseException) -> bool:
    """Whether it is Cloudflare's 429 for the whole address. discord.py waits out Discord's own."""
    if not isinstance(error, discord.HTTPException) or error.status != 429:
        return False
    headers = error.response.headers
    return not (headers.get("Via") and headers.get("Content-Type") == "application/json")


def plainer_may_pass(error: BaseException) -> bool:
    """Whether the fault may lie in the message, and not in where it was sent."""
    if not isinstance(error, discord.HTTPException) or error.code in CHANNEL_FORBIDDEN:
        return False
    return error.status in (400, 413) or error.code in (400001, *CONTENT_REFUSED)


def describe(error: BaseException) -> str:
    """Describe an error for the log, with no URL in it, since one may hold a token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, Discord code {error.code}"
    return type(error).__name__
