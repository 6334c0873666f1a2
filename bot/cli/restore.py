"""``trakty restore``: go back to a backup."""

import os
import time
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.support.host import local_time, settings_or_stop, stop
from bot.settings import Settings, unquoted
from bot.storage.backups import BEFORE_RESTORE, all_backups, backup_folder, backups_in, made_at
from bot.storage.errors import CannotOpen, StorageUnavailable
from bot.storage.inspection import count_games
from bot.storage.integrity import damage_in
from bot.storage.restoring import restore
from bot.terminal import say
from engine.formats.reading import printable

_WHICH = (
    "A backup's number or name in the list, or any file. `latest`, or a folder, takes the newest "
    "that is sound and has games. Leave it out to see the list."
)


def command(backup: Annotated[str | None, typer.Argument(help=_WHICH)] = None) -> None:
    """List the backups, or replace the database with one, keeping a copy. Stop the bot first."""
    settings = settings_or_stop()
    database = settings.database
    if backup is None:
        say(_listing(settings))
        return
    file = _chosen(backup, settings)
    if file is None:
        stop(f"Nothing was restored: there is no backup {printable(backup)}.\n{_listing(settings)}")
    try:
        kept = restore(file, database, time.time())
    except (CannotOpen, StorageUnavailable) as error:
        stop(f"Nothing was restored: {error}")
    say(f"Restored {database} from {file} ({local_time(made_at(file))}; {_games(file)}).")
    if kept:
        say(f"The database that it replaced is now {kept}")
    say("When the bot starts, each running game posts where it stands, with a fresh clock.")


def _chosen(typed: str, settings: Settings) -> Path | None:
    named = Path(os.path.expanduser(unquoted(typed)))  # noqa: PTH111 - Path's can raise.
    word = typed.lower().strip("#. ")
    if named.is_file():
        return named
    backups = all_backups(settings.database, settings.second_backup_folder)
    for number, file in enumerate(backups, 1):
        if word in (str(number), file.name.lower(), file.stem.lower()):
            return file
    if word == "latest":
        return _latest(backups)
    if unquoted(typed) and named.is_dir():
        return _latest(backups_in(backup_folder(settings.database, named)) or backups_in(named))
    return None


def _latest(backups: list[Path]) -> Path | None:
    """Return the newest sound backup that has games: a bot started too early backs up none."""
    for file in sorted(backups, key=made_at, reverse=True):
        with suppress(StorageUnavailable):
            undone = file.name.startswith(BEFORE_RESTORE)
            if not undone and count_games(file)[0] and not damage_in(file):
                return file
    return None


def _listing(settings: Settings) -> str:
    backups = all_backups(settings.database, settings.second_backup_folder)
    if not backups:
        places = (None, settings.second_backup_folder)
        folders = " or ".join(sorted({str(backup_folder(settings.database, x)) for x in places}))
        return f"There are no backups in {folders}. To use another, name its file or folder."
    width, rows = max(len(file.name) for file in backups), []
    for folder, files in groupby(enumerate(backups, 1), key=lambda each: each[1].parent):
        rows.append(f"Backups in {folder}, newest first:")
        rows += [
            f"{number:>3}  {local_time(made_at(file))}  {printable(file.name):<{width}}  "
            + (f"cannot be used ({damage})" if (damage := damage_in(file)) else _games(file))
            for number, file in files
        ]
    return "\n".join([*rows, "To go back to one, stop the bot and run: trakty restore NUMBER"])


def _games(file: Path) -> str:
    try:
        games, open_ones = count_games(file)
    except StorageUnavailable:
        return "not Trakty's"
    return f"{games:,} game{'' if games == 1 else 's'}, {open_ones:,} open"
