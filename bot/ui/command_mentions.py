"""A catalogue writes ``</game new>``. With its id, Discord shows that in each reader's language."""

import re
from collections.abc import Iterable
from typing import Final

from discord.app_commands import AppCommand

from bot.ui.screens.screen import MESSAGE_LIMIT, length

_WRITTEN: Final = re.compile(r"(?<!\\)</(([a-z-]+)(?: [a-z-]+)?)>")

IDS: Final[dict[str, int]] = {}
"""Of the top-level commands, once Discord has given them."""


def learn(commands: Iterable[AppCommand]) -> None:
    IDS.clear()
    IDS.update({command.name: command.id for command in commands})


def linked(text: str) -> str:
    """Make commands into mentions; or into plain text, if an id is unknown or would not fit."""
    with_ids = _WRITTEN.sub(
        lambda found: f"</{found[1]}:{IDS[found[2]]}>" if found[2] in IDS else f"/{found[1]}", text
    )
    overflows = length(text) <= MESSAGE_LIMIT < length(with_ids)
    return _WRITTEN.sub(r"/\1", text) if overflows else with_ids
