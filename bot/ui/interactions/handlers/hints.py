"""A hint, in the panel. One person's are worked out one at a time, after computer turns."""

import asyncio
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from bot.tables.model.refusals import Refusal
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.handlers.turn import promptly, refused, sitting_of
from bot.ui.interactions.request import Request
from bot.ui.routes.turn import HINT
from bot.ui.screens.screen import Screen
from bot.ui.screens.turn import panel, progress
from bot.ui.screens.turn.sitting import Sitting
from bot.workers.pool import Priority
from engine.computer import Hint
from engine.computer import hint as find_hint
from engine.rules.view import View


@dataclass
class _Asker:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    last: tuple[View, Hint] | None = None
    """So that impatient presses share one search."""


_askers: WeakValueDictionary[int, _Asker] = WeakValueDictionary()
"""Each lasts as long as one of that person's presses is unanswered."""


@answers(HINT)
async def hint(request: Request, game_id: str) -> Screen:
    asker = _askers.setdefault(request.user_id, _Asker())
    try:
        async with asker.lock:
            asked = await _sitting(request, game_id)
            found = await _think(request, asker, asked.scene.view)
        sitting = sitting_of(request, await request.tables.load(game_id), asked.revision)
    except Refusal as refusal:
        return await refused(request, game_id, refusal)
    return promptly(request, panel.turn_panel(sitting, hint=progress.hint_text(sitting, found)))


async def _sitting(request: Request, game_id: str) -> Sitting:
    game = await request.watch(game_id)
    if not game.hints_allowed:
        raise Refusal("hints-off")
    sitting = sitting_of(request, game, game.table.revision)
    if sitting.draft.exhausted:
        raise Refusal("nothing-to-hint")
    return sitting


async def _think(request: Request, asker: _Asker, view: View) -> Hint:
    if asker.last is None or asker.last[0] != view:
        thinker, seed = request.runtime.thinker, request.tables.chance.thought()
        try:
            asker.last = view, await thinker.run(find_hint, view, seed, priority=Priority.HINT)
        except Exception as error:  # The workers have logged it.
            raise Refusal("no-hint") from error
    return asker.last[1]
