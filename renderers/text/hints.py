"""A hint's reason, in one line."""

from engine.computer import Hint
from renderers.text.words import Words

_ENDINGS = ("win", "share", "lose")


def hint_reason(words: Words, hint: Hint) -> str:
    """Word the hint's reason, with the chance of winning if it has one and the game goes on."""
    kind, amber, coins, missing, privilege = hint.reason
    key = f"hint-why-{kind}.{privilege}" if privilege else f"hint-why-{kind}"
    reason = words(key, amber=amber, coins=coins, missing=missing)
    if hint.chance is None or kind in _ENDINGS:
        return reason
    percent = max(1, min(99, round(100 * hint.chance)))  # Nothing is sure until the end.
    return words("hint-with-chance", reason=reason, percent=percent)
