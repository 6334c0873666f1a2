"""Printing for the host."""

import sys
from io import TextIOWrapper


def escape_unprintable_output() -> None:
    """Make the console escape any letter that its encoding lacks, in place of an error."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def say(text: str) -> None:
    print(text, flush=True)
