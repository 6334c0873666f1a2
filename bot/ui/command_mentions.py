"""A catalogue writes ``</game new>``. With its id, Discord shows that in each reader's language."""

import re
from typing import Final

_WRITTEN: Final = re.compile(r"(?<!\\)</(([a-z-]+)(?: [a-z-]+)?)>")

IDS: Final[dict[str, int]] = {}
"""Of the top-level commands, once Discord has given them."""


def linked(text: str) -> str:
    """A command whose id is not known is named in plain text."""
    return _WRITTEN.sub(
        lambda found: f"</{found[1]}:{IDS[found[2]]}>" if found[2] in IDS else f"/{found[1]}", text
    )
