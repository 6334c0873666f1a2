"""Slash commands that take an action: what autocomplete offers, and reading whatever is sent.

Discord lets a user submit any text, and a phone may send a choice's label in place of its value.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal
from bot.ui.interactions.choices import matching
from bot.ui.interactions.handlers.turns.playing import Reader, context_of, perform
from bot.ui.interactions.request import Request
from bot.ui.interactions.respond import Completer
from bot.ui.interactions.slash import slash
from bot.ui.screens.screen import MENU_LIMIT, MenuOption, Screen
from bot.ui.screens.turns.choices import Choices
from bot.ui.screens.turns.payments import PaymentChoice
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


def _spelled(option: MenuOption) -> MenuOption:
    """Fold an option's description into its label, since autocomplete has no second line."""
    if not option.description:
        return option
    head, arrow, reward = option.label.partition(" → ")
    return option._replace(label=f"{shortened(head, 32)}{arrow}{reward} · {option.description}")


def _payment_option(choices: Choices, paying: PaymentChoice) -> MenuOption:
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
            others = islice(
                PaymentChoice.begin(choices.seat, offer.cards).completions(), MENU_LIMIT
            )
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
    """Read a command with no option given: the only choice there is, or else the menu."""
    _check_possible(verb, choices)
    offers = _offers(verb, choices)
    if verb == "pick":
        raise errors.PickFirst
    return offers[0].value if verb == "fulfil" and len(offers) == 1 else verb


def _reader(verb: str, typed: str) -> tuple[Reader, str | None]:
    """Return a reader of the typed text, and the revision that an autocompleted value was for."""
    if offered := _OFFERED.fullmatch(typed):
        revision, key = offered.groups()
        if key.partition("-")[0] in (verb, "pay" if verb == "fulfil" else verb):
            return (lambda _: key), revision
    return (lambda choices: _key_of_typed(verb, typed, choices)), None


async def _game_meant(request: Request) -> str:
    """Find the game for a typed action. In a DM, one that waits for this person or their plan."""

    def in_hand(game: Game) -> bool:
        plans = (seat.plan for seat in game.table.seats if seat.user_id == request.user_id)
        return game.waits_for == request.user_id or any(p.opened and not p.armed for p in plans)

    return await request.game_here(prefer=in_hand)


def _payments(choices: Choices, contracts: str) -> Iterable[MenuOption]:
    sets = choices.offers
    if not contracts.strip() and sets:
        key: str | Action = choices.option(sets[0].action).value
    else:
        key = _reader("fulfil", contracts)[0](choices)
    if not isinstance(key, str):
        return []
    paying = PaymentChoice.read(
        "pay-" + re.sub(r"\.[0-9]+", "", key.partition("-")[2]), choices.seat
    )
    complete = islice(paying.completions(), _MOST_PAYMENTS_SEARCHED)
    return (_payment_option(choices, each) for each in complete)


def _typed_payment(choices: Choices, contracts: str, payment: str) -> str:
    if found := matching(_payments(choices, contracts), payment):
        return next((o for o in found if folded(o.label) == folded(payment)), found[0]).value
    raise Refusal("not-understood", text=payment)


async def _current_choices(request: Request) -> tuple[Choices, str]:
    game = await request.tables.load(await _game_meant(request))
    context = context_of(request, game)
    return context.choices, context.revision


def _dated(options: Sequence[MenuOption], revision: str) -> list[MenuOption]:
    return [option._replace(value=f"{revision}:{option.value}") for option in options]


def _completer(verb: str) -> Completer:
    async def complete(request: Request, typed: str) -> list[MenuOption]:
        choices, revision = await _current_choices(request)
        return _dated(matching(_offers(verb, choices), typed), revision)

    return complete


async def _complete_payment(request: Request, typed: str) -> list[MenuOption]:
    choices, revision = await _current_choices(request)
    contracts = str(request.interaction.namespace.contracts or "")
    return _dated(matching(_payments(choices, contracts), typed), revision)


def _declare_without_options(key: str) -> None:
    @slash(key, _game_meant)
    async def command(request: Request, game_id: str) -> Screen:
        return await perform(request, game_id, key)


for _key in ("travel", "tax", "undo", "end"):
    _declare_without_options(_key)


@slash("buy", _game_meant, tile=_completer("buy"))
async def buy(request: Request, game_id: str, *, tile: str) -> Screen:
    return await perform(request, game_id, *_reader("buy", tile))


@slash("fulfil", _game_meant, contracts=_completer("fulfil"), payment=_complete_payment)
async def fulfil(
    request: Request, game_id: str, *, contracts: str = "", payment: str = ""
) -> Screen:
    if payment and not _OFFERED.fullmatch(payment):
        return await perform(request, game_id, lambda c: _typed_payment(c, contracts, payment))
    return await perform(request, game_id, *_reader("fulfil", payment or contracts))


@slash("discard", _game_meant, contracts=_completer("discard"))
async def discard(request: Request, game_id: str, *, contracts: str = "") -> Screen:
    return await perform(request, game_id, *_reader("discard", contracts))


@slash("swap", _game_meant, tiles=_completer("swap"))
async def swap(request: Request, game_id: str, *, tiles: str = "") -> Screen:
    return await perform(request, game_id, *_reader("swap", tiles))


@slash("pick", _game_meant, privilege=_completer("pick"))
async def pick(request: Request, game_id: str, *, privilege: str = "") -> Screen:
    return await perform(request, game_id, *_reader("pick", privilege))
