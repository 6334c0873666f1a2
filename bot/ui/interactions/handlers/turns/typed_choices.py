"""What autocomplete offers for an action, and reading whatever is sent.

Discord lets a user submit any text, and a phone may send a choice's label in place of its value.
"""

import re
from collections.abc import Iterable
from itertools import islice

from bot.tables.model.refusals import Refusal
from bot.ui.interactions.choices import matching
from bot.ui.screens.screen import MENU_LIMIT, MenuOption
from bot.ui.screens.turns.choices import Choices
from bot.ui.screens.turns.keys import card_numbers, key_of
from bot.ui.screens.turns.payments import PaymentChoice
from engine.formats.notation import NotationError, parse_action
from engine.formats.reading import term
from engine.formats.spelling import folded
from engine.model import errors
from engine.model.actions import Action, Buy, Discard, Fulfil, Pick, Swap
from engine.model.privileges import PRIVILEGES, SWAP
from engine.rules.apply import apply
from renderers.text.user_text import shortened

OFFERED = re.compile(
    r"(?P<tag>[0-9a-f]{8}):(?P<revision>[0-9]+\.[0-9]+):(?P<key>[a-z_0-9.-]{1,40})"
)
"""An autocompleted value: which panel it was offered for, in which state, and the action."""
_NUMBERS = re.compile(r"[0-9]{1,2}([\s,+]+[0-9]{1,2}){0,6}")
_MOST_PAYMENTS_SEARCHED = 500


def _spelled(option: MenuOption) -> MenuOption:
    """Fold an option's description into its label, since autocomplete has no second line."""
    if not option.description:
        return option
    head, arrow, reward = option.label.partition(" → ")
    return option._replace(label=f"{shortened(head, 32)}{arrow}{reward} · {option.description}")


def _payment_option(choices: Choices, paying: PaymentChoice) -> MenuOption:
    reward = choices.reward_of(Fulfil(paying.paid))
    return MenuOption(f"{choices.paid(paying.paid)} → {reward}", paying.key)


def offered(verb: str, choices: Choices) -> list[MenuOption]:
    if verb != "fulfil":
        kinds: dict[str, type[Buy | Swap | Pick | Discard]]
        kinds = {"buy": Buy, "swap": Swap, "pick": Pick, "discard": Discard}
        return [_spelled(choices.option(action)) for action in choices.of(kinds[verb])]
    options = [choices.option(offer.action) for offer in choices.offers]
    for offer in choices.offers:
        if len(offer.cards) == 1:
            others = islice(
                PaymentChoice.begin(choices.seat, offer.cards).completions(), MENU_LIMIT
            )
            options += [
                choices.option(Fulfil(other.paid))._replace(value=other.key)
                for other in others
                if other.paid != offer.action.payments
            ]
    return [_spelled(option) for option in options]


def key_of_typed(verb: str, typed: str, choices: Choices) -> str | Action:
    text = typed.strip()
    if (value := OFFERED.fullmatch(text)) and value["key"].startswith(
        (verb, "pay" if verb == "fulfil" else verb)
    ):
        return value["key"]
    if not text:
        return _bare(verb, choices)
    if _NUMBERS.fullmatch(text):
        # Slots go by their price; contracts by their number in the panel, from 1.
        offset = verb in ("fulfil", "discard")
        numbers = [int(number) - offset for number in re.findall("[0-9]+", text)]
        if min(numbers) < 0:
            raise Refusal("no-such-card", count=len(choices.seat.hand))
        return "-".join([verb, *map(str, numbers)])
    if verb == "pick" and term(text) in PRIVILEGES:
        return Pick(term(text))
    offers = offered(verb, choices)
    exact = [o for o in offers if folded(shortened(o.label, 100)) == folded(text)]
    if found := exact or [
        o for o in matching(offers, text) if verb != "fulfil" or "fulfil" in o.value
    ]:
        if len(found) == 1 or exact or verb == "buy":  # Of equal tiles, the cheapest.
            return found[0].value
        raise Refusal("ambiguous", text=text)
    return _notation(verb, text, choices)


def _notation(verb: str, text: str, choices: Choices) -> str | Action:
    hand = [card.id.casefold() for card in choices.seat.hand]
    ids = text.casefold().replace(",", " ").split()
    if verb in ("fulfil", "discard") and ids and set(ids) <= set(hand):
        return "-".join([verb, *(str(hand.index(card)) for card in ids)])
    try:
        if verb == "fulfil":
            return parse_action(f"fulfil {text}")
    except NotationError:
        pass
    _check_possible(verb, choices)
    raise Refusal("not-understood", text=text)


def _check_possible(verb: str, choices: Choices) -> None:
    """Say why an action has nothing to offer."""
    position, seat = choices.position, choices.seat
    if offered(verb, choices):
        return
    if position.over:
        raise errors.GameOver
    if not position.turn.actions_left:
        raise errors.NoActionsLeft
    if position.drafting != (verb == "pick"):
        raise errors.PickFirst if position.drafting else errors.NoDraft
    if verb == "swap" and seat.privilege != SWAP:
        raise errors.PrivilegeNeeded(SWAP)
    if verb in ("buy", "swap") and not seat.steps:
        raise errors.InnClosed
    raise Refusal(f"nothing-to-{verb}")


def _bare(verb: str, choices: Choices) -> str:
    """Read a command with no option given: the only choice there is, or else the menu."""
    _check_possible(verb, choices)
    offers = offered(verb, choices)
    if verb == "pick":
        raise errors.PickFirst
    return offers[0].value if verb == "fulfil" and len(offers) == 1 else verb


def payments(choices: Choices, contracts: str) -> Iterable[MenuOption]:
    sets = choices.offers
    if not contracts.strip() and sets:
        key: str | Action = choices.option(sets[0].action).value
    else:
        key = key_of_typed("fulfil", contracts, choices)
    if not isinstance(key, str):
        return []
    paying = PaymentChoice.read(
        "pay-" + re.sub(r"\.[0-9]+", "", key.partition("-")[2]), choices.seat
    )
    complete = islice(paying.completions(), _MOST_PAYMENTS_SEARCHED)
    return (_payment_option(choices, each) for each in complete)


def typed_payment(choices: Choices, contracts: str, payment: str) -> str:
    if found := matching(payments(choices, contracts), payment):
        return next((o for o in found if folded(o.label) == folded(payment)), found[0]).value
    raise Refusal("not-understood", text=payment)


def as_key(action: Action, choices: Choices) -> str:
    """Name an action that was typed in the record's notation by the key of a button."""
    after, seat = apply(choices.position, action), choices.seat
    if not isinstance(action, Fulfil):
        return key_of(action, seat)
    ways = PaymentChoice.begin(seat, card_numbers(action, seat)).completions()
    for way in islice(ways, _MOST_PAYMENTS_SEARCHED):
        if apply(choices.position, Fulfil(way.paid)).seats[after.turn.seat].tiles == (
            after.seats[after.turn.seat].tiles
        ):
            return way.key
    raise Refusal("unknown-choice")
