"""``trakty backup``: copy the database, even while the bot runs."""

import time
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.support.host import settings_or_stop, stop
from bot.storage.backups import backup_path, copy_database
from bot.storage.errors import CannotOpen, StorageUnavailable
from bot.storage.schema import stored_version

_WHERE = "A new file, or a folder. By default the folder of backups beside the database."


def command(to: Annotated[Path | None, typer.Argument(help=_WHERE)] = None) -> None:
    """Copy the database. This is safe while the bot runs."""
    database = settings_or_stop().database
    target = backup_path(database, "manual", time.time())
    if to is not None:
        target = to / target.name if to.is_dir() else to
    if target.exists():
        stop(f"{target} already exists, and was left as it is. Name a new file.")
    try:
        if not stored_version(database):
            stop(f"There is no database at {database}. Check TRAKTY_DB.")
        copy_database(database, target)
    except (CannotOpen, StorageUnavailable) as error:
        stop(f"No backup was made: {error}")
    typer.echo(f"Saved {target}")
