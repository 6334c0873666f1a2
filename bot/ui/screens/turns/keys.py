"""Short keys for actions, since a payment in the record's notation can outgrow a button's id.

A card is its place in the hand, so a key is good for one revision of one turn only:
``travel``, ``tax``, ``buy-0-2``, ``swap-0-3``, ``pick-bargain``, ``discard-0-2``, ``fulfil-0-2``
(the best payment), and ``pay-0.4-2.0`` (a chosen one). A bare verb leaves the choice to a menu.
"""

import re

from bot.tables.model.refusals import Refusal
from bot.ui.screens.turns.payments import best_for, cards_at
from engine.model.actions import TAX, TRAVEL, Action, Buy, Discard, Fulfil, Pick, Swap
from engine.model.state import Seat

_NUMBERS = re.compile(r"[0-9]{1,2}(-[0-9]{1,2}){0,6}")


def card_numbers(action: Fulfil | Discard, seat: Seat) -> list[int]:
    ids = action.cards if isinstance(action, Discard) else [paid.card for paid in action.payments]
    return [number for number, card in enumerate(seat.hand) if card.id in ids]


def key_of(action: Action, seat: Seat) -> str:
    """Return the key of an action from the list of legal ones."""
    if isinstance(action, Fulfil | Discard):
        verb = "fulfil" if isinstance(action, Fulfil) else "discard"
        return "-".join([verb, *map(str, card_numbers(action, seat))])
    return str(action).replace(" ", "-")


def action_of(key: str, seat: Seat) -> Action:
    """Return the action that a key names. Whether it is legal is still for the rules to say."""
    verb, _, rest = key.partition("-")
    numbers = tuple(map(int, rest.split("-"))) if _NUMBERS.fullmatch(rest) else ()
    match verb, numbers:
        case "travel", _:
            return TRAVEL
        case "tax", _:
            return TAX
        case "pick", _:
            return Pick(rest)
        case "buy", (_, *_):
            return Buy(numbers)
        case "swap", (first, second):
            return Swap(first, second)
        case "discard", (_, *_):
            return Discard(tuple(card.id for card in cards_at(numbers, seat)))
        case "fulfil", (_, *_):
            return best_for(numbers, seat)
    raise Refusal("unknown-choice")
