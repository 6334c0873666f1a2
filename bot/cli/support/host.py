"""What the host's commands share."""

from datetime import UTC, datetime
from typing import NoReturn

import typer

from bot.host.settings import Settings, SettingsError, load_settings


def stop(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


def settings_or_stop() -> Settings:
    try:
        return load_settings()
    except SettingsError as error:
        stop(str(error))


def local_time(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC).astimezone():%Y-%m-%d %H:%M %Z}"
