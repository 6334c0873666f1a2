"""``trakty run``: start the bot."""

import asyncio
import logging
from importlib import import_module
from typing import Annotated

import typer

from bot.cli.restore import go_back_to
from bot.cli.support.empty_database import empty_database
from bot.cli.support.host import stop
from bot.cli.support.start_checks import Effect, start_faults
from bot.connection.tokens import TokenRejected
from bot.host.logs import start_logging
from bot.host.settings import Settings, SettingsError, load_settings
from bot.runtime import Config
from bot.serve import serve
from bot.storage.errors import CannotOpen, StorageUnavailable
from bot.storage.restoring import start_fresh
from bot.version import VERSION

log = logging.getLogger(__name__)

_NO_TOKEN = "There is no DISCORD_TOKEN in the environment or in .env."
_GET_A_TOKEN = "Run `trakty setup` to make a Discord application and save its token."


def command(
    or_demo: Annotated[
        bool, typer.Option("--or-demo", help="With no token, start the demo instead.")
    ] = False,
) -> None:
    """Start the bot."""
    try:
        settings = load_settings()
        components = settings.load_components()
    except SettingsError as error:
        stop(str(error))
    if settings.token is None:
        if not or_demo:
            stop(f"{_NO_TOKEN} {_GET_A_TOKEN} `trakty demo` needs no token.")
        typer.echo(f"{_NO_TOKEN} Starting the demo instead.\n{_GET_A_TOKEN}\n")
        import_module("bot.cli.demo").command()
        return
    token = settings.token.get_secret_value()
    start_logging(settings.log_level, token)
    log.info("Trakty %s. The database is %s", VERSION, settings.database.resolve())
    try:
        config = Config(
            settings.database,
            components,
            settings.backups_kept,
            settings.second_backup_folder,
            takes_new_games=_pass_start_checks(settings),
            move_to_application=settings.move_to_application,
        )
        asyncio.run(serve(config, token))
    except (CannotOpen, StorageUnavailable) as error:
        stop(str(error))
    except typer.Exit:
        raise
    except TokenRejected:
        stop(
            "Discord rejected DISCORD_TOKEN. Reset the token on the Bot page of your application "
            "(https://discord.com/developers/applications), then run `trakty setup`."
        )
    except Exception:
        log.exception("The bot has stopped.")  # Through the log, which hides the token.
        raise typer.Exit(1) from None


def _pass_start_checks(settings: Settings) -> bool:
    """Refuse a mistake that would cost data. Return whether the bot may take new games."""
    faults = start_faults(settings)
    if refusals := [fault.text for fault in faults if fault.effect is Effect.REFUSES_START]:
        raise CannotOpen("\n".join(refusals))
    for fault in faults:
        log.warning("%s", fault.text)
    if empty := empty_database(settings):
        if empty.restores:
            go_back_to(empty.offer, settings)
        else:
            start_fresh(settings.database, settings.second_backup_folder)
    return all(fault.effect is not Effect.STOPS_NEW_GAMES for fault in faults)
