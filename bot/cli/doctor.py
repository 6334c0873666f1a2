"""``trakty doctor``: check an installation, and say what to do about each fault."""

import asyncio
import math
import platform
import shutil
import time
from collections.abc import Iterator
from pathlib import Path

import typer

from bot.cli.support.backup_findings import backup_findings, second_folder_findings
from bot.cli.support.findings import Finding, application_findings, note, ok, problem
from bot.cli.support.start_checks import Effect, other_application_findings, start_faults
from bot.connection.tokens import DiscordUnreachable, TokenRejected, application_of
from bot.host.ownership import belongs_to_another, nearest_existing
from bot.host.settings import Settings, SettingsError, load_settings
from bot.host.terminal import say
from bot.leagues.health import problem_with
from bot.storage.database import claim
from bot.storage.errors import CannotOpen, StorageUnavailable
from bot.storage.inspection import StuckLane, stored_games, stored_leagues, stuck_lanes
from bot.storage.integrity import damage_in
from bot.storage.schema import migrations, stored_version, why_denied
from bot.tables.model.limits import MINUTE
from bot.tables.services.loading import is_loadable
from bot.ui.channels import invite_link
from bot.version import VERSION
from bot.workers.capacity import MEGABYTES_TO_COMPILE, capacity
from engine.computer.compiling import engine_path, warms_up_quickly

_STUCK_AFTER = 5 * MINUTE
_LITTLE_ROOM = 100 * 2**20
_RESTORE = "Stop the bot, then run `trakty restore` to list the backups."
_THINKING = {
    "compiled": ok("Computer merchants: compiled, and at full strength."),
    "uncompiled": note(
        "Computer merchants: not compiled yet. The bot does that in its first minute or two, and "
        "master is weaker until then."
    ),
    "damaged": note(
        "Computer merchants: their compiled code is damaged. The bot compiles it again by itself, "
        "and master is weaker for that minute or two."
    ),
    "plain": note(
        "Computer merchants: in plain Python, since Numba is missing or switched off, or else "
        "failed as the bot's log tells. Every level plays, but master and reviews are weaker."
    ),
}


def command() -> None:
    """Check the settings, the application, the database, backups and games. Changes no data."""
    healthy = True
    for finding in _findings():
        say(str(finding))
        healthy &= finding.verdict != "PROBLEM"
    if not healthy:
        raise typer.Exit(1)


def _findings() -> Iterator[Finding]:
    yield ok(f"Trakty {VERSION}, on Python {platform.python_version()} and {platform.system()}.")
    try:
        settings = load_settings()
    except SettingsError as error:
        yield problem(f"Settings: {error}")
        return
    yield _settings(settings)
    yield from _application(settings)
    yield from _workers(settings)
    for fault in start_faults(settings):
        yield (note if fault.effect is Effect.INFORMS else problem)(fault.text)
    if why_denied(settings.database):
        return  # That was among them, and nothing more can be known.
    running = _is_running(settings.database)
    yield ok("Bot: running.") if running else note("Bot: not running. `trakty run` starts it.")
    for subject, findings in (
        ("Database", _database(settings)),
        ("Backups", backup_findings(settings, running)),
        ("Second folder", second_folder_findings(settings, running)),
    ):
        try:
            yield from findings
        except CannotOpen:
            continue  # The checks of the start have said why.
        except (StorageUnavailable, OSError) as error:
            yield problem(f"{subject}: cannot be read ({error}).")


def _workers(settings: Settings) -> Iterator[Finding]:
    room = capacity()
    memory = f" and {room.megabytes:,.0f} MB" if math.isfinite(room.megabytes) else ""
    yield ok(
        f"Workers: with {room.cores} core{'s' if room.cores > 1 else ''}{memory}, up to "
        f"{room.search_workers} to think and {room.drawing_workers} to draw."
    )
    if belongs_to_another(settings.database):
        # Looking would make a folder for root's compiled code, where the bot needs its own.
        yield note("Computer merchants: not checked. For that, run this as the bot's user.")
        return
    yield _THINKING[engine_path()]
    if room.megabytes < MEGABYTES_TO_COMPILE and not warms_up_quickly():
        yield note(
            f"Workers: compiling needs about {MEGABYTES_TO_COMPILE} MB. If it is cut short, master "
            "stays weaker: give the bot that much for one start."
        )


