"""What a player can do. ``str(action)`` is the record's notation."""

from dataclasses import dataclass
from typing import Final, NamedTuple, TypeAlias

from engine.model.pieces import Tile


class Payment(NamedTuple):
    card: str
    tiles: tuple[Tile, ...]

    def __str__(self) -> str:
        return f"{self.card}={'+'.join(self.tiles)}"


@dataclass(frozen=True, slots=True)
class Travel:
    def __str__(self) -> str:
        return "travel"


@dataclass(frozen=True, slots=True)
class Tax:
    def __str__(self) -> str:
        return "tax"


@dataclass(frozen=True, slots=True)
class Buy:
    slots: tuple[int, ...]
    """The slots to buy from, named by their printed price."""

    def __str__(self) -> str:
        return " ".join(["buy", *map(str, self.slots)])


@dataclass(frozen=True, slots=True)
class Swap:
    first: int
    second: int

    def __str__(self) -> str:
        return f"swap {self.first} {self.second}"


@dataclass(frozen=True, slots=True)
class Discard:
    cards: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join(["discard", *self.cards])


@dataclass(frozen=True, slots=True)
class Fulfil:
    payments: tuple[Payment, ...]

    def __str__(self) -> str:
        return " ".join(["fulfil", *map(str, self.payments)])


@dataclass(frozen=True, slots=True)
class Pick:
    privilege: str

    def __str__(self) -> str:
        return f"pick {self.privilege}"


@dataclass(frozen=True, slots=True)
class EndTurn:
    """Draw, refill and pass the turn. A record leaves it implied."""

    def __str__(self) -> str:
        return "end"


Action: TypeAlias = Travel | Tax | Buy | Swap | Discard | Fulfil | Pick | EndTurn

TRAVEL: Final = Travel()
TAX: Final = Tax()
END_TURN: Final = EndTurn()
