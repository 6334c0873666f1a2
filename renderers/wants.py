"""How near each contract is to being paid, and where on the road ahead the rest is on sale."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.model.pieces import (
    AMBER,
    AMBER_POINTS,
    GEM,
    GOODS,
    KIND,
    PLACE_AT,
    TILES,
    Contract,
    Tile,
)
from engine.model.privileges import ALL_WILD
from engine.model.state import Seat
from engine.payment.payments import Supply, lack, pays, shortfall, supply_of
from engine.rules.view import SeatView, View
from renderers.offers import offers


class Want(NamedTuple):
    """One thing that a card lacks."""

    kind: str
    """A good, or ``goods`` or ``tiles`` when any will do."""
    missing: int
    places: tuple[int, ...]
    """The places that sell it, or a gem in its stead, nearest first."""


class Wants(NamedTuple):
    """All that a card lacks."""

    missing: int
    """The total. It is less than the parts' sum when a gem or a discount leaves a choice."""
    parts: tuple[Want, ...]

    @property
    def has_choice(self) -> bool:
        return sum(part.missing for part in self.parts) != self.missing


class Need(NamedTuple):
    """One thing that a card asks for, and how much of it is held."""

    kind: str
    held: int
    needed: int


def own_seat(view: View) -> SeatView:
    if view.seat is None:
        raise ValueError("An onlooker has no hand")
    return view.seats[view.seat]


def seat_with_hand(view: View) -> Seat:
    steps, coins, tiles, _, fulfilled, privilege, decrees, score = own_seat(view)
    return Seat(steps, coins, tiles, view.hand, fulfilled, privilege, decrees, score.head_start)


def is_here(view: View, place: int) -> bool:
    """Tell whether the viewer can buy at the place without travelling."""
    seat = own_seat(view)
    return place == seat.place and seat.steps > 0


def ready_together(view: View) -> tuple[Contract, ...]:
    """Return the best set of cards that can be paid at once. Others may be payable in its stead."""
    best = offers(seat_with_hand(view), view.decrees)[:1]
    return tuple(view.hand[number] for offer in best for number in offer.cards)


def net_amber(view: View, card: Contract) -> int:
    """Return the card's amber, less that of any amber tiles that would pay for it now."""
    found, number = offers(seat_with_hand(view), view.decrees), view.hand.index(card)
    together = [offer for offer in found[:1] if number in offer.cards]
    for offer in together or [offer for offer in found if offer.cards == (number,)]:
        (paid,) = (each.tiles for each in offer.action.payments if each.card == card.id)
        return card.amber - sum(AMBER_POINTS[tile] for tile in paid)
    return card.amber


def wants(view: View, card: Contract) -> Wants:
    """Work out what the card lacks, and where on the road ahead that is sold."""
    seat = own_seat(view)
    missing, goods = lack(card, seat.tiles, seat.privilege)
    if not missing:
        return Wants(0, ())
    if card.any_tiles:
        return Wants(missing, (Want("tiles", missing, _on_sale(view, (*GOODS, GEM, AMBER))),))
    if card.any_goods or seat.privilege == ALL_WILD:
        return Wants(missing, (Want("goods", missing, _on_sale(view, (*GOODS, GEM))),))
    parts = [
        Want(good, min(short, missing), _on_sale(view, (good, GEM)))
        for good, short in goods.items()
        # A good that a held double gem already covers would be bought for nothing.
        if lack(card, (*seat.tiles, f"{good}1"), seat.privilege).missing < missing
    ]
    return Wants(missing, tuple(parts))


def _on_sale(view: View, kinds: Collection[str]) -> tuple[int, ...]:
    # The Inn sells nothing at step 0, only on coming home.
    ahead = dict.fromkeys(PLACE_AT[max(own_seat(view).steps, 1) :])
    return tuple(
        place for place in ahead if any(KIND.get(t or "") in kinds for t in view.markets[place])
    )


@lru_cache(maxsize=256)
def completing_tiles(
    hand: tuple[Contract, ...], tiles: tuple[Tile, ...], privilege: str | None
) -> frozenset[Tile]:
    """Return the tiles any one of which would complete a contract for named goods.

    Nearly every tile would complete one for any goods or tiles, so to mark those says nothing.
    """
    lacking = [card for card in hand if any(card.goods) and not pays(card, tiles, privilege)]
    return frozenset(
        tile for tile in TILES if any(pays(card, (*tiles, tile), privilege) for card in lacking)
    )


def progress(card: Contract, tiles: tuple[Tile, ...], privilege: str | None) -> Iterator[Need]:
    """Yield each of the card's needs, with every wild tile counted where it does most good."""
    supply = supply_of(tiles, privilege)
    if card.any_tiles:
        yield Need("tiles", min(supply.tiles, card.any_tiles), card.any_tiles)
    elif card.any_goods:
        yield Need("goods", min(supply.icons, card.any_goods), card.any_goods)
    else:
        while supply.wild and shortfall(card, supply._replace(wild=()), None):
            supply = min(_with_wild_placed(supply), key=lambda each: shortfall(card, each, None))
        for good, held, needed in zip(GOODS, supply.goods, card.goods, strict=True):
            if needed:
                yield Need(good, min(held, needed), needed)


def _with_wild_placed(supply: Supply) -> Iterator[Supply]:
    """Yield the supply with its first wild tile standing for each good in turn."""
    for index in range(len(GOODS)):
        goods = list(supply.goods)
        goods[index] += supply.wild[0]
        yield supply._replace(goods=tuple(goods), wild=supply.wild[1:])
