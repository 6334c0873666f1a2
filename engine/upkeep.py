"""The end of a turn: draw, slide, refill, and pass it on."""

from hashlib import sha256

from engine.pieces import ACTIONS_PER_TURN, INN, Market
from engine.privileges import FREE_TRAVEL, hand_size
from engine.state import Position, Seat, Stock, Turn, build


def end_turn(position: Position) -> Position:
    turn = position.turn
    if not turn.round:
        return _end_pick(position)
    seats = list(position.seats)
    seats[turn.seat], stock = _draw_up(seats[turn.seat], position.stock)
    markets = position.markets
    for place in turn.bought_at:
        market, stock = _refill(markets[place], place, stock)
        markets = (*markets[:place], market, *markets[place + 1 :])
    seat = (turn.seat + 1) % len(seats)
    free_travel = seats[seat].privilege == FREE_TRAVEL
    number, round_ = turn.number + 1, turn.round + (not seat)
    next_turn = build(Turn, (number, round_, seat, ACTIONS_PER_TURN, free_travel, ()))
    return build(Position, (markets, tuple(seats), next_turn, stock, (), position.decrees, False))


def _end_pick(position: Position) -> Position:
    turn = position.turn
    if turn.seat:
        return position._replace(turn=Turn(turn.number + 1, 0, turn.seat - 1, 1))
    seats = list(position.seats)
    stock = position.stock
    for index, seat in enumerate(seats):
        seats[index], stock = _draw_up(seat, stock)
    first = Turn(turn.number + 1, 1, 0, ACTIONS_PER_TURN, seats[0].privilege == FREE_TRAVEL)
    return Position(position.markets, tuple(seats), first, stock, (), position.decrees)


def _draw_up(seat: Seat, stock: Stock) -> tuple[Seat, Stock]:
    wanted = hand_size(seat.privilege) - len(seat.hand)
    if wanted <= 0:
        return seat, stock
    bag, deck, discards, salt, reshuffles = stock
    if len(deck) < wanted and discards:
        reshuffles += 1
        prefix = f"{salt}:{reshuffles}:"
        deck += tuple(sorted(discards, key=lambda c: sha256((prefix + c.id).encode()).digest()))
        discards = ()
    hand = tuple(sorted(seat.hand + deck[:wanted]))
    return (
        build(Seat, (*seat[:3], hand, *seat[4:])),
        build(Stock, (bag, deck[wanted:], discards, salt, reshuffles)),
    )


def _refill(market: Market, place: int, stock: Stock) -> tuple[Market, Stock]:
    row = [tile for tile in market if tile]
    if place != INN:
        gaps = len(market) - len(row)
        row += stock.bag[:gaps]
        stock = Stock(stock.bag[gaps:], *stock[1:])
    return (*row, *[None] * (len(market) - len(row))), stock
