"""Text that a person typed, made harmless."""

import re
import unicodedata
from functools import lru_cache

_JOINERS = "\u200c\u200d"  # Emoji sequences and Persian need them.
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_MOST_MARKS = 3
_MARKUP = "\\*_~`|<>[]#"
_ESCAPED = {ord(char): f"\\{char}" for char in _MARKUP}
_FULL_WIDTH = {ord(char): ord(char) + 0xFEE0 for char in _MARKUP}
_PING_OR_LINK = re.compile(r"@|:(?=\S)|(?<=\w)\.(?=\w\w)")
_LIST_MARKER = re.compile(r"^(\d*)([-+.])(?= )")


@lru_cache(maxsize=1024)
def one_line(text: str) -> str:
    """Remove line breaks, invisible controls and long runs of combining accents."""
    kept = []
    marks = 0
    for char in unicodedata.normalize("NFC", text):
        category = unicodedata.category(char)
        marks = marks + 1 if category in ("Mn", "Me") else 0
        if char.isspace() or char in _BLANK_LETTERS:
            kept.append(" ")
        elif char in _JOINERS or (category not in ("Cc", "Cf", "Cs") and marks <= _MOST_MARKS):
            kept.append(char)
    return " ".join("".join(kept).split()).strip(_JOINERS + " ")


@lru_cache(maxsize=1024)
def plain(text: str) -> str:
    """Escape text for a message, so that it shows as typed and cannot format, ping or link."""
    return _LIST_MARKER.sub(r"\1\\\2", _break_pings_and_links(one_line(text)).translate(_ESCAPED))


@lru_cache(maxsize=256)
def plain_anywhere(text: str) -> str:
    """Escape as ``plain`` does, but with look-alikes, since a button would show the backslashes."""
    return _break_pings_and_links(one_line(text)).translate(_FULL_WIDTH)


def shortened(text: str, limit: int) -> str:
    """Cut text to at most `limit` characters as Discord counts them, an emoji being two."""
    units = text.encode("utf-16-le")
    if len(units) <= 2 * limit:
        return text
    return units[: 2 * (limit - 1)].decode("utf-16-le", "ignore").rstrip() + "…"


def _break_pings_and_links(text: str) -> str:
    broken = _PING_OR_LINK.sub("\\g<0>\u200b", text)
    # A left-to-right mark stops a Hebrew or Arabic name from pulling in the numbers after it.
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL") for char in text)
    return f"\u200e{broken}\u200e" if right_to_left else broken
