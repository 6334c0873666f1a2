"""A payment that a player chooses card by card.

Its key is ``pay-0.4-2``: each card's place in the hand and, once chosen, its way's number.
"""

import re
from collections.abc import Iterator, Sequence
from copy import copy
from functools import lru_cache
from itertools import islice, tee
from typing import Final, NamedTuple

from bot.tables.model.refusals import Refusal
from engine.model.actions import Fulfil, Payment
from engine.model.pieces import Contract, Tile
from engine.model.state import Seat
from engine.payment.solver import best_payment
from engine.payment.ways import Way, ways_to_pay

MOST_WAYS: Final = 5000
"""Two hundred pages for one card. Any payment beyond them can be typed in the record's notation."""
_KEY = re.compile(r"[0-5](\.[0-9]{1,7})?(-[0-5](\.[0-9]{1,7})?){0,5}")


@lru_cache(maxsize=16)
def _remembered(card: Contract, tiles: tuple[Tile, ...], privilege: str | None) -> Iterator[Way]:
    """Cache a card's ways to pay. Each copy of a tee starts afresh, and shares what is found."""
    return tee(islice(ways_to_pay(card, tiles, privilege), MOST_WAYS), 1)[0]


def cards_at(numbers: Sequence[int], seat: Seat) -> list[Contract]:
    if max(numbers) >= len(seat.hand) or len(set(numbers)) < len(numbers):
        raise Refusal("no-such-card", count=len(seat.hand))
    return [seat.hand[number] for number in numbers]


def best_for(numbers: Sequence[int], seat: Seat) -> Fulfil:
    cards = cards_at(numbers, seat)
    keeping = [card for card in seat.hand if card not in cards]
    payments = best_payment(cards, seat.tiles, seat.privilege, keeping)
    if payments is None:
        raise Refusal("cannot-pay", count=len(cards))
    return Fulfil(payments)


class PaymentChoice(NamedTuple):
    seat: Seat
    chosen: tuple[str, ...]
    paid: tuple[Payment, ...]
    waiting: tuple[int, ...]
    tiles: tuple[Tile, ...]

    @classmethod
    def begin(cls, seat: Seat, numbers: Sequence[int]) -> "PaymentChoice":
        return cls(seat, (), (), tuple(numbers), seat.tiles)

    @classmethod
    def read(cls, key: str, seat: Seat) -> "PaymentChoice":
        text = key.removeprefix("pay-")
        if not _KEY.fullmatch(text):
            raise Refusal("unknown-choice")
        parts = [part.partition(".") for part in text.split("-")]
        paying = cls.begin(seat, [int(number) for number, _, _ in parts])
        best_for(paying.waiting, seat)
        for _, _, way in parts:
            if not way:
                break
            if (found := next(paying._ways(int(way)), None)) is None:
                raise Refusal("unknown-choice")
            paying = paying._taking(*found)
        return paying

    @property
    def key(self) -> str:
        return "-".join(["pay", *self.chosen, *map(str, self.waiting)])

    def _ways(self, first: int) -> Iterator[tuple[int, Way]]:
        ways = _remembered(self.seat.hand[self.waiting[0]], self.tiles, self.seat.privilege)
        return islice(enumerate(copy(ways)), first, None)

    def _taking(self, number: int, way: Way) -> "PaymentChoice":
        left = list(self.tiles)
        for tile in way:
            left.remove(tile)
        chosen = (*self.chosen, f"{self.waiting[0]}.{number}")
        paid = (*self.paid, Payment(self.seat.hand[self.waiting[0]].id, way))
        return PaymentChoice(self.seat, chosen, paid, self.waiting[1:], tuple(left))

    def steps(self, first_way: int = 0) -> Iterator[tuple[int, "PaymentChoice"]]:
        """Each way to pay the next card that leaves the others payable, best first."""
        for number, way in self._ways(first_way):
            after = self._taking(number, way)
            if after.at_best() is not None:
                yield number, after

    def at_best(self) -> Fulfil | None:
        """What has been chosen, with the best payment for the rest."""
        others = [self.seat.hand[number] for number in self.waiting]
        rest = best_payment(others, self.tiles, self.seat.privilege) if others else ()
        return None if rest is None else Fulfil(self.paid + rest)

    def at_next_choice(self) -> "PaymentChoice":
        """Pay for each next card that can be paid in only one way."""
        paying = self
        while paying.waiting and len(steps := list(islice(paying.steps(), 2))) == 1:
            paying = steps[0][1]
        return paying

    def completions(self) -> Iterator["PaymentChoice"]:
        if not self.waiting:
            yield self
            return
        for _, after in self.steps():
            yield from after.completions()
