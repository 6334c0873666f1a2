"""The ``trakty`` command. Each subcommand is the function ``command`` of its own module."""

import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from bot.host.terminal import escape_unprintable_output, say
from bot.version import VERSION

COMMANDS = (
    "run",
    "setup",
    "demo",
    "doctor",
    "health",
    "backup",
    "restore",
    "erase",
    "components",
    "replay",
    "review",
    "suggest",
    "simulate",
    "tune",
    "mine",
)


def _show_version(wanted: bool) -> None:
    if wanted:
        say(f"trakty {VERSION}")
        raise typer.Exit


_VERSION = typer.Option("--version", callback=_show_version, help="Print the version.")


def build_app(names: Sequence[str] = COMMANDS) -> typer.Typer:
    # Typer's own tracebacks can print local variables, and one of those is the token.
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

    @app.callback()
    def about(_version: Annotated[bool, _VERSION] = False) -> None:
        """Host Trakty i Kontrakty in Discord, and work with its game records."""

    for name in names:
        app.command(name)(import_module(f"bot.cli.{name}").command)
    return app


def main() -> None:
    escape_unprintable_output()
    # Loading only the command asked for keeps `trakty replay` from importing discord.py.
    asked = [name for name in sys.argv[1:2] if name in COMMANDS]
    build_app(asked if asked or sys.argv[1:] == ["--version"] else COMMANDS)(prog_name="trakty")
