"""Who has just pressed or typed in a game, and so can be sent a private panel unasked.

Nothing here is stored: after a restart, everyone is called as usual.
"""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from bot.tables.model import limits

_LONGEST_ANSWER: Final = 2
"""Seconds for which a call waits for the answer to its own player's press."""
_MOST_PANELS: Final = 10
"""Remembered for one person. Each typed action leaves one."""


@dataclass
class Visit:
    """A person's latest interaction with a game."""

    at: int
    send_panel: Callable[[bool], Awaitable[bool]]
    """Sends their panel as a private follow-up, and says whether that worked.

    Its argument is whether to do so even if they have begun the turn.
    """
    panel_waits: bool = False
    """Their turn's panel was sent unasked, and they have not used it or opened another."""


class Panel(NamedTuple):
    """A private message that shows a game's panel."""

    game_id: str
    at: int
    shrink: Callable[[str], Awaitable[object]]
    """Replaces it with a line."""


@dataclass
class _Recent:
    at: int = 0
    visits: dict[str, Visit] = field(default_factory=dict)
    panels: dict[int, Panel] = field(default_factory=dict)


class Visits:
    def __init__(self, now: Callable[[], int]) -> None:
        self._now = now
        self._people: dict[int, _Recent] = {}
        """The least recent first."""
        self._answering: dict[int, set[asyncio.Future[None]]] = defaultdict(set)

    @contextmanager
    def answering(self, user_id: int) -> Iterator[None]:
        done = asyncio.get_running_loop().create_future()
        self._answering[user_id].add(done)
        try:
            yield
        finally:
            done.set_result(None)
            self._answering[user_id].remove(done)
            if not self._answering[user_id]:
                del self._answering[user_id]

    async def until_answered(self, user_id: int) -> None:
        """Wait briefly for a person's presses under way, so that a panel comes after them."""
        if under_way := self._answering.get(user_id):
            await asyncio.wait(set(under_way), timeout=_LONGEST_ANSWER)

    def note(self, user_id: int, game_id: str, visit: Visit) -> None:
        self._touch(user_id).visits[game_id] = visit

    def note_message(self, user_id: int, message_id: int, panel: Panel | None) -> None:
        """Record which panel a private message now shows, or that it shows none."""
        panels = self._touch(user_id).panels
        panels.pop(message_id, None)
        if panel:
            panels[message_id] = panel
        if len(panels) > _MOST_PANELS:
            del panels[next(iter(panels))]

    def find(self, user_id: int, game_id: str) -> Visit | None:
        visit = self._people.get(user_id, _Recent()).visits.get(game_id)
        return visit if visit and self._is_recent(visit.at) else None

    def forget(self, game_id: str) -> None:
        """Send nobody a panel where they last pressed, as when the game has moved from there."""
        for recent in self._people.values():
            recent.visits.pop(game_id, None)

    def panels_of(self, user_id: int, game_id: str) -> list[Panel]:
        panels = self._people.get(user_id, _Recent()).panels
        return [panel for panel in panels.values() if panel.game_id == game_id]

    def take_panels(self, user_id: int, old: list[Panel]) -> list[Panel]:
        """Forget those of `old` that are untouched since, and return any that can be edited."""
        panels = self._people.get(user_id, _Recent()).panels
        taken = [panels.pop(key) for key, each in list(panels.items()) if each in old]
        return [panel for panel in taken if self._is_recent(panel.at)]

    def _is_recent(self, moment: int) -> bool:
        return 0 <= self._now() - moment < limits.HERE_FOR

    def _touch(self, user_id: int) -> _Recent:
        recent = self._people.pop(user_id, _Recent())
        while self._people and not self._is_recent(next(iter(self._people.values())).at):
            del self._people[next(iter(self._people))]
        recent.at = self._now()
        recent.visits = {key: v for key, v in recent.visits.items() if self._is_recent(v.at)}
        self._people[user_id] = recent
        return recent
