"""Taking what people type as they meant it."""

import re
import unicodedata
from typing import Final

_ODD_SPACE: Final = re.compile(r"[^\S\n\t]|[\u200b\ufeff]")


def tidied(text: str) -> str:
    """With accents joined to their letters, and plain spaces for a word processor's."""
    return _ODD_SPACE.sub(" ", unicodedata.normalize("NFC", text))


def folded(text: str) -> str:
    """For matching what was typed: no case, accents or stray spaces."""
    letters = unicodedata.normalize("NFKD", tidied(text).casefold().replace("ł", "l"))
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())
