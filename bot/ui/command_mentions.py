"""Mentions of commands, which Discord lets a reader press but never translates."""

import re
from collections.abc import Iterable
from typing import Final

from discord.app_commands import AppCommand

from bot.ui.screens.command_names import WRITTEN, command_name, named
from bot.ui.screens.screen import MESSAGE_LIMIT, length
from renderers.text.words import Words

IDS: Final[dict[str, int]] = {}
"""Of the top-level commands, once Discord has given them."""


def learn(commands: Iterable[AppCommand]) -> None:
    IDS.clear()
    IDS.update({command.name: command.id for command in commands})


def linked(text: str, picker: Words) -> str:
    """Make commands into mentions, each followed by its name in the reader's `picker`.

    A command is only named if its id is unknown, or if the mentions would not fit.
    """

    def mention(found: re.Match[str]) -> str:
        name = command_name(found[1], picker)
        if found[2] not in IDS:
            return name
        return f"</{found[1]}:{IDS[found[2]]}>" + ("" if name == f"/{found[1]}" else f" ({name})")

    with_ids = WRITTEN.sub(mention, text)
    return named(text, picker) if length(text) <= MESSAGE_LIMIT < length(with_ids) else with_ids
