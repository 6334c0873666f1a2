"""Immutable positions."""

from typing import Final, NamedTuple

from engine.model.pieces import HOME, PLACE_AT, Contract, Market, Tile


class Seat(NamedTuple):
    steps: int
    coins: int
    tiles: tuple[Tile, ...]
    """The tiles held, sorted."""
    hand: tuple[Contract, ...]
    """The cards held, sorted by id, so that they say nothing about the order of the deck."""
    fulfilled: tuple[Contract, ...] = ()
    privilege: str | None = None
    decrees: tuple[str, ...] = ()
    head_start: int = 0
    """The amber that the seat began with, under that house rule."""

    @property
    def place(self) -> int:
        return PLACE_AT[self.steps]

    @property
    def home(self) -> bool:
        return self.steps == HOME


class Turn(NamedTuple):
    """The turn in progress."""

    number: int
    """The turn's number, from 1, privilege picks included."""
    round: int
    """The round's number, from 1, or 0 during the privilege draft."""
    seat: int
    actions_left: int
    free_travel: bool = False
    """Whether the next Travel is the free one."""
    bought_at: tuple[int, ...] = ()
    """Places to refill, in the order of the first purchase there."""


class Stock(NamedTuple):
    """The piles. Only the discards are open."""

    bag: tuple[Tile, ...]
    deck: tuple[Contract, ...]
    discards: tuple[Contract, ...]
    salt: str
    reshuffles: int = 0


class Position(NamedTuple):
    """A whole game at one moment, secrets included. Show players a ``View`` instead."""

    markets: tuple[Market, ...]
    """The row of each place: the Inn's, then places 1 to 7."""
    seats: tuple[Seat, ...]
    turn: Turn
    stock: Stock
    privileges: tuple[str, ...] = ()
    """The privileges not yet picked. It is empty outside the draft."""
    decrees: tuple[str, ...] = ()
    """The decrees still unclaimed."""
    over: bool = False

    @property
    def to_move(self) -> int | None:
        return None if self.over else self.turn.seat

    @property
    def drafting(self) -> bool:
        return self.turn.round == 0


build: Final = tuple.__new__
"""``build(Seat, (every, field))`` makes a named tuple quickly, without its usual checks."""
