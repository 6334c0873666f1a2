"""A whole position that fits a view, with the secrets made up."""

from random import Random

from engine.model.state import Position, Seat, Stock
from engine.rules.view import View


def guess_position(view: View, rng: Random) -> Position:
    if view.seat is None or view.seat != view.to_move:
        raise ValueError("a turn can be chosen only from the view of the seat to move")
    bag, cards = list(view.unseen_tiles), list(view.unseen_cards)
    rng.shuffle(bag)
    rng.shuffle(cards)
    seats = []
    for index, seat in enumerate(view.seats):
        hand = view.hand if index == view.seat else [cards.pop() for _ in range(seat.hand_size)]
        open_facts = seat.fulfilled, seat.privilege, seat.decrees
        seats.append(Seat(seat.steps, seat.coins, seat.tiles, tuple(sorted(hand)), *open_facts))
    stock = Stock(tuple(bag), tuple(cards), view.discards, salt="")
    return Position(view.markets, tuple(seats), view.turn, stock, view.privileges, view.decrees)
