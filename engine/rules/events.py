"""What happened, as facts for narration. Every event is public once its turn has ended."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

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
from engine.model.pieces import INN, PLACE_AT, Contract, Tile, first_slot
from engine.model.privileges import price, tax_income
from engine.model.state import Position
from engine.rules.apply import apply
from engine.rules.scoring import winners


# No slots: they make pickling, for the workers that draw, several times as slow.
@dataclass(frozen=True)
class Travelled:
    seat: int
    steps: int
    """Steps made in all, this one included."""
    free: bool

    @property
    def place(self) -> int:
        return PLACE_AT[self.steps]


@dataclass(frozen=True)
class Taxed:
    seat: int
    coins: int


@dataclass(frozen=True)
class Bought:
    seat: int
    place: int
    slot: int
    tile: Tile
    price: int


@dataclass(frozen=True)
class Swapped:
    seat: int
    place: int
    slots: tuple[int, int]
    tiles: tuple[Tile, Tile]
    """What lay on the two slots before."""


@dataclass(frozen=True)
class Discarded:
    seat: int
    cards: tuple[Contract, ...]


@dataclass(frozen=True)
class Fulfilled:
    seat: int
    card: Contract
    tiles: tuple[Tile, ...]


@dataclass(frozen=True)
class Picked:
    seat: int
    privilege: str


@dataclass(frozen=True)
class DecreeClaimed:
    seat: int
    decree: str


@dataclass(frozen=True)
class Drew:
    seat: int
    count: int


@dataclass(frozen=True)
class Reshuffled:
    """The discards became the deck."""


@dataclass(frozen=True)
class Refilled:
    """A row slid. `tiles` came from the bag, and are now the row's dearest."""

    place: int
    tiles: tuple[Tile, ...]


@dataclass(frozen=True)
class GameEnded:
    winners: tuple[int, ...]


Event: TypeAlias = (
    Travelled
    | Taxed
    | Bought
    | Swapped
    | Discarded
    | Fulfilled
    | Picked
    | DecreeClaimed
    | Drew
    | Reshuffled
    | Refilled
    | GameEnded
)


class PlayedTurn(NamedTuple):
    number: int
    round: int
    seat: int
    events: tuple[Event, ...]


def apply_with_events(position: Position, action: Action) -> tuple[Position, tuple[Event, ...]]:
    """Apply an action, and also return its events."""
    after = apply(position, action)
    seat = position.turn.seat
    events = list(_direct_events(position, action, after))
    claimed = after.seats[seat].decrees[len(position.seats[seat].decrees) :]
    events += [DecreeClaimed(seat, decree) for decree in claimed]
    if after.over:
        events.append(GameEnded(winners(after)))
    return after, tuple(events)


def apply_all_with_events(
    position: Position, actions: Iterable[Action]
) -> tuple[Position, tuple[Event, ...]]:
    """Apply several actions, which need not end the turn, and also return their events."""
    events: tuple[Event, ...] = ()
    for action in actions:
        position, more = apply_with_events(position, action)
        events += more
    return position, events


def play_turn_with_events(
    position: Position, actions: Iterable[Action]
) -> tuple[Position, PlayedTurn]:
    """Play a whole turn, and also return its events."""
    if position.over:
        raise errors.GameOver
    turn = position.turn
    position, events = apply_all_with_events(position, actions)
    if not position.over:
        position, more = apply_with_events(position, END_TURN)
        events += more
    return position, PlayedTurn(turn.number, turn.round, turn.seat, events)


def _direct_events(before: Position, action: Action, after: Position) -> Iterator[Event]:
    seat = before.turn.seat
    merchant = before.seats[seat]
    place = merchant.place
    match action:
        case Travel():
            yield Travelled(seat, merchant.steps + 1, before.turn.free_travel)
        case Tax():
            yield Taxed(seat, tax_income(merchant.privilege))
        case Buy(slots):
            row = _tiles_by_slot(before, place)
            for slot in slots:
                yield Bought(
                    seat, place, slot, row[slot], price(row[slot], slot, merchant.privilege)
                )
        case Swap(first, second):
            row = _tiles_by_slot(before, place)
            yield Swapped(seat, place, (first, second), (row[first], row[second]))
        case Discard(cards):
            hand = {card.id: card for card in merchant.hand}
            yield Discarded(seat, tuple(hand[card] for card in cards))
        case Fulfil(payments):
            hand = {card.id: card for card in merchant.hand}
            yield from (Fulfilled(seat, hand[card], tiles) for card, tiles in payments)
        case Pick(privilege):
            yield Picked(seat, privilege)
        case EndTurn():
            yield from _upkeep_events(before, after)


def _tiles_by_slot(position: Position, place: int) -> dict[int, Tile]:
    slots = enumerate(position.markets[place], first_slot(place))
    return {slot: tile for slot, tile in slots if tile}


def _upkeep_events(before: Position, after: Position) -> Iterator[Event]:
    if after.stock.reshuffles > before.stock.reshuffles:
        yield Reshuffled()
    for seat, (old, new) in enumerate(zip(before.seats, after.seats, strict=True)):
        if len(new.hand) > len(old.hand):
            yield Drew(seat, len(new.hand) - len(old.hand))
    for place in before.turn.bought_at:
        kept = sum(1 for tile in before.markets[place] if tile)
        fresh = () if place == INN else after.markets[place][kept:]
        yield Refilled(place, tuple(tile for tile in fresh if tile))
