"""What the explainer answers with."""

from typing import NamedTuple

from engine.model.pieces import Contract, Tile


class Clause(NamedTuple):
    """One statement, with all that its message quotes."""

    kind: str
    """The message's name in the catalogue."""
    numbers: tuple[float, ...] = ()
    """Where a quantity is compared: after the better turn, and then after the other."""
    cards: tuple[Contract, ...] = ()
    tiles: tuple[Tile, ...] = ()
    other_tiles: tuple[Tile, ...] = ()
    names: tuple[str, ...] = ()
    """Decrees or privileges."""


class Reason(NamedTuple):
    move: Clause
    """What the better turn does and the other does not."""
    payoff: Clause | None = None
    """What comes of that when the game is played on, unless the move says it all."""
    instead: Clause | None = None
    """What the other turn does in its place."""
