"""A hint, in the panel. One person's are worked out one at a time, after computer turns."""

import asyncio
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from bot.tables.model.refusals import Refusal
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.handlers.turns.playing import context_of, drop_picture_if_busy, refused
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import game_here, slash
from bot.ui.routes.turns import HINT
from bot.ui.screens.screen import Screen
from bot.ui.screens.turns import panel, progress
from bot.ui.screens.turns.context import PanelContext
from bot.workers.pool import Priority
from engine.computer import Hint
from engine.computer import hint as find_hint
from engine.rules.view import View


@dataclass
class _HintRequests:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    last: tuple[View, Hint] | None = None
    """So that impatient presses share one search."""


_hint_requests: WeakValueDictionary[int, _HintRequests] = WeakValueDictionary()
"""Each lasts as long as one of that person's presses is unanswered."""


@slash("hint", game_here())
@answers(HINT)
async def hint(request: Request, game_id: str) -> Screen:
    league_actor = _hint_requests.setdefault(request.user_id, _HintRequests())
    try:
        async with league_actor.lock:
            asked = await _context(request, game_id)
            found = await _search(request, league_actor, asked.scene.view)
        context = context_of(request, await request.tables.load(game_id), asked.revision)
    except Refusal as refusal:
        return await refused(request, game_id, refusal)
    return drop_picture_if_busy(
        request, panel.turn_panel(context, hint=progress.hint_text(context, found))
    )


async def _context(request: Request, game_id: str) -> PanelContext:
    game = await request.load_visible(game_id)
    if not game.hints_allowed:
        raise Refusal("hints-off")
    context = context_of(request, game, game.table.revision)
    if context.draft.exhausted:
        raise Refusal("nothing-to-hint")
    return context


async def _search(request: Request, league_actor: _HintRequests, view: View) -> Hint:
    if league_actor.last is None or league_actor.last[0] != view:
        search_workers, seed = (
            request.runtime.search_workers,
            request.tables.randomness.search_seed(),
        )
        try:
            league_actor.last = (
                view,
                await search_workers.run(find_hint, view, seed, priority=Priority.HINT),
            )
        except Exception as error:  # The workers have logged it.
            raise Refusal("no-hint") from error
    return league_actor.last[1]
