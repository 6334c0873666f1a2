"""``trakty doctor``: check an installation, and say what to do about each fault."""

import asyncio
import os
import shutil
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import typer

from bot.client import invite_link
from bot.settings import Settings, SettingsError, load_settings
from bot.storage.errors import CannotOpen, StorageUnavailable
from bot.storage.inspection import StuckLane, stored_games, stuck_lanes
from bot.storage.restoring import damage_in
from bot.storage.schema import stored_version
from bot.tables.model.limits import MINUTE
from bot.tables.services.loading import is_loadable
from bot.terminal import say
from bot.tokens import DiscordUnreachable, TokenRejected, application_of

_STUCK_AFTER = 5 * MINUTE
_LITTLE_ROOM = 100 * 2**20
_RESTORE = "Stop the bot, then run `trakty restore` to list the backups."


class Finding(NamedTuple):
    text: str
    fine: bool = False


def command() -> None:
    """Check the settings, the token, the database, deliveries and games. Changes nothing."""
    healthy = True
    for finding in _findings():
        say(f"{'ok' if finding.fine else 'PROBLEM':<8}{finding.text}")
        healthy &= finding.fine
    if not healthy:
        raise typer.Exit(1)


def _findings() -> Iterator[Finding]:
    try:
        settings = load_settings()
    except SettingsError as error:
        yield Finding(f"Settings: {error}")
        return
    yield _settings(settings)
    yield _token(settings)
    try:
        yield from _database(settings.database)
    except CannotOpen as error:
        yield Finding(f"Database: {error}")
    except (StorageUnavailable, OSError) as error:
        yield Finding(f"Database: {settings.database} cannot be read ({error}). {_RESTORE}")


def _settings(settings: Settings) -> Finding:
    try:
        settings.require_lasting_disk()
        settings.load_components()
    except SettingsError as error:
        return Finding(f"Settings: {error}")
    return Finding("Settings and components are valid.", fine=True)


def _token(settings: Settings) -> Finding:
    if settings.token is None:
        return Finding("Token: DISCORD_TOKEN is not set. Run `trakty setup`.")
    try:
        application = asyncio.run(application_of(settings.token.get_secret_value()))
    except TokenRejected:
        return Finding("Token: Discord rejects it. Run `trakty setup` to save a new one.")
    except DiscordUnreachable as error:
        return Finding(f"Token: Discord is out of reach ({error}). Check the connection.")
    return Finding(f"Token: {application.name}. Invite it: {invite_link(application.id)}", True)


def _database(path: Path) -> Iterator[Finding]:
    nearest = next(each for each in (path.resolve(), *path.resolve().parents) if each.exists())
    if not os.access(nearest, os.W_OK):
        yield Finding(f"Disk: you may not write to {nearest}. Allow it, or change TRAKTY_DB.")
    if shutil.disk_usage(nearest).free < _LITTLE_ROOM:
        yield Finding(f"Disk: under 100 MB is free at {nearest}. Make room.")
    if not stored_version(path):
        yield Finding(f"Database: none yet. The first start makes {path}", fine=True)
        return
    if damage := damage_in(path):
        yield Finding(f"Database: {path} is damaged ({damage}). {_RESTORE}")
        return
    yield Finding(f"Database: {path} is sound.", fine=True)
    stuck = stuck_lanes(path, time.time() - _STUCK_AFTER)
    yield from map(_stuck, stuck) if stuck else [Finding("Deliveries: none is stuck.", fine=True)]
    yield from _games(path)


def _stuck(lane: StuckLane) -> Finding:
    where = f"the DMs of user {lane.address}" if lane.direct else f"channel {lane.address}"
    minutes = int(time.time() - lane.since) // MINUTE
    if lane.error and lane.error.startswith("HTTP 4"):
        advice = "Let the bot view and post there, or use /game move or /game cancel."
    else:
        advice = "Check that the bot is running and can reach Discord. It then catches up."
    return Finding(
        f"Deliveries: {lane.subject} has {lane.messages} waiting for {where}, the oldest for "
        f"{minutes} minutes ({lane.error or 'no error seen'}). {advice}"
    )


def _games(path: Path) -> Iterator[Finding]:
    sound = 0
    for game_id, stored, turns in stored_games(path):
        if is_loadable(stored, turns):
            sound += 1
        else:
            yield Finding(
                f"Games: {game_id} ({stored.status}) cannot be loaded; the others are unharmed. "
                "Upgrade Trakty if a newer release began it. Otherwise restore a backup, or free "
                "its channel with /game cancel."
            )
    yield Finding(f"Games that load and replay: {sound}.", fine=True)
