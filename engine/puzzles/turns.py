"""Every legal turn of a position, one for each position that it can lead to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import TypeAlias

from engine.computer.effects import outcome
from engine.model.actions import END_TURN, Action, Fulfil, Payment
from engine.model.pieces import Contract, Tile
from engine.model.state import Position
from engine.payment.ways import ways_to_pay
from engine.rules.apply import apply
from engine.rules.legal import legal_actions

WholeTurn: TypeAlias = tuple[Action, ...]


def after(position: Position, turn: Sequence[Action]) -> Position:
    """Play a turn's actions, stopping before anything is drawn."""
    return reduce(apply, turn, position)


def distinct_turns(position: Position) -> Iterator[WholeTurn]:
    """Yield one turn for each outcome, with every payment from which no tile could be left out."""
    seen = set()
    for turn, reached in _whole_turns(position, ()):
        if (key := outcome(reached)) not in seen:
            seen.add(key)
            yield turn


def _whole_turns(position: Position, done: WholeTurn) -> Iterator[tuple[WholeTurn, Position]]:
    for listed in legal_actions(position) or [END_TURN]:
        if listed is END_TURN:
            yield done, position
            continue
        for action in _paid_in_every_way(position, listed):
            yield from _whole_turns(apply(position, action), (*done, action))


def _paid_in_every_way(position: Position, action: Action) -> Iterator[Action]:
    yield action
    if isinstance(action, Fulfil):
        seat = position.seats[position.turn.seat]
        hand = {card.id: card for card in seat.hand}
        cards = [hand[payment.card] for payment in action.payments]
        yield from map(Fulfil, _payments(cards, seat.tiles, seat.privilege))


def _payments(
    cards: Sequence[Contract], tiles: Sequence[Tile], privilege: str | None
) -> Iterator[tuple[Payment, ...]]:
    if not cards:
        yield ()
        return
    for way in ways_to_pay(cards[0], tiles, privilege):
        left = tuple((Counter(tiles) - Counter(way)).elements())
        for rest in _payments(cards[1:], left, privilege):
            yield Payment(cards[0].id, way), *rest
