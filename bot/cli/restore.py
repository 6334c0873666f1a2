"""``trakty restore``: go back to a backup."""

import os
import time
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.erase import apply_erasures
from bot.cli.support.host import local_time, settings_or_stop, stop
from bot.host.ownership import permission_fault
from bot.host.settings import Settings, unquoted
from bot.host.terminal import say
from bot.storage.backup_names import made_at
from bot.storage.backups import all_backups, backup_folder, backups_in
from bot.storage.errors import CannotOpen, StorageUnavailable
from bot.storage.inspection import count_games
from bot.storage.integrity import why_unusable
from bot.storage.latest import Choice, latest
from bot.storage.restoring import restore
from engine.formats.reading import printable

_WHICH = (
    "A backup's number or name in the list, or any file. `latest`, or a folder, takes the newest "
    "that is sound and has games. Leave it out to see the list."
)


def command(backup: Annotated[str | None, typer.Argument(help=_WHICH)] = None) -> None:
    """List the backups, or replace the database with one, keeping a copy. Stop the bot first."""
    settings = settings_or_stop()
    if backup is None:
        say(_listing(settings))
        return
    try:
        go_back_to(_chosen(backup, settings), settings)
    except (CannotOpen, StorageUnavailable, OSError) as error:
        stop(f"Nothing was restored: {error}")


def go_back_to(choice: Choice, settings: Settings) -> None:
    """Restore a backup, and tell the host what was done."""
    file, database = choice.file, settings.database
    kept = restore(file, database, time.time(), settings.second_backup_folder)
    say(f"Restored {database} from {file} ({local_time(made_at(file))}; {_games(file)}).")
    if kept:
        say(f"The database that it replaced is now {kept}")
    try:
        apply_erasures(settings, file, kept)
    except (CannotOpen, StorageUnavailable, OSError) as error:
        stop(f"Later erasures are not applied. Mend this and restore again: {error}")
    say("When the bot starts, each running game posts where it stands, with a fresh clock.")
    for doubt in choice.doubts:
        say(f"Note: {doubt}")


def _chosen(typed: str, settings: Settings) -> Choice:
    named = Path(os.path.expanduser(unquoted(typed)))  # noqa: PTH111 - Path's can raise.
    word = typed.lower().strip("#. ")
    if named.is_file():
        return Choice(named)
    backups = all_backups(settings.database, settings.second_backup_folder)
    for number, file in enumerate(backups, 1):
        if word in (str(number), file.name.lower(), file.stem.lower()):
            return Choice(file)
    if word == "latest" and backups:
        return latest(backups)
    if unquoted(typed) and named.is_dir():
        return _latest_in(named, settings.database)
    raise CannotOpen(f"there is no backup or folder {printable(typed)}.\n{_listing(settings)}")


def _latest_in(folder: Path, database: Path) -> Choice:
    """Choose among this database's backups there, or else those of the only one that has any."""
    own = backup_folder(database, folder)
    if fault := permission_fault([folder, own], os.R_OK):
        raise CannotOpen(fault)
    inner = [own] if backups_in(own) else sorted(filter(backups_in, folder.glob("*.backups")))
    if len(inner) > 1:
        found = ", ".join(printable(each.name) for each in inner)
        raise CannotOpen(f"{folder} has the backups of several databases. Name one of: {found}")
    backups = backups_in(inner[0]) + backups_in(folder, "manual") if inner else backups_in(folder)
    if not backups:
        raise CannotOpen(f"{folder} has no backup in it.")
    file, doubts = latest(backups)
    source = folder / (inner[0].stem if inner else "")
    if source.is_file() and source.resolve() != database.resolve():
        doubts += (f"{source} itself is there too, and may be newer. To use it, name it.",)
    return Choice(file, doubts)


def _listing(settings: Settings) -> str:
    backups = all_backups(settings.database, settings.second_backup_folder)
    if not backups:
        places = (None, settings.second_backup_folder)
        folders = sorted({backup_folder(settings.database, place) for place in places})
        return permission_fault(folders, os.R_OK) or (
            f"There are no backups in {' or '.join(map(str, folders))}. "
            "To use another, name its file or folder."
        )
    width, rows = max(len(file.name) for file in backups), []
    for folder, files in groupby(enumerate(backups, 1), key=lambda each: each[1].parent):
        rows.append(f"Backups in {folder}, newest first:")
        rows += [
            f"{number:>3}  {local_time(made_at(file))}  {printable(file.name):<{width}}  "
            + (f"cannot be used ({fault})" if (fault := why_unusable(file)) else _games(file))
            for number, file in files
        ]
    return "\n".join([*rows, "To go back to one, stop the bot and run: trakty restore NUMBER"])


def _games(file: Path) -> str:
    try:
        games, open_ones = count_games(file)
    except StorageUnavailable:
        return "not Trakty's"
    return f"{games:,} game{'' if games == 1 else 's'}, {open_ones:,} open"
