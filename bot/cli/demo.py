"""``trakty demo``: play in a browser, with no Discord account."""

import asyncio
from contextlib import suppress
from importlib.util import find_spec
from typing import Annotated

import typer
from babel import default_locale

from bot.cli.support.host import stop
from renderers.text.words import language_for, languages

_LANGUAGES = f"One of: {', '.join(languages())}. By default this computer's."


def command(
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Print the address only.")
    ] = False,
    lang: Annotated[str | None, typer.Option(help=_LANGUAGES)] = None,
) -> None:
    """Play against computer merchants in a browser: the real bot, with no Discord."""
    language = language_for((default_locale("LC_MESSAGES") or "").replace("_", "-"))
    if lang is not None:
        language = next((each for each in languages() if each.lower() == lang.strip().lower()), "")
        if not language:
            raise typer.BadParameter(f"choose from {', '.join(languages())}", param_hint="--lang")
    if not (find_spec("simcord") and find_spec("linkify_it")):
        stop('The demo needs its extra. In Trakty\'s folder, run: pip install ".[demo]"')
    from bot.demo import host_demo

    with suppress(KeyboardInterrupt):
        asyncio.run(host_demo(language, open_browser=not no_browser))
