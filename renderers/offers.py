"""Each set of contracts that can be fulfilled now, and what it would really bring."""

from functools import lru_cache
from typing import NamedTuple

from engine.model.actions import Fulfil
from engine.model.state import Seat
from engine.payment.payments import tile_cost
from engine.rules.decrees import claim
from engine.rules.legal import fulfilments
from engine.rules.scoring import score


class Offer(NamedTuple):
    """A Fulfil that is possible now, with its net gain."""

    action: Fulfil
    cards: tuple[int, ...]
    """The cards' indices in the hand."""
    amber: int
    """The amber gained, less any amber tiles paid, and with any decree that is claimed."""
    coins: int


def offer_of(action: Fulfil, seat: Seat, decrees: tuple[str, ...]) -> Offer:
    ids = [payment.card for payment in action.payments]
    numbers = tuple(number for number, card in enumerate(seat.hand) if card.id in ids)
    cards, tiles = tuple(seat.hand[number] for number in numbers), list(seat.tiles)
    for payment in action.payments:
        for tile in payment.tiles:
            tiles.remove(tile)
    coins = seat.coins + sum(card.coins for card in cards)
    paid = seat._replace(coins=coins, tiles=tuple(tiles), fulfilled=seat.fulfilled + cards)
    after, _ = claim(paid, decrees)
    return Offer(action, numbers, score(after).amber - score(seat).amber, after.coins - seat.coins)


@lru_cache(maxsize=64)
def offers(seat: Seat, decrees: tuple[str, ...]) -> tuple[Offer, ...]:
    """List the offers, best first: the most amber, then the most coins, then the cheapest tiles."""

    def rank(offer: Offer) -> tuple[int, int, int]:
        spent = [tile for payment in offer.action.payments for tile in payment.tiles]
        return -offer.amber, -offer.coins, sum(tile_cost(tile, seat.privilege) for tile in spent)

    actions = fulfilments(seat.hand, seat.tiles, seat.privilege)
    return tuple(sorted((offer_of(action, seat, decrees) for action in actions), key=rank))
