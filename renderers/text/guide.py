"""The rules, a page a topic."""

from typing import Final

from engine.model.pieces import MAX_PLAYERS, MIN_PLAYERS
from engine.model.privileges import PRIVILEGES
from engine.rules.decrees import DECREES
from engine.rules.head_start import head_starts
from renderers.text import names
from renderers.text.words import Words

TOPICS: Final = (
    "overview",
    "actions",
    "markets",
    "storms",
    "contracts",
    "paying",
    "end",
    "privileges",
    "decrees",
    "head-start",
    "panel",
    "board",
    "about",
)
TOPICS_ON_THE_BOX: Final = ("overview", "markets", "contracts", "about")

_LISTS: Final = {
    "privileges": (PRIVILEGES, names.privilege_name, names.privilege_text),
    "decrees": (tuple(DECREES), names.decree_name, names.decree_text),
}


def topic_title(words: Words, topic: str) -> str:
    return words(f"guide-{topic}.title")


def topic_text(words: Words, topic: str) -> str:
    lines = [words(f"guide-{topic}")]
    if topic == "head-start":
        lines += _head_starts(words, privileges=False)
        lines += ["", words("guide-head-start.privileges"), *_head_starts(words, privileges=True)]
    if topic in _LISTS:
        items, name, text = _LISTS[topic]
        lines += [f"- **{name(words, item)}**: {text(words, item)}" for item in items]
    return "\n".join(lines)


def _head_starts(words: Words, *, privileges: bool) -> list[str]:
    return [
        words("guide-head-start.row", players=players, amounts=", ".join(map(str, amounts)))
        for players in range(MIN_PLAYERS, MAX_PLAYERS + 1)
        for amounts in [head_starts(players, privileges=privileges)]
    ]


def topic_alt(words: Words, topic: str) -> str:
    return words(f"guide-{topic}.alt")
