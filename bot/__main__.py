"""``python -m bot`` is ``trakty run``, and never the demo."""

import typer

from bot.cli.run import command
from bot.host.terminal import escape_unprintable_output


def _run() -> None:
    """Start the bot."""
    command()


if __name__ == "__main__":
    escape_unprintable_output()
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.command()(_run)
    app(prog_name="python -m bot")
