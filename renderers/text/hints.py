"""A hint's reason, in one line."""

from engine.computer import Hint
from renderers.text.words import Words


def hint_reason(words: Words, hint: Hint) -> str:
    kind, amber, coins, missing, privilege = hint.reason
    key = f"hint-why-{kind}.{privilege}" if privilege else f"hint-why-{kind}"
    return words(key, amber=amber, coins=coins, missing=missing)
