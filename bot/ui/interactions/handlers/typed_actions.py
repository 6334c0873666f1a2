"""Slash commands that take an action: what autocomplete offers, and reading whatever is sent.

Discord lets a user submit any text, and a phone may send a choice's label in place of its value.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from bot.tables.model.refusals import Refusal
from bot.tables.operations import turns
from bot.tables.services.preferences import folded
from bot.ui.interactions.handlers.turn import Reader, perform
from bot.ui.interactions.request import Request
from bot.ui.interactions.respond import Completer
from bot.ui.routes.turn import DO, PLAY
from bot.ui.screens.screen import MENU_LIMIT, MenuOption, Screen
from bot.ui.screens.turn.choices import Choices
from bot.ui.screens.turn.keys import Plan, action_of, read_plan
from engine.formats.notation import NotationError, parse_action
from engine.formats.reading import term
from engine.model import errors
from engine.model.actions import Action, Buy, Discard, Pick, Swap
from engine.model.privileges import PRIVILEGES, SWAP
from renderers.text.user_text import shortened

_OFFERED = re.compile(r"([0-9]+\.[0-9]+):([a-z_0-9.-]+)")
_NUMBERS = re.compile(r"[0-9]{1,2}([\s,+]+[0-9]{1,2}){0,6}")
_MOST_PAYMENTS_SEARCHED = 2000


def matching(options: Iterable[MenuOption], typed: str) -> list[MenuOption]:
    wanted = folded(typed).split()
    found = (o for o in options if all(word in folded(o.label) for word in wanted))
    return list(islice(found, MENU_LIMIT))


def _spelled(option: MenuOption) -> MenuOption:
    """Autocomplete has no second line."""
    if not option.description:
        return option
    return option._replace(label=f"{shortened(option.label, 44)} · {option.description}")


def _payment_option(choices: Choices, plan: Plan) -> MenuOption:
    return MenuOption(choices.paid(plan.paid), plan.key)


def _offers(verb: str, choices: Choices) -> list[MenuOption]:
    if verb != "fulfil":
        kinds: dict[str, type[Buy | Swap | Pick | Discard]]
        kinds = {"buy": Buy, "swap": Swap, "pick": Pick, "discard": Discard}
        return [_spelled(choices.option(action)) for action in choices.of(kinds[verb])]
    best = choices.fulfilments()
    options = [choices.option(action) for action in best]
    for action, option in zip(best, list(options), strict=True):
        if len(action.payments) == 1:
            plan = read_plan(option.value.replace("fulfil", "pay"), choices.seat)
            options += [
                MenuOption(option.label, other.key, choices.paid(other.paid))
                for other in islice(plan.completions(), MENU_LIMIT)
                if other.paid != action.payments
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


def _button(key: str) -> Callable[..., str]:
    return lambda game: DO(game.table.id, game.table.revision, key)


async def simple(request: Request, key: str) -> Screen:
    return await perform(request, await request.game_here(_button(key)), key)


async def with_option(request: Request, verb: str, typed: str, payment: str = "") -> Screen:
    game_id = await request.game_for(PLAY)
    if payment and not _OFFERED.fullmatch(payment):
        return await perform(request, game_id, lambda c: _typed_payment(c, typed, payment))
    return await perform(request, game_id, *_reader(verb, payment or typed))


def _payments(choices: Choices, contracts: str) -> Iterable[MenuOption]:
    sets = choices.fulfilments()
    if not contracts.strip() and sets:
        key: str | Action = choices.option(sets[0]).value
    else:
        key = _reader("fulfil", contracts)[0](choices)
    if not isinstance(key, str):
        return []
    action_of(key, choices.seat)
    plan = read_plan("pay-" + re.sub(r"\.[0-9]+", "", key.partition("-")[2]), choices.seat)
    complete = islice(plan.completions(), _MOST_PAYMENTS_SEARCHED)
    return (_payment_option(choices, each) for each in complete)


def _typed_payment(choices: Choices, contracts: str, payment: str) -> str:
    if found := matching(_payments(choices, contracts), payment):
        return next((o for o in found if folded(o.label) == folded(payment)), found[0]).value
    raise Refusal("not-understood", text=payment)


async def _turn_in_hand(request: Request) -> tuple[Choices, str]:
    game = await request.tables.load(await request.game_for(PLAY))
    turns.seat_to_play(game, request.user_id)
    return Choices(request.words, game.draft().position), game.table.revision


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
