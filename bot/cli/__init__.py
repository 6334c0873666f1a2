"""The ``trakty`` command. Each subcommand is the function ``command`` of its own module."""

import sys
from collections.abc import Sequence
from importlib import import_module

import typer

COMMANDS = (
    "run",
    "setup",
    "demo",
    "doctor",
    "backup",
    "restore",
    "components",
    "replay",
    "suggest",
    "simulate",
    "tune",
)


def build_app(names: Sequence[str] = COMMANDS) -> typer.Typer:
    # Typer's own tracebacks can print local variables, and one of those is the token.
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

    @app.callback()
    def about() -> None:
        """Host Trakty i Kontrakty in Discord, and work with its game records."""

    for name in names:
        app.command(name)(import_module(f"bot.cli.{name}").command)
    return app


def main() -> None:
    # Loading only the command asked for keeps `trakty replay` from importing discord.py.
    build_app([name for name in sys.argv[1:2] if name in COMMANDS] or COMMANDS)(prog_name="trakty")
