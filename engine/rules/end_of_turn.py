"""The end of a turn: draw, slide, refill, and pass it on."""

from hashlib import sha256

from engine.model.pieces import ACTIONS_PER_TURN, INN, Market
from engine.model.privileges import FREE_TRAVEL, hand_size
from engine.model.state import Position, Seat, Stock, Turn, build


def end_turn(position: Position) -> Position:
    markets, before, turn, stock, _, decrees, _ = position
    number, round_, mover, _, _, bought_at = turn
    if not round_:
        return _end_pick(position)
    seats = list(before)
    seats[mover], stock = _draw_up(seats[mover], stock)
    if bought_at:
        rows = list(markets)
        for place in bought_at:
            rows[place], stock = _refill(rows[place], place, stock)
        markets = tuple(rows)
    seat = (mover + 1) % len(seats)
    free_travel = seats[seat].privilege == FREE_TRAVEL
    if seat == 0:
        round_ += 1
    turn = build(Turn, (number + 1, round_, seat, ACTIONS_PER_TURN, free_travel, ()))
    return build(Position, (markets, tuple(seats), turn, stock, (), decrees, False))


def _end_pick(position: Position) -> Position:
    turn = position.turn
    if turn.seat:
        return position._replace(turn=Turn(turn.number + 1, 0, turn.seat - 1, 1))
    seats = list(position.seats)
    stock = position.stock
    for index, seat in enumerate(seats):
        seats[index], stock = _draw_up(seat, stock)
    first = Turn(turn.number + 1, 1, 0, ACTIONS_PER_TURN, seats[0].privilege == FREE_TRAVEL)
    return position._replace(seats=tuple(seats), turn=first, stock=stock, privileges=())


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
    row = tuple(filter(None, market))
    if place != INN:
        gaps = len(market) - len(row)
        bag, deck, discards, salt, reshuffles = stock
        row += bag[:gaps]
        stock = build(Stock, (bag[gaps:], deck, discards, salt, reshuffles))
    return row + (None,) * (len(market) - len(row)), stock
