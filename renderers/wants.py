"""What a contract still lacks, and where on the road ahead that is on sale."""

from collections.abc import Collection
from typing import NamedTuple

from engine.model.pieces import AMBER, GEM, GOODS, KIND, PLACE_AT, Contract
from engine.model.privileges import ALL_WILD
from engine.payment.payments import lack
from engine.rules.view import SeatView, View


class Want(NamedTuple):
    kind: str
    """A good, or ``goods`` or ``tiles`` when any will do."""
    missing: int
    places: tuple[int, ...]
    """Where it is on sale, nearest first."""


class Wants(NamedTuple):
    missing: int
    """In all. Less than the parts' sum when a gem or a discount leaves a choice."""
    parts: tuple[Want, ...]

    @property
    def a_choice(self) -> bool:
        return sum(part.missing for part in self.parts) != self.missing


def own_seat(view: View) -> SeatView:
    if view.seat is None:
        raise ValueError("An onlooker has no hand")
    return view.seats[view.seat]


def is_here(view: View, place: int) -> bool:
    """Whether the viewer can buy at the place without travelling."""
    seat = own_seat(view)
    return place == seat.place and seat.steps > 0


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
        Want(good, min(short, missing), _on_sale(view, (good,)))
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
