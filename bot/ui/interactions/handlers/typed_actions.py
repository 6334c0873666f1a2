"""Slash commands that take an action: what autocomplete offers, and reading whatever is sent.

Discord lets a user submit any text, and a phone may send a choice's label in place of its value.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal
from bot.ui.interactions.handlers.turn import Reader, perform, sitting_of
from bot.ui.interactions.request import Request
from bot.ui.interactions.respond import Completer
from bot.ui.screens.screen import MENU_LIMIT, MenuOption, Screen
from bot.ui.screens.turn.choices import Choices
from bot.ui.screens.turn.payments import Paying
from engine.formats.notation import NotationError, parse_action
from engine.formats.reading import term
from engine.formats.spelling import folded
from engine.model import errors
from engine.model.actions import Action, Buy, Discard, Fulfil, Pick, Swap
from engine.model.privileges import PRIVILEGES, SWAP
from renderers.text.user_text import shortened

_OFFERED = re.compile(r"([0-9]+\.[0-9]+):([a-z_0-9.-]+)")
_NUMBERS = re.compile(r"[0-9]{1,2}([\s,+]+[0-9]{1,2}){0,6}")
_MOST_PAYMENTS_SEARCHED = 500


def matching(options: Iterable[MenuOption], typed: str) -> list[MenuOption]:
    wanted = folded(typed).split()
    found = (o for o in options if all(word in folded(o.label) for word in wanted))
    return list(islice(found, MENU_LIMIT))


def _spelled(option: MenuOption) -> MenuOption:
    """Autocomplete has no second line."""
    if not option.description:
        return option
    head, arrow, reward = option.label.partition(" → ")
    return option._replace(label=f"{shortened(head, 32)}{arrow}{reward} · {option.description}")


def _payment_option(choices: Choices, paying: Paying) -> MenuOption:
    reward = choices.reward_of(Fulfil(paying.paid))
    return MenuOption(f"{choices.paid(paying.paid)} → {reward}", paying.key)


def _offers(verb: str, choices: Choices) -> list[MenuOption]:
    if verb != "fulfil":
        kinds: dict[str, type[Buy | Swap | Pick | Discard]]
        kinds = {"buy": Buy, "swap": Swap, "pick": Pick, "discard": Discard}
        return [_spelled(choices.option(action)) for action in choices.of(kinds[verb])]
    options = [choices.option(offer.action) for offer in choices.offers]
    for offer in choices.offers:
        if len(offer.cards) == 1:
            others = islice(Paying.begin(choices.seat, offer.cards).completions(), MENU_LIMIT)
            options += [
                choices.option(Fulfil(other.paid))._replace(value=other.key)
                for other in others
                if other.paid != offer.action.payments
            ]
    return [_spelled(option) for option in options]


def _key_of_typed(verb: str, typed: str, choices: Choices) -> str | Action:
    text = typed.strip()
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
    offers = _offers(verb, choices)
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
    if _offers(verb, choices):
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
    """With no option given: the only choice there is, or else the menu."""
    _check_possible(verb, choices)
    offers = _offers(verb, choices)
    if verb == "pick":
        raise errors.PickFirst
    return offers[0].value if verb == "fulfil" and len(offers) == 1 else verb


def _reader(verb: str, typed: str) -> tuple[Reader, str | None]:
    """And the revision that an autocompleted value was offered for."""
    if offered := _OFFERED.fullmatch(typed):
        revision, key = offered.groups()
        if key.partition("-")[0] in (verb, "pay" if verb == "fulfil" else verb):
            return (lambda _: key), revision
    return (lambda choices: _key_of_typed(verb, typed, choices)), None


async def game_meant(request: Request) -> str:
    """In a DM, one that waits for this person or in which they are making a plan."""

    def in_hand(game: Game) -> bool:
        plans = (seat.plan for seat in game.table.seats if seat.user_id == request.user_id)
        return game.waits_for == request.user_id or any(p.opened and not p.armed for p in plans)

    return await request.game_here(prefer=in_hand)


async def simple(request: Request, key: str) -> Screen:
    return await perform(request, await game_meant(request), key)


async def with_option(request: Request, verb: str, typed: str, payment: str = "") -> Screen:
    game_id = await game_meant(request)
    if payment and not _OFFERED.fullmatch(payment):
        return await perform(request, game_id, lambda c: _typed_payment(c, typed, payment))
    return await perform(request, game_id, *_reader(verb, payment or typed))


def _payments(choices: Choices, contracts: str) -> Iterable[MenuOption]:
    sets = choices.offers
    if not contracts.strip() and sets:
        key: str | Action = choices.option(sets[0].action).value
    else:
        key = _reader("fulfil", contracts)[0](choices)
    if not isinstance(key, str):
        return []
    paying = Paying.read("pay-" + re.sub(r"\.[0-9]+", "", key.partition("-")[2]), choices.seat)
    complete = islice(paying.completions(), _MOST_PAYMENTS_SEARCHED)
    return (_payment_option(choices, each) for each in complete)


def _typed_payment(choices: Choices, contracts: str, payment: str) -> str:
    if found := matching(_payments(choices, contracts), payment):
        return next((o for o in found if folded(o.label) == folded(payment)), found[0]).value
    raise Refusal("not-understood", text=payment)


async def _turn_in_hand(request: Request) -> tuple[Choices, str]:
    game = await request.tables.load(await game_meant(request))
    sitting = sitting_of(request, game)
    return sitting.choices, sitting.revision


def _dated(options: Sequence[MenuOption], revision: str) -> list[MenuOption]:
    return [option._replace(value=f"{revision}:{option.value}") for option in options]


def completer(verb: str) -> Completer:
    async def complete(request: Request, typed: str) -> list[MenuOption]:
        choices, revision = await _turn_in_hand(request)
        return _dated(matching(_offers(verb, choices), typed), revision)

    return complete


async def complete_payment(request: Request, typed: str) -> list[MenuOption]:
    choices, revision = await _turn_in_hand(request)
    contracts = str(request.interaction.namespace.contracts or "")
    return _dated(matching(_payments(choices, contracts), typed), revision)
