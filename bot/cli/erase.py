"""``trakty erase``: for someone who can no longer reach ``/privacy``."""

import asyncio
from typing import Annotated

import typer

from bot.cli.support.host import settings_or_stop, stop
from bot.runtime import Config, Runtime
from bot.storage.errors import CannotOpen, StorageUnavailable
from bot.tables.services import privacy
from bot.terminal import say

_WHO = "Their Discord id: with Developer Mode on, right-click them and choose Copy User ID."


def command(user_id: Annotated[int, typer.Argument(help=_WHO, min=1, max=2**63 - 1)]) -> None:
    """Erase a person's data, as their own /privacy would. Stop the bot first."""
    database = settings_or_stop().database
    if not database.exists():
        stop(f"There is no database at {database}. Check TRAKTY_DB.")
    try:
        found = asyncio.run(erase(Config(database), user_id))
    except CannotOpen as error:
        stop(f"Nothing was erased: {error}")
    except StorageUnavailable as error:
        stop(f"The erasure is not complete ({error}). Run this again.")
    if not found:
        stop(f"Nothing is stored about {user_id}. Check the id.")
    say(f"Erased {user_id}. Backups made before now still hold their data.")


async def erase(config: Config, user_id: int) -> bool:
    """Erase a person, and return whether anything was stored about them."""
    runtime = await Runtime.open(config, _presumed_member)
    try:
        known = await privacy.is_known(runtime.tables, user_id)
        await privacy.erase(runtime.tables, user_id)
        return known
    finally:
        await runtime.close()


async def _presumed_member(_guild_id: int, _user_id: int) -> bool:
    return True
