"""The one list of mistakes that would cost data. `run` obeys it, and `doctor` reports it."""

import os
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from bot.cli.support.empty_database import empty_database
from bot.cli.support.findings import Finding, note, problem
from bot.cli.support.lasting_disk import what_is_wiped
from bot.host.ownership import permission_fault
from bot.host.settings import ENV_FILE, Settings, env_file_is_exposed
from bot.storage.application import other_application
from bot.storage.backups import backup_folder, backups_of
from bot.storage.errors import CannotOpen, StorageUnavailable
from bot.storage.facts import stored_number
from bot.storage.integrity import has_games
from bot.storage.schema import stored_version, why_denied


class Effect(Enum):
    INFORMS = auto()
    WARNS = auto()
    STOPS_NEW_GAMES = auto()
    REFUSES_START = auto()


class Fault(NamedTuple):
    effect: Effect
    text: str


def start_faults(settings: Settings) -> list[Fault]:
    if denied := why_denied(settings.database):
        return [Fault(Effect.REFUSES_START, f"Database: the bot will not start. {denied}")]
    checks = _wiped_disk, _database, _backups_denied, _exposed_token
    return [fault for check in checks for fault in check(settings)]


def _wiped_disk(settings: Settings) -> Iterator[Fault]:
    if not (wiped := what_is_wiped(settings)):
        return
    advice = f"{wiped} To accept the risk, set TRAKTY_ALLOW_TEMPORARY_DISK=yes."
    if has_games(settings.database):
        yield Fault(
            Effect.STOPS_NEW_GAMES,
            "Disk: running games go on, but no new one starts. Before you change the disk, run "
            f"`trakty backup` and copy that file off this machine. {advice}",
        )
    else:
        yield Fault(Effect.REFUSES_START, f"Disk: the bot will not start. {advice}")


def _database(settings: Settings) -> Iterator[Fault]:
    try:
        stored_version(settings.database)  # It refuses a file that must not be touched.
        empty = empty_database(settings)
    except (CannotOpen, StorageUnavailable) as error:
        yield Fault(Effect.REFUSES_START, f"Database: the bot will not start. {error}")
        return
    if empty is None:
        return
    offer, cause = empty.offer.file, f"{settings.database} is empty or gone"
    if empty.restores:
        yield Fault(Effect.INFORMS, f"Database: {cause}, so the start restores {offer}")
    elif empty.starts_fresh:
        yield Fault(Effect.INFORMS, f"Database: {cause}, and starts fresh. {offer} has the games.")
    else:
        yield Fault(
            Effect.REFUSES_START,
            f"Database: the bot will not start, since {cause}, though its backups have games. "
            "Check TRAKTY_DB and its disk. Then choose:\n"
            f'  To get the games back, run: trakty restore "{offer}"\n'
            f"  To do that with no shell, set TRAKTY_RESTORE_FROM={offer.stem}\n"
            f"  To begin again without them, set TRAKTY_START_FRESH={empty.newest.stem}",
        )


def _backups_denied(settings: Settings) -> Iterator[Fault]:
    if fault := permission_fault([backup_folder(settings.database)]):
        yield Fault(Effect.WARNS, f"Backups: none can be made. {fault}")
    elif fault := permission_fault(backups_of(settings.database), os.R_OK):
        yield Fault(Effect.WARNS, f"Backups: some cannot be read. {fault}")


def _exposed_token(_: Settings) -> Iterator[Fault]:
    if env_file_is_exposed():
        yield Fault(
            Effect.INFORMS,
            f"Settings: anyone on this machine can read {ENV_FILE.resolve()}. Give it to the "
            "bot's user, and run: chmod 600 .env",
        )


def other_application_findings(settings: Settings, token_id: int) -> Iterator[Finding]:
    """Foretell a check that the bot itself makes, once Discord has named the token's owner."""
    stored_id = stored_number(settings.database, "application")
    if stored_id is None or stored_id == token_id:
        return
    if settings.move_to_application == token_id:
        yield note(f"Token: the next start moves the games from application {stored_id} to it.")
    else:
        yield problem(f"Token: {other_application(stored_id, token_id)}")
