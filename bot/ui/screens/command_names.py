"""Commands as a reader's own command picker names them. A catalogue writes ``</game new>``."""

import re
from typing import Final

from renderers.text.words import Words

WRITTEN: Final = re.compile(r"(?<!\\)</(([a-z-]+)(?: [a-z-]+)?)>")


def named(text: str, picker: Words) -> str:
    """Write commands as plain text, by their names in the reader's `picker`."""
    return WRITTEN.sub(lambda found: command_name(found[1], picker), text)


def command_name(command: str, picker: Words) -> str:
    path = command.split()
    keys = [f"cmd-{'-'.join(path[:count])}.name" for count in range(1, len(path) + 1)]
    return "/" + (" ".join(map(picker, keys)) if picker.has(keys[-1]) else command)
