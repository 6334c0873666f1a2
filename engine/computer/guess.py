"""A whole position that fits a view, with the secrets made up."""

from random import Random

from engine.model.state import Position, Seat, Stock
from engine.rules.view import View


def require_mover(view: View) -> int:
    if view.seat is None or view.seat != view.to_move:
        raise ValueError("a turn can be chosen only from the view of the seat to move")
    return view.seat


def guess_position(view: View, rng: Random | None = None) -> Position:
    """Fill in the view's secrets at random, or without `rng` in sorted order.

    Sorted order serves for everything but drawing.
    """
    bag, cards = list(view.unseen_tiles), list(view.unseen_cards)
    if rng:
        rng.shuffle(bag)
        rng.shuffle(cards)
    seats = []
    for index, seat in enumerate(view.seats):
        hand = view.hand if index == view.seat else [cards.pop() for _ in range(seat.hand_size)]
        open_facts = seat.fulfilled, seat.privilege, seat.decrees, seat.score.head_start
        seats.append(Seat(seat.steps, seat.coins, seat.tiles, tuple(sorted(hand)), *open_facts))
    stock = Stock(tuple(bag), tuple(cards), view.discards, salt="")
    variants = view.privileges, view.decrees
    return Position(view.markets, tuple(seats), view.turn, stock, *variants, view.over)
