"""All of a game's chance, derived from one seed by SHA-256 so that anyone can check it."""

import secrets
from collections import Counter
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import Final, NamedTuple

from engine.model.pieces import (
    ACTIONS_PER_TURN,
    BAY,
    GOODS,
    HAND_SIZE,
    ICONS,
    INN_TILES,
    KIND,
    MARKET_SLOTS,
    MAX_PLAYERS,
    MIN_PLAYERS,
    STARTING_COINS,
    STORM,
    STORMS,
    Contract,
    Tile,
)
from engine.model.privileges import PRIVILEGES
from engine.model.state import Position, Seat, Stock, Turn
from engine.rules.decrees import DECREES, decrees_in_play
from engine.rules.head_start import head_starts

SHUFFLE_METHOD: Final = "sha256-1"
"""The name of the derivation below, as exported records give it."""
MODEST_SLOTS: Final = 3 * MARKET_SLOTS
"""Places 1 to 3 start with modest tiles only."""
ALL_SLOTS: Final = BAY * MARKET_SLOTS


class Deal(NamedTuple):
    players: int
    markets: tuple[tuple[Tile, ...], ...]
    """The rows of places 1 to 7."""
    bag: tuple[Tile, ...]
    deck: tuple[Contract, ...]
    """The cards in drawing order, before the hands are dealt."""
    salt: str
    privileges: tuple[str, ...] = ()
    decrees: tuple[str, ...] = ()
    head_start: tuple[int, ...] = ()
    """Each seat's starting amber. It is empty under the printed rules."""

    @property
    def rules(self) -> int:
        """The version of the rules that a reader must know to play this deal."""
        return 2 if self.head_start else 1


def new_seed() -> str:
    return secrets.token_hex(16)


def commitment(seed: str) -> str:
    """Return the hash of the seed, which is shown before the game and checked after it."""
    return _digest(seed)


def is_modest(tile: Tile) -> bool:
    """Tell whether a tile may start on places 1 to 3: a good of 1 or 2 icons, or any single."""
    return ICONS[tile] <= (2 if KIND[tile] in GOODS else 1)


def shuffled(names: Iterable[str], seed: str, label: str) -> list[str]:
    """Order by the hash of ``SEED:LABEL:NAME:COPY``, with equal names' copies counted from 1."""
    keyed = [
        (_digest(f"{seed}:{label}:{name}:{copy}"), name)
        for name, count in Counter(iter(names)).items()  # Counter reads a dict as counts.
        for copy in range(1, count + 1)
    ]
    return [name for _, name in sorted(keyed)]


def make_deal(
    tiles: Sequence[Tile],
    contracts: Sequence[Contract],
    players: int,
    seed: str,
    *,
    privileges: bool = False,
    decrees: bool = False,
    head_start: bool = False,
) -> Deal:
    """Set up a game from a set's tiles (no storms) and cards."""
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise ValueError(f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")
    near = shuffled(filter(is_modest, tiles), seed, "near")[:MODEST_SLOTS]
    rest = shuffled((Counter(tiles) - Counter(near)).elements(), seed, "far")
    laid = near + rest[: ALL_SLOTS - MODEST_SLOTS]
    if len(near) < MODEST_SLOTS or len(laid) < ALL_SLOTS:
        raise ValueError("there are too few tiles to fill the markets")
    bag = shuffled(rest[ALL_SLOTS - MODEST_SLOTS :] + [STORM] * STORMS[players], seed, "bag")
    by_id = {card.id: card for card in contracts}
    return Deal(
        players,
        tuple(tuple(laid[i : i + MARKET_SLOTS]) for i in range(0, ALL_SLOTS, MARKET_SLOTS)),
        tuple(bag),
        tuple(by_id[name] for name in shuffled(by_id, seed, "deck")),
        _digest(f"{seed}:salt")[:32],
        tuple(shuffled(PRIVILEGES, seed, "privileges")) if privileges else (),
        tuple(shuffled(DECREES, seed, "decrees")[: decrees_in_play(players)]) if decrees else (),
        head_starts(players, privileges=privileges) if head_start else (),
    )


def start(deal: Deal) -> Position:
    """Return the position before the first turn."""
    dealt, ambers = deal.players * HAND_SIZE, deal.head_start or (0,) * deal.players
    seats = tuple(
        Seat(0, STARTING_COINS, (), tuple(sorted(deal.deck[i : i + HAND_SIZE])), head_start=amber)
        for i, amber in zip(range(0, dealt, HAND_SIZE), ambers, strict=True)
    )
    turn = Turn(1, 0, deal.players - 1, 1) if deal.privileges else Turn(1, 1, 0, ACTIONS_PER_TURN)
    stock = Stock(deal.bag, deal.deck[dealt:], (), deal.salt)
    markets = (INN_TILES, *deal.markets)
    return Position(markets, seats, turn, stock, deal.privileges, deal.decrees)


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()
