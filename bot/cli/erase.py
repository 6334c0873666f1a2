"""``trakty erase``: for someone who can no longer reach ``/privacy``."""

import asyncio
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.support.host import settings_or_stop, stop
from bot.host.settings import Settings
from bot.host.terminal import say
from bot.people.withdrawals import by_fingerprint
from bot.runtime import Config, Runtime
from bot.storage.backup_contents import people_in, withdrawals_in
from bot.storage.backups import backup_folder
from bot.storage.erasure_list import add_to_list, read_list
from bot.storage.errors import CannotOpen, StorageUnavailable

_WHO = "Their Discord id: with Developer Mode on, right-click them and choose Copy User ID."


def command(user_id: Annotated[int, typer.Argument(help=_WHO, min=1, max=2**63 - 1)]) -> None:
    """Erase a person's data, as their own /privacy would. Stop the bot first."""
    settings = settings_or_stop()
    if not settings.database.exists():
        stop(f"There is no database at {settings.database}. Check TRAKTY_DB.")
    try:
        found, cleared = asyncio.run(erase(_config(settings), user_id))
    except CannotOpen as error:
        stop(f"Nothing was erased: {error}")
    except StorageUnavailable as error:
        stop(f"The erasure is not complete ({error}). Run this again.")
    if not cleared:
        say("Some backups still hold erased people. The running bot clears them within 21 days.")
    if not found:
        stop(
            f"Nothing is stored about {user_id} in the database, so check the id. "
            "It is on the list of erasures all the same."
        )
    say(f"Erased {user_id}. No restore will bring them back.")


async def erase(config: Config, user_id: int) -> tuple[bool, bool]:
    """Erase a person. Return whether the database knew them, and whether every backup is clear."""
    runtime = await Runtime.open(config, _presumed_member)
    try:
        known = user_id in await runtime.store.withdrawals.everyone()
        await runtime.withdrawals.erase(user_id)
        return known, await runtime.backups.erase_from_all()
    finally:
        await runtime.close()


def apply_erasures(settings: Settings, backup: Path, replaced: Path | None) -> None:
    """Apply to a restored database every erasure of which there is word, wherever it came from."""
    database, second = settings.database, settings.second_backup_folder
    listed = read_list(backup.parent) | read_list(backup_folder(database, backup.parent))
    listed |= withdrawals_in(replaced) if replaced else set()
    add_to_list(backup_folder(database), listed, database)
    listed |= read_list(backup_folder(database))
    with suppress(StorageUnavailable):  # The bot reads it when it is back.
        listed |= read_list(backup_folder(database, second))
    pending = {each.fingerprint for each in listed - withdrawals_in(database)}
    # Opening upgrades the database, so one that holds none of them is left as it is.
    if pending and not pending.isdisjoint(by_fingerprint(people_in(database))):
        asyncio.run(_open_and_close(_config(settings)))


async def _open_and_close(config: Config) -> None:
    await (await Runtime.open(config, _presumed_member)).close()


def _config(settings: Settings) -> Config:
    return Config(settings.database, second_backup_folder=settings.second_backup_folder)


async def _presumed_member(_guild_id: int, _user_id: int) -> bool:
    return True
