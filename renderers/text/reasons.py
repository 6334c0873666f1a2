"""Why one turn is better than another, in a sentence or two."""

from typing import Final, Literal

from babel.numbers import format_decimal

from engine.explaining.model import Clause, Reason
from renderers.text import names
from renderers.text.user_text import shortened
from renderers.text.words import Words

Subject = Literal["this", "better"]
"""What a sentence calls the better turn."""

_LONGEST_LIST: Final = 160


def reason_text(words: Words, reason: Reason, subject: Subject = "better") -> str:
    move, payoff, instead = reason
    facts = {
        "subject": subject,
        "advice": words(f"why-advice.{subject}"),
        "turn": words(f"why-subject.{subject}"),
        "instead": _clause(words, "why-instead.", instead) if instead else "",
    }
    told = _clause(words, "why-", move, **facts)
    return f"{told} {_clause(words, 'why-payoff.', payoff)}" if payoff else told


def _clause(words: Words, prefix: str, clause: Clause, **given: str) -> str:
    facts: dict[str, str | int] = {**given}
    for index, number in enumerate(clause.numbers):
        whole = isinstance(number, int)
        facts[f"n{index}"] = int(number) if whole else format_decimal(number, "0.0", words.language)
    for name, tiles in (("tiles", clause.tiles), ("other", clause.other_tiles)):
        facts[name] = shortened(names.tiles_text(words, tiles, as_object=True), _LONGEST_LIST)
    if len(clause.cards) > 1:  # The payoff names the one that matters.
        facts["cards"] = words("why-cards", n=len(clause.cards))
        facts["of_cards"] = words("why-cards.of", n=len(clause.cards))
    elif clause.cards:
        (card,) = clause.cards
        facts["cards"] = facts["of_cards"] = words("why-card", needs=names.needs_text(words, card))
        facts["reward"] = names.reward_text(words, card, as_object=True)
    if clause.kind == "decree":
        facts["name"] = names.decree_name(words, clause.names[0])
    elif clause.names:
        facts["name"] = names.privilege_name(words, clause.names[0])
        facts["other"] = names.privilege_name(words, clause.names[-1])
        facts["use"] = words(f"why-privilege.{clause.names[0]}")
    return words(prefix + clause.kind, **facts)
