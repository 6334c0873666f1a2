"""Remembering which panel a person last opened where they are, and finding it again."""

from contextlib import suppress
from dataclasses import replace
from typing import Final

from bot.people.fronts import Front
from bot.storage.errors import StorageUnavailable
from bot.ui.interactions.request import Request
from bot.ui.screens.screen import Screen

_MOST_STORED: Final = 25


def find(request: Request) -> Front | None:
    """Return that panel. After a restart, any call that came after it is forgotten."""
    stored = request.person.last_panels.get(str(request.place))
    seen = request.runtime.fronts.find(request.user_id, request.place)
    return seen or (Front(stored, in_doubt=True) if stored else None)


async def note(request: Request, screen: Screen) -> Front | None:
    """Note a panel that is about to be sent. It is in doubt until it is known to have arrived."""
    if screen.panel_of is None:
        return None
    before = find(request)
    front = Front(screen.panel_of, request.tables.now(), True, screen.finished)
    if before and _subject(before) == _subject(front):
        front = replace(before, panel=front.panel, at=front.at, finished=front.finished)
    elif before:
        front.earlier, front.shown_since = before.earlier or before, before.shown_since
    request.runtime.fronts.note(request.user_id, request.place, front)
    if not before or (before.panel, before.finished) != (front.panel, front.finished):
        with suppress(StorageUnavailable):
            await _store(request, front)
    return front


def _subject(front: Front) -> str:
    """Name a panel's game, lesson or puzzle, without the turn so far."""
    return front.panel.rsplit(":", 1)[0]


async def _store(request: Request, front: Front) -> None:
    """Store a panel, unless it is one that a typed action would go to anyway."""
    store, stored, place = request.runtime.store, request.person.last_panels, str(request.place)
    own_game = await store.games.open_in_channel(request.channel_id)
    usual = front.finished or (own_game and own_game.id == front.panel)
    panel = None if usual else front.panel
    if stored.get(place) != panel:
        oldest = [each for each in stored if each != place][: 1 - _MOST_STORED]
        changes = dict.fromkeys(oldest) | {place: panel}
        await store.people.remember(request.user_id, last_panels=changes)
