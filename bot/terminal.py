"""Printing for the host."""

import sys

import typer


def say(text: str) -> None:
    """Print, even where the terminal's encoding lacks a letter."""
    encoding = sys.stdout.encoding or "utf-8"
    typer.echo(text.encode(encoding, "backslashreplace").decode(encoding))
