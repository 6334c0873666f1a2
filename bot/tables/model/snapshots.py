"""A position as JSON: the cache that spares a long game from being replayed whole."""

import json
from collections.abc import Iterable
from hashlib import sha256

from engine.model.pieces import Contract
from engine.model.state import Position, Seat, Stock, Turn
from engine.rules.deal import Deal


def _ids(cards: Iterable[Contract]) -> list[str]:
    return [card.id for card in cards]


def write_snapshot(position: Position) -> str:
    stock = position.stock
    seats = [
        (s.steps, s.coins, s.tiles, _ids(s.hand), _ids(s.fulfilled), s.privilege, s.decrees)
        for s in position.seats
    ]
    piles = (len(stock.bag), _ids(stock.deck), _ids(stock.discards), stock.reshuffles)
    parts = (
        position.markets,
        seats,
        position.turn[:5],
        piles,
        position.privileges,
        position.decrees,
    )
    text = json.dumps(parts, separators=(",", ":"))
    return f"{text}#{_seal(text, stock.salt)}"


def _seal(text: str, salt: str) -> str:
    """Return a checksum, which shows damage that still parses and another game's snapshot."""
    return sha256(f"{salt}{text}".encode()).hexdigest()[:16]


def read_snapshot(sealed: str, deal: Deal) -> Position:
    """Parse a snapshot. Damage raises ``ValueError``, ``TypeError`` or ``LookupError``."""
    text, _, seal = sealed.rpartition("#")
    if seal != _seal(text, deal.salt):
        raise ValueError("the snapshot is damaged")
    by_id = {card.id: card for card in deal.deck}

    def cards(ids: list[str]) -> tuple[Contract, ...]:
        return tuple(by_id[name] for name in ids)

    markets, seats, turn, (bag, deck, discards, reshuffles), privileges, decrees = json.loads(text)
    return Position(
        tuple(map(tuple, markets)),
        tuple(
            Seat(steps, coins, tuple(tiles), cards(hand), cards(done), power, tuple(claims), amber)
            for (steps, coins, tiles, hand, done, power, claims), amber in zip(
                seats, deal.head_start or [0] * deal.players, strict=True
            )
        ),
        Turn(*turn),
        Stock(deal.bag[len(deal.bag) - bag :], cards(deck), cards(discards), deal.salt, reshuffles),
        tuple(privileges),
        tuple(decrees),
    )
