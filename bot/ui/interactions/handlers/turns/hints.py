"""A hint, in the panel. One person's are worked out one at a time, after computer turns."""

from functools import partial

from bot.tables.model.refusals import Refusal
from bot.tables.operations import turns
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.handlers.turns.playing import context_of, refused
from bot.ui.interactions.request import Request
from bot.ui.routes.turns import HINT
from bot.ui.screens.screen import Screen
from bot.ui.screens.turns import panel
from bot.ui.screens.turns.context import PanelContext
from bot.ui.screens.turns.hints import hint_text
from bot.workers.pool import Priority
from engine.computer import Hint
from engine.computer import hint as find_hint
from engine.rules.view import View


@answers(HINT)
async def hint(request: Request, game_id: str) -> Screen:
    try:
        asked = await _context(request, game_id)
        context = asked if asked.game.table.turn.hint else await _with_hint(request, asked)
    except Refusal as refusal:
        return await refused(request, game_id, refusal)
    return panel.turn_panel(context, hint=hint_text(context))


async def _with_hint(request: Request, asked: PanelContext) -> PanelContext:
    found = await _search(request, asked.scene.view)
    async with request.tables.edit(asked.game.table.id) as change:
        context = context_of(request, change.game, asked.revision)
        turns.keep_hint(change, found)
    return context


async def _context(request: Request, game_id: str) -> PanelContext:
    game = await request.load_visible(game_id)
    if not game.hints_allowed:
        raise Refusal("hints-off")
    context = context_of(request, game, game.table.revision)
    if context.draft.exhausted:
        raise Refusal("nothing-to-hint")
    return context


async def _search(request: Request, view: View) -> Hint:
    runtime, seed = request.runtime, request.tables.randomness.search_seed()
    work = partial(runtime.search_workers.run, find_hint, view, seed, priority=Priority.REPLY)
    try:
        return await runtime.costly.run(("hint", request.user_id), view, work)
    except Exception as error:  # The workers have logged it.
        raise Refusal("no-hint") from error
