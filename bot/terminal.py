"""Printing for the host."""

import sys
from io import TextIOWrapper


def tolerate_any_console() -> None:
    """From here on, a letter that the console's encoding lacks is spelled out, and no error."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def say(text: str) -> None:
    print(text, flush=True)
