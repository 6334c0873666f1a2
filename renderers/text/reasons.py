"""Why one turn is better than another, in a sentence."""

from collections.abc import Sequence
from typing import Final, Literal

from engine.computer.reasons import Reason, explain
from engine.model.actions import Action
from engine.rules.view import View
from renderers.text import names
from renderers.text.user_text import shortened
from renderers.text.words import Words

Subject = Literal["this", "better"]
"""What a sentence calls the better turn."""

_LONGEST_LIST: Final = 240


def reason_text(
    words: Words,
    view: View,
    played: Sequence[Action],
    best: Sequence[Action],
    subject: Subject = "better",
) -> str:
    """Name what tells the two turns apart. A hint has no `played` turn."""
    return sentence(words, explain(view, best, played), subject)


def sentence(words: Words, reason: Reason, subject: Subject) -> str:
    facts: dict[str, str | int] = {f"n{index}": n for index, n in enumerate(reason.numbers)}
    facts["turn"] = words(f"why-subject.{subject}")
    facts["tiles"] = _tiles(words, reason.tiles)
    facts["other"] = _tiles(words, reason.other_tiles)
    if cards := reason.cards:
        quoted = [words("why-card", needs=names.needs_text(words, card)) for card in cards]
        facts |= {"cards": shortened(names.listed(words, quoted), _LONGEST_LIST), "n": len(cards)}
        facts |= {"first": quoted[0], "unit": "tiles" if cards[0].any_tiles else "goods"}
    if reason.kind.startswith("fulfil"):
        facts["reward"] = names.prizes_text(words, *reason.numbers[:2], as_object=True)
    elif reason.kind == "decree":
        (decree,) = reason.names
        facts["name"] = names.decree_name(words, decree)
        facts["reward"] = names.decree_reward(words, decree, as_object=True)
    elif reason.names:
        facts["name"] = names.privilege_name(words, reason.names[0])
        facts["other"] = names.privilege_name(words, reason.names[-1])
        facts["use"] = words(f"why-privilege.{reason.names[0]}")
    return words(f"why-{reason.kind}", **facts)


def _tiles(words: Words, tiles: Sequence[str]) -> str:
    return shortened(names.tiles_text(words, tiles, as_object=True), _LONGEST_LIST)
