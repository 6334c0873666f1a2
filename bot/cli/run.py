"""``trakty run``: start the bot."""

import asyncio
import logging
from importlib import import_module
from typing import Annotated

import typer

from bot.cli.support.host import stop
from bot.cli.support.lasting_disk import wiped_disk
from bot.logs import start_logging
from bot.runtime import Config
from bot.serve import serve
from bot.settings import SettingsError, load_settings
from bot.storage.backups import all_backups
from bot.storage.errors import CannotOpen
from bot.storage.schema import stored_version
from bot.tokens import TokenRejected
from bot.version import VERSION

log = logging.getLogger(__name__)

_NO_TOKEN = "There is no DISCORD_TOKEN in the environment or in .env."
_GET_A_TOKEN = "Run `trakty setup` to make a Discord application and save its token."
_STARTING_EMPTY = (
    "The database is empty or gone, though it has backups. The bot starts with no games. "
    "To get them back, stop it and run `trakty restore`."
)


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
    if wiped := wiped_disk(settings):
        if wiped.refuses_start:
            stop(wiped.advice)
        log.warning("%s", wiped.advice)
    database, second = settings.database, settings.second_backup_folder
    try:
        if not stored_version(database) and all_backups(database, second):
            log.error(_STARTING_EMPTY)
        asyncio.run(serve(Config(database, components, settings.backups_kept, second), token))
    except CannotOpen as error:
        stop(str(error))
    except TokenRejected:
        stop(
            "Discord rejected DISCORD_TOKEN. Reset the token on the Bot page of your application "
            "(https://discord.com/developers/applications), then run `trakty setup`."
        )
    except Exception:
        log.exception("The bot has stopped.")  # Through the log, which hides the token.
        raise typer.Exit(1) from None
