"""A turn that is made before it comes. Only its own player may learn of it."""

from collections.abc import Sequence
from typing import Final, Literal
from zlib import crc32

from bot.storage.models.document import Document

_PLANS_TURN: Final = "0"
"""No turn's number begins so, and a plan's button can never act on a turn."""


def is_plan_revision(revision: str | None) -> bool:
    return revision is not None and revision.startswith(_PLANS_TURN)


class Seen(Document):
    """What the player had before them when they last touched the plan."""

    markets: list[list[str | None]]
    decrees: list[str]


class Plan(Document):
    opened: bool = False
    """Commands typed out of turn go into a plan only after the player has asked for one."""
    actions: list[str] = []
    armed: bool = False
    seen: Seen | None = None
    counter: int = 0
    """Changes made to this seat's plans. It never goes back."""
    played: bool = False
    """The seat's last plan has played by itself, and there is no new one."""

    def revision(self, market: Sequence[str | None]) -> str:
        """Name this state of the plan, and the market that its panel shows."""
        return f"{_PLANS_TURN}{crc32(str(market).encode()) % 10**6}.{self.counter}"

    def is_current(self, revision: str) -> bool:
        return revision.partition(".")[2] == str(self.counter)

    def cleared(self, *, played: bool = False) -> "Plan":
        return Plan(counter=self.counter + 1, played=played)


class LostTile(Document):
    """A tile that a plan can no longer buy or swap as its player saw it."""

    tile: str
    place: int
    fate: Literal["gone", "dearer", "moved"]


class StoppedPlan(Document):
    """What is no longer as the player saw it. With nothing, the plan was not armed or not legal."""

    lost_tile: LostTile | None = None
    lost_decree: str | None = None
    lost_privilege: str | None = None
    ends_game: bool = False
    loaded: bool = False
    """It is still legal, and has become the turn's draft."""

    @property
    def changed(self) -> bool:
        return self != StoppedPlan(loaded=self.loaded)
