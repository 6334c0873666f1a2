"""The panel that each person last opened in each channel or DM, which their typed actions go to."""

from collections import OrderedDict
from dataclasses import dataclass, field
from typing import Final

IN_DM: Final = 0
"""Stands for a person's DM, whatever its channel's id."""
_MOST_KEPT: Final = 20_000


@dataclass
class Front:
    panel: str
    """A game's id; or, for a lesson or a puzzle, the id of the button that shows it again."""
    at: int = 0
    in_doubt: bool = False
    """A game may have called them there since, or they may never have seen the panel."""
    finished: bool = False
    """It shows a lesson or a puzzle that is over."""
    earlier: "Front | None" = None
    """What they still see if this one never arrived."""
    shown_since: set[str] = field(default_factory=set)
    """Games that have been shown to them there since, whatever channel those are played in."""

    def note_arrival(self) -> None:
        self.in_doubt, self.earlier = False, None
        self.shown_since.clear()


class Fronts:
    """What this process has seen. `Person.last_panels` has what must outlast it."""

    def __init__(self) -> None:
        self._fronts: OrderedDict[tuple[int, int], Front] = OrderedDict()

    def find(self, user_id: int, place: int) -> Front | None:
        return self._fronts.get((user_id, place))

    def note(self, user_id: int, place: int, front: Front) -> None:
        self._fronts[user_id, place] = front
        self._fronts.move_to_end((user_id, place))
        if len(self._fronts) > _MOST_KEPT:
            self._fronts.popitem(last=False)

    def note_call(self, user_id: int, place: int) -> None:
        if front := self.find(user_id, place):
            front.in_doubt = True

    def note_shown(self, user_id: int, place: int, game_id: str) -> None:
        """Note that they see something of a game without having opened its panel."""
        if (front := self.find(user_id, place)) and front.panel != game_id:
            front.in_doubt = True
            front.shown_since.add(game_id)
