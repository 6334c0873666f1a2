"""Short keys for actions, since a payment in the record's notation can outgrow a button's id.

A card is its place in the hand, so a key is good for one revision of one turn only:
``travel``, ``tax``, ``buy-0-2``, ``swap-0-3``, ``pick-bargain``, ``discard-0-2``, ``fulfil-0-2``
(the best payment), and ``pay-0.4-2.0`` (each card, and its number among the ways to pay it).
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.tables.model.refusals import Refusal
from engine.model.actions import TAX, TRAVEL, Action, Buy, Discard, Fulfil, Payment, Pick, Swap
from engine.model.pieces import Contract, Tile
from engine.model.state import Seat
from engine.payment.payments import ways_to_pay
from engine.payment.solver import best_payment

_NUMBERS = re.compile(r"[0-9]{1,2}(-[0-9]{1,2}){0,6}")
_PLAN = re.compile(r"[0-5](\.[0-9]{1,7})?(-[0-5](\.[0-9]{1,7})?){0,5}")
_ways = lru_cache(maxsize=16)(ways_to_pay)


def card_numbers(action: Fulfil | Discard, seat: Seat) -> list[int]:
    ids = action.cards if isinstance(action, Discard) else [paid.card for paid in action.payments]
    return [number for number, card in enumerate(seat.hand) if card.id in ids]


def key_of(action: Action, seat: Seat) -> str:
    """For an action from the list of legal ones."""
    if isinstance(action, Fulfil | Discard):
        verb = "fulfil" if isinstance(action, Fulfil) else "discard"
        return "-".join([verb, *map(str, card_numbers(action, seat))])
    return str(action).replace(" ", "-")


def action_of(key: str, seat: Seat) -> Action:
    """Whether it is legal is still for the rules to say."""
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
            return Discard(tuple(card.id for card in _cards(numbers, seat)))
        case "fulfil", (_, *_):
            return _best(_cards(numbers, seat), seat)
        case "pay", _ if not (plan := read_plan(key, seat)).waiting:
            return Fulfil(plan.paid)
    raise Refusal("unknown-choice")


def _cards(numbers: Sequence[int], seat: Seat) -> list[Contract]:
    if max(numbers) >= len(seat.hand) or len(set(numbers)) < len(numbers):
        raise Refusal("no-such-card", count=len(seat.hand))
    return [seat.hand[number] for number in numbers]


def _best(cards: Sequence[Contract], seat: Seat) -> Fulfil:
    keeping = [card for card in seat.hand if card not in cards]
    payments = best_payment(cards, seat.tiles, seat.privilege, keeping)
    if payments is None:
        raise Refusal("cannot-pay", count=len(cards))
    return Fulfil(payments)


class Plan(NamedTuple):
    """A payment that is being chosen, card by card."""

    seat: Seat
    chosen: tuple[str, ...]
    paid: tuple[Payment, ...]
    waiting: tuple[int, ...]
    tiles: tuple[Tile, ...]

    @property
    def key(self) -> str:
        return "-".join(["pay", *self.chosen, *map(str, self.waiting)])

    @property
    def card(self) -> Contract:
        return self.seat.hand[self.waiting[0]]

    @property
    def ways(self) -> list[tuple[Tile, ...]]:
        return _ways(self.card, self.tiles, self.seat.privilege)

    def taking(self, way: int) -> "Plan":
        left = list(self.tiles)
        for tile in self.ways[way]:
            left.remove(tile)
        chosen = (*self.chosen, f"{self.waiting[0]}.{way}")
        paid = (*self.paid, Payment(self.card.id, self.ways[way]))
        return Plan(self.seat, chosen, paid, self.waiting[1:], tuple(left))

    def steps(self, first_way: int = 0) -> Iterator[tuple[int, "Plan"]]:
        """Each way to pay the next card that leaves the others payable, best first."""
        others = [self.seat.hand[number] for number in self.waiting[1:]]
        for way in range(first_way, len(self.ways)):
            after = self.taking(way)
            if not others or best_payment(others, after.tiles, self.seat.privilege) is not None:
                yield way, after

    def completions(self) -> Iterator["Plan"]:
        if not self.waiting:
            yield self
            return
        for _, after in self.steps():
            yield from after.completions()


def read_plan(key: str, seat: Seat) -> Plan:
    text = key.removeprefix("pay-")
    if not _PLAN.fullmatch(text):
        raise Refusal("unknown-choice")
    parts = [part.partition(".") for part in text.split("-")]
    numbers = tuple(int(number) for number, _, _ in parts)
    _best(_cards(numbers, seat), seat)
    plan = Plan(seat, (), (), numbers, seat.tiles)
    for _, _, way in parts:
        if not way:
            break
        if int(way) >= len(plan.ways):
            raise Refusal("unknown-choice")
        plan = plan.taking(int(way))
    return plan