def _settings(settings: Settings) -> Finding:
    try:
        settings.load_components()
    except SettingsError as error:
        return problem(f"Settings: {error}")
    return ok("Settings and components are valid.")


def _application(settings: Settings) -> Iterator[Finding]:
    if settings.token is None:
        yield problem("Token: DISCORD_TOKEN is not set. Run `trakty setup`.")
        return
    try:
        application = asyncio.run(application_of(settings.token.get_secret_value()))
    except TokenRejected:
        yield problem("Token: Discord rejects it. Run `trakty setup` to save a new one.")
    except DiscordUnreachable as error:
        yield problem(f"Token: not checked. {error}")
    else:
        yield ok(f"Token: {application.name}. Invite it: {invite_link(application.id)}")
        yield from other_application_findings(settings, application.id)
        findings = list(application_findings(application))
        if all(finding.verdict != "PROBLEM" for finding in findings):
            yield ok("Application: none of its settings stops the bot working.")
        yield from findings


def _is_running(database: Path) -> bool:
    if not database.parent.is_dir():
        return False
    try:
        claim(database).release()
    except CannotOpen:
        return True
    return False


def _database(settings: Settings) -> Iterator[Finding]:
    path = settings.database
    nearest = nearest_existing(path)
    if shutil.disk_usage(nearest).free < _LITTLE_ROOM:
        yield problem(f"Disk: under 100 MB is free at {nearest}. Make room.")
    version = stored_version(path)
    if not version:
        yield note(f"Database: none yet at {path}")
    elif damage := damage_in(path):
        yield problem(f"Database: {path} is damaged ({damage}). {_RESTORE}")
    else:
        yield ok(f"Database: {path} is sound.")
        if version < len(migrations()):
            yield note(
                "Database: an earlier release's. The next start backs it up and upgrades it."
            )
        else:
            stuck = stuck_lanes(path, time.time() - _STUCK_AFTER)
            yield from map(_stuck, stuck) if stuck else [ok("Deliveries: none is stuck.")]
            yield from _leagues(path)
            yield from _games(path)


def _stuck(lane: StuckLane) -> Finding:
    place = "channel or server" if lane.subject.startswith("league ") else "channel"
    where = f"the DMs of user {lane.address}" if lane.direct else f"{place} {lane.address}"
    minutes = int(time.time() - lane.since) // MINUTE
    if lane.error and lane.error.startswith("HTTP 4"):
        instead = ", or use /game move or /game cancel" if lane.subject.startswith("game ") else ""
        advice = f"Let the bot view and post there{instead}."
    else:
        advice = "Check that the bot is running and can reach Discord. It then catches up."
    return problem(
        f"Deliveries: {lane.subject} has {lane.messages} waiting for {where}, the oldest for "
        f"{minutes} minutes ({lane.error or 'no error seen'}). {advice}"
    )


def _games(path: Path) -> Iterator[Finding]:
    sound = 0
    for game_id, stored, turns in stored_games(path):
        if is_loadable(stored, turns):
            sound += 1
        else:
            yield problem(
                f"Games: {game_id} ({stored.status}) cannot be loaded; the others are unharmed. "
                "Upgrade Trakty if a newer release began it. Otherwise restore a backup, or free "
                "its channel with /game cancel."
            )
    yield ok(f"Games that load and replay: {sound}.")


def _leagues(path: Path) -> Iterator[Finding]:
    problems = [problem_with(league) for league in stored_leagues(path)]
    yield from (problem(f"Leagues: {each}") for each in problems if each)
    if problems:
        yield ok(f"Leagues with nothing wrong: {problems.count(None)}.")
