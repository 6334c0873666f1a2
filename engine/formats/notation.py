"""Reading an action from the record's notation. ``str(action)`` writes it."""

from typing import Final

from engine.formats.reading import FormatError, quote, read_tile, term
from engine.model.actions import (
    END_TURN,
    TAX,
    TRAVEL,
    Action,
    Buy,
    Discard,
    Fulfil,
    Payment,
    Pick,
    Swap,
)
from engine.model.privileges import PRIVILEGES

MAX_ACTION_LENGTH: Final = 10_000

_BARE: Final[dict[str, Action]] = {"travel": TRAVEL, "tax": TAX, "end": END_TURN}
_EXAMPLES: Final = {
    **{verb: verb for verb in _BARE},
    "buy": "buy 2",
    "swap": "swap 0 3",
    "discard": "discard c17 c44",
    "fulfil": "fulfil c07=wood2+gem1",
    "pick": "pick bargain",
}


class NotationError(FormatError):
    """The text is not an action. Whether an action is legal is for ``apply`` to say."""


def parse_action(text: str) -> Action:
    """Read an action, forgiving letter case, stray spaces and Polish names for tiles.

    Card ids stay as written.
    """
    if len(text) > MAX_ACTION_LENGTH:
        raise NotationError(f"an action has at most {MAX_ACTION_LENGTH:,} characters")
    verb, *words = text.split() or [""]
    verb = verb.lower()
    if verb not in _EXAMPLES:
        raise NotationError(
            f"{quote(text)} is not an action: use travel, tax, buy, swap, discard, fulfil or pick"
        )
    try:
        action = _action(verb, words)
    except FormatError as error:
        raise NotationError(f"{quote(text)}: {error}") from None
    if action is None:
        raise NotationError(f'{quote(text)} should be written like "{_EXAMPLES[verb]}"')
    return action


def _action(verb: str, words: list[str]) -> Action | None:
    match verb, words:
        case _, []:
            return _BARE.get(verb)
        case "buy", _:
            return Buy(tuple([_slot(word) for word in words]))
        case "swap", [first, second]:
            return Swap(_slot(first), _slot(second))
        case "discard", _:
            return Discard(tuple(words))
        case "fulfil", _:
            return _fulfil(" ".join(words))
        case "pick", [name]:
            if term(name) not in PRIVILEGES:
                raise FormatError(f"the privileges are {', '.join(PRIVILEGES)}")
            return Pick(term(name))
    return None


def _slot(word: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) <= 9):
        raise FormatError("a slot is named by its price, 0 to 3 in a market or 1 to 7 at the Inn")
    return int(word)


def _fulfil(text: str) -> Fulfil | None:
    paid: list[tuple[str, list[str]]] = []
    for word in text.replace(" =", "=").replace("=", "= ").split():
        if word.endswith("=") and word != "=":
            paid.append((word[:-1], []))
        elif paid:
            paid[-1][1].append(word)
        else:
            return None
    return Fulfil(tuple([_payment(card, words) for card, words in paid]))


def _payment(card: str, words: list[str]) -> Payment:
    # A payment can be empty: the discount makes a card that needs one good free.
    names = " ".join(words).split("+") if words else []
    return Payment(card, tuple([read_tile(name, f"card {quote(card)}") for name in names]))
