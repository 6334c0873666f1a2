"""Applying an action: the one place that decides what is legal."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from engine.model import errors
from engine.model.actions import (
    END_TURN,
    Action,
    Buy,
    Discard,
    EndTurn,
    Fulfil,
    Pick,
    Swap,
    Tax,
    Travel,
)
from engine.model.pieces import HOME, INN, PLACE_AT, STORM, Contract, Market, Tile, first_slot
from engine.model.privileges import BULK_BUY, ON_OFFER, SWAP, price, tax_income
from engine.model.state import Position, Seat, Stock, Turn, build
from engine.payment.payments import pays
from engine.rules.decrees import claim
from engine.rules.end_of_turn import end_turn


def apply(position: Position, action: Action) -> Position:
    """Return the position after the action, or raise a kind of ``IllegalAction``."""
    if position.over:
        raise errors.GameOver
    turn = position.turn
    kind = type(action)
    if kind is EndTurn:
        if turn.actions_left:
            raise errors.ActionsOwed(turn.actions_left) if turn.round else errors.PickFirst()
        return end_turn(position)
    if not turn.actions_left and not (kind is Travel and turn.free_travel):
        raise errors.NoActionsLeft
    if not turn.round and kind is not Pick:
        raise errors.PickFirst
    return _HANDLERS[kind](position, position.seats[turn.seat], action)


def play_turn(position: Position, actions: Iterable[Action]) -> Position:
    """Apply a whole turn as a record writes it, with its end implied."""
    if position.over:
        raise errors.GameOver
    for action in actions:
        position = apply(position, action)
    return position if position.over else apply(position, END_TURN)


def _after(
    position: Position,
    seat: Seat,
    turn: Turn | None = None,
    markets: tuple[Market, ...] | None = None,
    stock: Stock | None = None,
    over: bool = False,
) -> Position:
    """Put the changed seat in the position, and claim decrees. Without `turn`, spend one action."""
    if turn is None:
        number, round_, mover, actions_left, free_travel, bought_at = position.turn
        turn = build(Turn, (number, round_, mover, actions_left - 1, free_travel, bought_at))
    decrees = position.decrees
    if decrees:
        seat, decrees = claim(seat, decrees)
    seats = list(position.seats)
    seats[turn.seat] = seat
    markets, stock = markets or position.markets, stock or position.stock
    return build(Position, (markets, tuple(seats), turn, stock, (), decrees, over))


def _travel(position: Position, seat: Seat, _: Travel) -> Position:
    if seat.steps == HOME:
        raise errors.AlreadyHome
    turn = position.turn._replace(free_travel=False) if position.turn.free_travel else None
    return _after(position, build(Seat, (seat.steps + 1, *seat[1:])), turn)


def _tax(position: Position, seat: Seat, _: Tax) -> Position:
    coins = seat.coins + tax_income(seat.privilege)
    return _after(position, build(Seat, (seat.steps, coins, *seat[2:])))


def _require_distinct(names: Sequence[object]) -> None:
    if not names:
        raise errors.NothingChosen
    if len(set(names)) < len(names):
        raise errors.NamedTwice(str(next(name for name in names if names.count(name) > 1)))


def _trading_place(seat: Seat) -> int:
    if not seat.steps:
        raise errors.InnClosed
    return PLACE_AT[seat.steps]


def _tile_on(market: Sequence[Tile | None], place: int, slot: int) -> Tile:
    index = slot - first_slot(place)
    if not 0 <= index < len(market):
        raise errors.NoSuchSlot(slot)
    tile = market[index]
    if tile is None:
        raise errors.EmptySlot(slot)
    return tile


def _with_market(position: Position, place: int, row: list[Tile | None]) -> tuple[Market, ...]:
    markets = list(position.markets)
    markets[place] = tuple(row)
    return tuple(markets)


def _buy(position: Position, seat: Seat, action: Buy) -> Position:
    place = _trading_place(seat)
    _require_distinct(action.slots)
    if len(action.slots) > 1 and seat.privilege != BULK_BUY:
        raise errors.PrivilegeNeeded(BULK_BUY)
    row = list(position.markets[place])
    tiles = list(seat.tiles)
    cost = 0
    for slot in action.slots:
        tile = _tile_on(row, place, slot)
        if tile == STORM:
            raise errors.StormNotForSale(slot)
        cost += price(tile, slot, seat.privilege)
        tiles.append(tile)
        row[slot - first_slot(place)] = None
    if cost > seat.coins:
        raise errors.NotEnoughCoins(cost, seat.coins)
    number, round_, mover, actions_left, free_travel, bought_at = position.turn
    if place not in bought_at:
        bought_at += (place,)
    tiles.sort()
    return _after(
        position,
        build(Seat, (seat.steps, seat.coins - cost, tuple(tiles), *seat[3:])),
        build(Turn, (number, round_, mover, actions_left - 1, free_travel, bought_at)),
        _with_market(position, place, row),
        over=place == INN and not any(row),
    )


def _swap(position: Position, seat: Seat, action: Swap) -> Position:
    if seat.privilege != SWAP:
        raise errors.PrivilegeNeeded(SWAP)
    place = _trading_place(seat)
    _require_distinct((action.first, action.second))
    row = list(position.markets[place])
    first, second = _tile_on(row, place, action.first), _tile_on(row, place, action.second)
    row[action.first - first_slot(place)], row[action.second - first_slot(place)] = second, first
    return _after(position, seat, markets=_with_market(position, place, row))


def _take_cards(
    seat: Seat, ids: Sequence[str]
) -> tuple[tuple[Contract, ...], tuple[Contract, ...]]:
    """Split the hand into the named cards and the rest."""
    hand = {card.id: card for card in seat.hand}
    try:
        taken = tuple(map(hand.pop, ids))
    except KeyError as missing:
        _require_distinct(ids)  # A card named twice is missing the second time.
        raise errors.CardNotInHand(missing.args[0]) from None
    if not taken:
        raise errors.NothingChosen
    return taken, tuple(hand.values())


def _discard(position: Position, seat: Seat, action: Discard) -> Position:
    taken, hand = _take_cards(seat, action.cards)
    bag, deck, discards, salt, reshuffles = position.stock
    return _after(
        position,
        build(Seat, (*seat[:3], hand, *seat[4:])),
        stock=build(Stock, (bag, deck, discards + taken, salt, reshuffles)),
    )


def _fulfil(position: Position, seat: Seat, action: Fulfil) -> Position:
    taken, hand = _take_cards(seat, [payment.card for payment in action.payments])
    tiles = list(seat.tiles)
    for card, payment in zip(taken, action.payments, strict=True):
        for tile in payment.tiles:
            if tile not in tiles:
                raise errors.TileNotHeld(tile)
            tiles.remove(tile)
        if not pays(card, payment.tiles, seat.privilege):
            raise errors.PaymentShort(card)
    coins = seat.coins + sum(card.coins for card in taken)
    return _after(
        position, Seat(seat.steps, coins, tuple(tiles), hand, seat.fulfilled + taken, *seat[5:])
    )


def _pick(position: Position, seat: Seat, action: Pick) -> Position:
    if not position.drafting:
        raise errors.NoDraft
    offered = position.privileges[:ON_OFFER]
    if action.privilege not in offered:
        raise errors.PrivilegeNotOffered(action.privilege, offered)
    row = tuple(privilege for privilege in position.privileges if privilege != action.privilege)
    return _after(position, seat._replace(privilege=action.privilege))._replace(privileges=row)


_HANDLERS: dict[type, Callable[[Position, Seat, Any], Position]] = {
    Travel: _travel,
    Tax: _tax,
    Buy: _buy,
    Swap: _swap,
    Discard: _discard,
    Fulfil: _fulfil,
    Pick: _pick,
}
