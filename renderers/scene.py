"""Everything that a picture or a narration needs besides the words."""

from dataclasses import dataclass, field, replace

from engine.formats.components import PlaceNames
from engine.rules.events import PlayedTurn
from engine.rules.view import View


# No slots: they make pickling, for the workers that draw, several times as slow.
@dataclass(frozen=True)
class Player:
    merchant: str
    name: str = ""
    """The name as its owner typed it, so not yet safe. Empty for a computer or an erased person."""
    computer: str | None = None
    """The level of the computer merchant that plays the seat, if one does."""


@dataclass(frozen=True)
class Scene:
    view: View
    players: tuple[Player, ...]
    recent: tuple[PlayedTurn, ...] = ()
    """The turns whose changes are marked."""
    places: PlaceNames = field(default_factory=dict)
    claimed: bool = False
    """The game ended early, so its winner need not have the most amber."""
    shared: bool = False
    """Others may read it, so the viewer's seat is named, and not called "You"."""

    @property
    def rivals(self) -> list[int]:
        """The seats other than the viewer's, in the order in which they will play."""
        count, own = len(self.players), self.view.seat or 0
        return [(own + ahead) % count for ahead in range(1, count)]

    def to_draw(self) -> "Scene":
        """Leave out the unseen cards, which no picture shows, and which are slow to pickle."""
        return replace(self, view=self.view._replace(unseen_cards=()))
