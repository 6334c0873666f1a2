"""What a player's panel is about: their turn, or their plan for the next one."""

from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from bot.storage.models.people import Person
from bot.storage.models.plans import Plan
from bot.tables.model.game import Draft, Game
from bot.tables.model.plan_checks import as_if_to_move
from bot.ui.routes.turns import DO, LOOK, MENU, PLAN, PLAY
from bot.ui.screens.turns.choices import Choices
from bot.ui.screens.wording import scene_of, table_label
from engine.model.state import Position
from renderers.scene import Scene
from renderers.text.words import Words


class Viewer(Protocol):
    """All that a private screen knows of its reader."""

    @property
    def user_id(self) -> int: ...
    @property
    def channel_id(self) -> int: ...
    @property
    def person(self) -> Person: ...
    @property
    def words(self) -> Words: ...
    @property
    def drawing_is_busy(self) -> bool: ...


@dataclass
class PanelContext:
    """A player's turn or plan. While they wait and are not planning, the public position."""

    viewer: Viewer
    game: Game
    seat: int
    planning: bool = False

    @property
    def words(self) -> Words:
        return self.viewer.words

    @property
    def label(self) -> str:
        """Which game this is, in a few words."""
        return table_label(self.game.table)

    @property
    def panel_id(self) -> str:
        return self.game.table.id

    @property
    def plan(self) -> Plan:
        return self.game.table.seats[self.seat].plan

    @property
    def plan_will_play(self) -> bool:
        """Whether the plan would play as things stand."""
        return self.plan.armed and not self.game.plan_changes(self.seat).changed

    @cached_property
    def draft(self) -> Draft:
        if self.planning:
            return self.game.plan(self.seat)
        return self.game.draft() if self.seat == self.game.to_move else Draft((), self.start, ())

    @property
    def start(self) -> Position:
        """The position before any of the draft's actions."""
        position = self.game.history.position
        return as_if_to_move(position, self.seat) if self.planning else position

    @cached_property
    def choices(self) -> Choices:
        return Choices(self.words, self.draft.position)

    @cached_property
    def scene(self) -> Scene:
        recent = self.game.history.since_turn_of(self.seat)
        return scene_of(self.game, self.seat, self.draft.position, recent)

    @property
    def revision(self) -> str:
        if not self.planning:
            return self.game.table.revision
        position = self.draft.position
        return self.plan.revision(position.markets[position.seats[self.seat].place])

    def do(self, key: str) -> str:
        return DO(self.game.table.id, self.revision, key)

    def menu(self, name: str, page: int = 0) -> str:
        return MENU(self.game.table.id, self.revision, name, page)

    def look(self, at: str) -> str:
        return LOOK(self.game.table.id, "plan" if self.planning else "turn", at)

    @property
    def back(self) -> str:
        return (PLAN if self.planning else PLAY)(self.game.table.id)
