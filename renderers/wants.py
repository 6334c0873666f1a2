"""How near each contract is to being paid, and where on the road ahead the rest is on sale."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.model.pieces import AMBER, GEM, GOODS, KIND, PLACE_AT, TILES, Contract, Tile
from engine.model.privileges import ALL_WILD
from engine.model.state import Seat
from engine.payment.payments import Supply, lack, shortfall, supply_of
from engine.rules.view import SeatView, View
from renderers.offers import offers


class Want(NamedTuple):
    kind: str
    """A good, or ``goods`` or ``tiles`` when any will do."""
    missing: int
    places: tuple[int, ...]
    """Where it, or a gem in its stead, is on sale. Nearest first."""


class Wants(NamedTuple):
    missing: int
    """In all. Less than the parts' sum when a gem or a discount leaves a choice."""
    parts: tuple[Want, ...]

    @property
    def a_choice(self) -> bool:
        return sum(part.missing for part in self.parts) != self.missing


class Need(NamedTuple):
    kind: str
    held: int
    needed: int


def own_seat(view: View) -> SeatView:
    if view.seat is None:
        raise ValueError("An onlooker has no hand")
    return view.seats[view.seat]


def seat_with_hand(view: View) -> Seat:
    steps, coins, tiles, _, fulfilled, privilege, decrees, _ = own_seat(view)
    return Seat(steps, coins, tiles, view.hand, fulfilled, privilege, decrees)


def is_here(view: View, place: int) -> bool:
    """Whether the viewer can buy at the place without travelling."""
    seat = own_seat(view)
    return place == seat.place and seat.steps > 0


def ready_together(view: View) -> tuple[Contract, ...]:
    """The best set that the tiles pay for at once. Other cards may be payable in its stead."""
    best = offers(seat_with_hand(view), view.decrees)[:1]
    return tuple(view.hand[number] for offer in best for number in offer.cards)


def wants(view: View, card: Contract) -> Wants:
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
def helpful_tiles(
    hand: tuple[Contract, ...], tiles: tuple[Tile, ...], privilege: str | None
) -> frozenset[Tile]:
    """Those that would leave some contract lacking less."""
    now = supply_of(tiles, privilege)
    short = [(card, missing) for card in hand if (missing := shortfall(card, now, privilege))]

    def helps(tile: Tile) -> bool:
        then = supply_of((*tiles, tile), privilege)
        return any(shortfall(card, then, privilege) < missing for card, missing in short)

    return frozenset(filter(helps, TILES))


def progress(card: Contract, tiles: tuple[Tile, ...], privilege: str | None) -> Iterator[Need]:
    """Each of the card's needs, with every wild tile counted where it does most good."""
    supply = supply_of(tiles, privilege)
    if card.any_tiles:
        yield Need("tiles", min(supply.tiles, card.any_tiles), card.any_tiles)
    elif card.any_goods:
        yield Need("goods", min(supply.icons, card.any_goods), card.any_goods)
    else:
        while supply.wild and shortfall(card, supply._replace(wild=()), None):
            supply = min(_placings(supply), key=lambda each: shortfall(card, each, None))
        for good, held, needed in zip(GOODS, supply.goods, card.goods, strict=True):
            if needed:
                yield Need(good, min(held, needed), needed)


def _placings(supply: Supply) -> Iterator[Supply]:
    """The supply with its first wild tile standing for each good in turn."""
    for index in range(len(GOODS)):
        goods = [held + supply.wild[0] * (i == index) for i, held in enumerate(supply.goods)]
        yield supply._replace(goods=tuple(goods), wild=supply.wild[1:])
