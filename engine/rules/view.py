"""What one seat, or an onlooker, may see. Built up from open facts, never by hiding secrets."""

from typing import NamedTuple

from engine.model.pieces import HOME, PLACE_AT, Contract, Market, Tile
from engine.model.state import Position, Turn
from engine.rules.scoring import Score, score, winners


class SeatView(NamedTuple):
    steps: int
    coins: int
    tiles: tuple[Tile, ...]
    hand_size: int
    fulfilled: tuple[Contract, ...]
    privilege: str | None
    decrees: tuple[str, ...]
    score: Score

    @property
    def place(self) -> int:
        return PLACE_AT[self.steps]

    @property
    def home(self) -> bool:
        return self.steps == HOME


class View(NamedTuple):
    seat: int | None
    """Whose view it is; ``None`` for an onlooker."""
    hand: tuple[Contract, ...]
    markets: tuple[Market, ...]
    seats: tuple[SeatView, ...]
    turn: Turn
    privileges: tuple[str, ...]
    decrees: tuple[str, ...]
    discards: tuple[Contract, ...]
    deck_size: int
    unseen_tiles: tuple[Tile, ...]
    """What is in the bag, sorted: anyone can count it from the set and the tiles seen."""
    unseen_cards: tuple[Contract, ...]
    """The deck and the other hands together, sorted."""
    over: bool
    winners: tuple[int, ...]

    @property
    def to_move(self) -> int | None:
        return None if self.over else self.turn.seat

    @property
    def drafting(self) -> bool:
        return self.turn.round == 0

    @property
    def bag_size(self) -> int:
        return len(self.unseen_tiles)


def view_of(position: Position, seat: int | None = None) -> View:
    """Return what the seat may see, or with no seat what an onlooker may."""
    stock = position.stock
    others = [card for i, each in enumerate(position.seats) if i != seat for card in each.hand]
    return View(
        seat=seat,
        hand=() if seat is None else position.seats[seat].hand,
        markets=position.markets,
        seats=tuple(
            SeatView(
                each.steps,
                each.coins,
                each.tiles,
                len(each.hand),
                each.fulfilled,
                each.privilege,
                each.decrees,
                score(each),
            )
            for each in position.seats
        ),
        turn=position.turn,
        privileges=position.privileges,
        decrees=position.decrees,
        discards=stock.discards,
        deck_size=len(stock.deck),
        unseen_tiles=tuple(sorted(stock.bag)),
        unseen_cards=tuple(sorted([*stock.deck, *others])),
        over=position.over,
        winners=winners(position),
    )
