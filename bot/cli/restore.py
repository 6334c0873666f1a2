"""``trakty restore``: go back to a backup."""

import time
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.support.host import settings_or_stop, stop
from bot.storage.errors import CannotOpen, StorageUnavailable
from bot.storage.restoring import backups_of, restore


def command(
    backup: Annotated[Path | None, typer.Argument(help="Leave it out to list the backups.")] = None,
) -> None:
    """Replace the database with a backup, keeping a copy of it. Stop the bot first."""
    database = settings_or_stop().database
    if backup is None:
        found = "\n".join(map(str, backups_of(database))) or "There are none beside the database."
        stop(f"Name the backup to restore. Newest first:\n{found}")
    try:
        kept = restore(backup, database, time.time())
    except (CannotOpen, StorageUnavailable) as error:
        stop(f"Nothing was restored: {error}")
    typer.echo(f"Restored {database} from {backup}.")
    if kept:
        typer.echo(f"The database that it replaced is now {kept}")
