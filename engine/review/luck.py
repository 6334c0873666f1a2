"""Luck: how each card and tile that was drawn compares with all that might have come instead.

Nothing is sampled, so no seed matters. A seat's luck is judged from its own view, like its turns.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from engine.model.actions import END_TURN, Action
from engine.model.pieces import Contract, Tile
from engine.model.state import Position
from engine.review.ending import is_near
from engine.review.model import Draw, Luck
from engine.rules.apply import apply
from engine.rules.deal import Deal, start
from engine.rules.events import Refilled, apply_with_events
from engine.rules.view import view_of

if TYPE_CHECKING:
    from engine.computer.searcher import Searcher


class _Spot(NamedTuple):
    place: int
    column: int


def weigh_deal(deal: Deal) -> Draw:
    dealt = start(deal)
    searchers = [_searcher(dealt, seat) for seat in range(deal.players)]
    return Draw(
        tuple(_chance(each, each.position) for each in searchers),
        tuple(_luck(each, dealt.seats[each.seat].hand, ()) for each in searchers),
    )


def weigh_draws(before: Position, actions: Sequence[Action]) -> Luck:
    """Weigh what a turn drew. Near the end that is left out: the evaluator misjudges it there."""
    played = reduce(apply, actions, before)
    if is_near(played.seats):
        return (0.0,) * len(played.seats)
    drawn, events = apply_with_events(played, END_TURN)
    spots = [spot for each in events if isinstance(each, Refilled) for spot in _spots(drawn, each)]
    luck = []
    for seat, (old, new) in enumerate(zip(played.seats, drawn.seats, strict=True)):
        cards = [card for card in new.hand if card not in old.hand]
        luck.append(_luck(_searcher(drawn, seat), cards, spots) if cards or spots else 0.0)
    return tuple(luck)


def _spots(drawn: Position, refill: Refilled) -> Iterator[_Spot]:
    filled = sum(map(bool, drawn.markets[refill.place]))
    return (_Spot(refill.place, column) for column in range(filled - len(refill.tiles), filled))


def _searcher(position: Position, seat: int) -> "Searcher":
    from engine.computer.searcher import Searcher  # Only now is NumPy loaded.

    return Searcher(view_of(position, seat))


def _chance(searcher: "Searcher", position: Position) -> float:
    return searcher.evaluate(position).chance


def _luck(searcher: "Searcher", cards: Sequence[Contract], spots: Sequence[_Spot]) -> float:
    """Sum, over the pieces drawn, how far the chance is above its mean with any piece there."""
    position, seat = searcher.position, searcher.seat
    real, means = _chance(searcher, position), []
    for card in cards:
        others = (_with_card(position, seat, card, other) for other in searcher.unseen_cards)
        means.append(fmean([real, *(_chance(searcher, other) for other in others)]))
    bag = Counter(position.stock.bag)
    for spot in spots:
        chances = [_chance(searcher, _with_tile(position, spot, tile)) for tile in bag]
        means.append(fmean([real, *chances], [1, *bag.values()]))
    return sum((real - mean for mean in means), 0.0)


def _with_card(position: Position, seat: int, card: Contract, other: Contract) -> Position:
    seats = list(position.seats)
    hand = tuple(other if each == card else each for each in seats[seat].hand)
    seats[seat] = seats[seat]._replace(hand=hand)
    return position._replace(seats=tuple(seats))


def _with_tile(position: Position, spot: _Spot, tile: Tile) -> Position:
    markets = [list(row) for row in position.markets]
    markets[spot.place][spot.column] = tile
    return position._replace(markets=tuple(map(tuple, markets)))
