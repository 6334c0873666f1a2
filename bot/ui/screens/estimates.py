"""How long a game will take, and how often its players must look in."""

from typing import Final

from bot.storage.models.lobbies import is_fast
from bot.tables.model.limits import HOUR, TURNS_EACH
from bot.ui.screens.wording import duration
from renderers.text.words import Words

_USUAL_GAP: Final = 12 * HOUR
"""Between two visits of someone who is in no hurry."""
_WAKING_SHARE: Final = 2 / 3


def estimate(words: Words, pace: int, people: int) -> str:
    turns = TURNS_EACH * people
    if is_fast(pace):
        return words("ui-estimate.fast", time=duration(words, turns * pace // 4), people=people)
    gap = min(pace // 2 or _USUAL_GAP, _USUAL_GAP)
    # A turn waits for one gap on average, and frequent visits stop for the night.
    length = turns * gap / (1 if gap == _USUAL_GAP else _WAKING_SHARE)
    facts = {"time": duration(words, round(length)), "gap": every(words, gap)}
    text = words("ui-estimate", people=people, **facts)
    return f"{text} {words('ui-estimate.at-least', gap=every(words, pace))}" if pace else text


def every(words: Words, seconds: int) -> str:
    return (
        words("ui-every.hour")
        if seconds == HOUR
        else words("ui-every", time=duration(words, seconds))
    )
