"""``trakty demo``: play in a browser, with no Discord account."""

import asyncio
import sys
from contextlib import suppress
from importlib.util import find_spec
from typing import Annotated

import typer

from bot.cli.support.host import stop
from bot.cli.support.language import Language, chosen_language

EXTRA = {
    "simcord": "simcord==3.2.1",
    "linkify_it": "linkify-it-py>=2.0.3",
    "markdown_it": "markdown-it-py>=4.1",
    "regex": "regex>=2024.11.6",
}
"""By module. Named outright: `trakty[demo]` would send pip to look for Trakty in a registry."""


def command(
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Print the address only.")
    ] = False,
    lang: Language = None,
) -> None:
    """Play against computer merchants in a browser: the real bot, with no Discord."""
    language = chosen_language(lang)
    if missing := [f'"{package}"' for module, package in EXTRA.items() if not find_spec(module)]:
        python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
        pip = f"{python} -m pip install" if find_spec("pip") else f"uv pip install -p {python}"
        stop(f"The demo needs more packages. Install them with:\n  {pip} {' '.join(missing)}")
    from bot.demo.hosting import host_demo

    with suppress(KeyboardInterrupt):
        asyncio.run(host_demo(language, open_browser=not no_browser))
