"""``trakty restore``: go back to a backup."""

import time
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.support.host import local_time, settings_or_stop, stop
from bot.storage.backups import backup_folder, backups_of, made_at
from bot.storage.errors import CannotOpen, StorageUnavailable
from bot.storage.inspection import count_games
from bot.storage.integrity import damage_in
from bot.storage.restoring import restore
from bot.terminal import say
from engine.formats.reading import printable

_WHICH = "A backup's number or name in the list, or any file. Leave it out to see the list."


def command(backup: Annotated[str | None, typer.Argument(help=_WHICH)] = None) -> None:
    """List the backups, or replace the database with one, keeping a copy. Stop the bot first."""
    database = settings_or_stop().database
    if backup is None:
        say(_listing(database))
        return
    file = _chosen(backup.strip(), database)
    if file is None:
        stop(f"Nothing was restored: there is no backup {printable(backup)}.\n{_listing(database)}")
    try:
        kept = restore(file, database, time.time())
    except (CannotOpen, StorageUnavailable) as error:
        stop(f"Nothing was restored: {error}")
    say(f"Restored {database} from {file} ({local_time(made_at(file))}; {_games(file)}).")
    if kept:
        say(f"The database that it replaced is now {kept}")
    say("When the bot starts, each running game posts where it stands, with a fresh clock.")


def _chosen(typed: str, database: Path) -> Path | None:
    if Path(typed).is_file():
        return Path(typed)
    for number, file in enumerate(backups_of(database), 1):
        if typed.lower().strip("#.") in (str(number), file.name.lower(), file.stem.lower()):
            return file
    return None


def _listing(database: Path) -> str:
    backups = backups_of(database)
    if not backups:
        return f"There are no backups in {backup_folder(database)}. To use another, name its file."
    width = max(len(file.name) for file in backups)
    rows = [
        f"{number:>3}  {local_time(made_at(file))}  {printable(file.name):<{width}}  "
        + (f"cannot be used ({damage})" if (damage := damage_in(file)) else _games(file))
        for number, file in enumerate(backups, 1)
    ]
    advice = "To go back to one, stop the bot and run: trakty restore NUMBER"
    return "\n".join([f"Backups in {backup_folder(database)}, newest first:", *rows, advice])


def _games(file: Path) -> str:
    try:
        games, open_ones = count_games(file)
    except StorageUnavailable:
        return "not Trakty's"
    return f"{games:,} game{'' if games == 1 else 's'}, {open_ones:,} open"
