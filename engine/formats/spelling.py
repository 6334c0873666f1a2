"""Normalising text that people type."""

import re
import unicodedata
from typing import Final

_ODD_SPACE: Final = re.compile(r"[^\S\n\t]|[\u200b\ufeff]")


def tidied(text: str) -> str:
    """Join accents to their letters, and replace a word processor's spaces with plain ones."""
    return _ODD_SPACE.sub(" ", unicodedata.normalize("NFC", text))


def folded(text: str) -> str:
    """Drop letter case, accents and stray spaces, for matching what was typed."""
    letters = unicodedata.normalize("NFKD", tidied(text).casefold().replace("ł", "l"))
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())
