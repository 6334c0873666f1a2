"""One error for each kind of refusal. Fields carry the facts; ``str()`` is for logs and tools."""

from dataclasses import dataclass, fields
from typing import ClassVar

from engine.model.pieces import Contract, Tile


@dataclass(eq=False)
class IllegalAction(Exception):
    """The rules do not allow this action in this position."""

    reason: ClassVar[str] = "the action is not allowed"

    def __str__(self) -> str:
        return self.reason.format(**vars(self))

    def __reduce__(self) -> tuple[type["IllegalAction"], tuple[object, ...]]:
        # Exceptions pickle by `args`, which a dataclass leaves empty when given keywords.
        return type(self), tuple(getattr(self, field.name) for field in fields(self))


class GameOver(IllegalAction):
    reason = "the game is over"


class NoActionsLeft(IllegalAction):
    reason = "the turn has no actions left"


@dataclass(eq=False)
class ActionsOwed(IllegalAction):
    count: int
    reason = "the turn cannot end with {count} of its actions unused"


class PickFirst(IllegalAction):
    reason = "a privilege must be picked first"


class NoDraft(IllegalAction):
    reason = "no privilege draft is under way"


@dataclass(eq=False)
class PrivilegeNotOffered(IllegalAction):
    privilege: str
    offered: tuple[str, ...]
    reason = "{privilege} is not one of the three leftmost privileges"


@dataclass(eq=False)
class PrivilegeNeeded(IllegalAction):
    privilege: str
    reason = "that takes the {privilege} privilege"


class AlreadyHome(IllegalAction):
    reason = "a merchant who is home travels no more"


class InnClosed(IllegalAction):
    reason = "the Inn trades only with those who have come home"


@dataclass(eq=False)
class NoSuchSlot(IllegalAction):
    slot: int
    reason = "there is no slot {slot} here"


@dataclass(eq=False)
class EmptySlot(IllegalAction):
    slot: int
    reason = "slot {slot} is empty"


@dataclass(eq=False)
class StormNotForSale(IllegalAction):
    slot: int
    reason = "slot {slot} holds a storm, which cannot be bought"


@dataclass(eq=False)
class NotEnoughCoins(IllegalAction):
    cost: int
    coins: int
    reason = "that costs {cost} and the merchant has {coins}"


class NothingChosen(IllegalAction):
    reason = "the action names no slot or card"


@dataclass(eq=False)
class NamedTwice(IllegalAction):
    name: str
    reason = "{name} is named twice"


@dataclass(eq=False)
class CardNotInHand(IllegalAction):
    card: str
    reason = "{card} is not in the merchant's hand"


@dataclass(eq=False)
class TileNotHeld(IllegalAction):
    tile: Tile
    reason = "the merchant has too few {tile} tiles"


@dataclass(eq=False)
class PaymentShort(IllegalAction):
    card: Contract
    reason = "those tiles do not pay for {card.id}"
