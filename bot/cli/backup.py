"""``trakty backup``: copy the database, even while the bot runs."""

import os
import time
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.support.host import settings_or_stop, stop
from bot.host.settings import Settings
from bot.host.terminal import say
from bot.storage.backups import backup_folder, copy_to_second_folder, make_backup
from bot.storage.errors import CannotOpen, StorageUnavailable
from bot.storage.schema import stored_version

_WHERE = "A new file, or a folder/. By default beside the database, and in the second folder."


# Plain text: a Path drops the slash that marks a folder which is yet to be made.
def command(to: Annotated[str | None, typer.Argument(help=_WHERE)] = None) -> None:
    """Copy the database, and check the copy. This is safe while the bot runs."""
    settings = settings_or_stop()
    database, second = settings.database, settings.second_backup_folder
    folder = name = None
    try:
        if to is not None:
            folder = Path(to)
            if not folder.is_dir() and not to.endswith(("/", os.sep)):
                if folder.exists():
                    stop(f"{folder} already exists, and was left as it is. Name a new file.")
                folder, name = folder.parent, folder.name
            if blocker := next(filter(Path.is_file, (folder, *folder.parents)), None):
                stop(f"No backup was made: {blocker} is a file, not a folder.")
            folder, name = _within_reach_of_erasures(settings, folder, name)
        if not stored_version(database):
            stop(f"There is no database at {database}. Check TRAKTY_DB.")
        new_folder = folder is not None and not folder.exists()
        target = make_backup(database, "manual", time.time(), second, folder=folder, name=name)
    except (CannotOpen, StorageUnavailable, OSError) as error:
        stop(f"No backup was made: {error}")
    if new_folder:
        say(f"Made the folder {target.parent.resolve()}")
    say(f"Saved {target}")
    if second and to is None:
        try:
            say(f"Saved {copy_to_second_folder(target, database, second)}")
        except StorageUnavailable as error:
            stop(f"No second copy was made: {error}. Check TRAKTY_SECOND_BACKUP_FOLDER.")


def _within_reach_of_erasures(
    settings: Settings, folder: Path, name: str | None
) -> tuple[Path, str | None]:
    """Place and name a copy in one of the bot's own folders so that the bot finds it there."""
    database, second = settings.database, settings.second_backup_folder
    if second and second.is_dir() and folder.resolve() == second.resolve():
        folder = backup_folder(database, second)
    own = {backup_folder(database, within).resolve() for within in (None, second)}
    if name and folder.resolve() in own:
        name = f"{name.removesuffix('.db')}.db"
        if (folder / name).exists():
            stop(f"{folder / name} already exists, and was left as it is. Name a new file.")
    return folder, name
