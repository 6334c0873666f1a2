"""A hint, in the panel."""

from bot.tables.model.refusals import Refusal
from bot.tables.operations import turns
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.handlers.turns.playing import context_of, refused
from bot.ui.interactions.request import Request
from bot.ui.interactions.searches import reason_for, searched
from bot.ui.routes.turns import HINT
from bot.ui.screens.screen import Screen
from bot.ui.screens.turns import hints, panel
from bot.ui.screens.turns.context import PanelContext
from engine.computer import hint as find_hint


@answers(HINT)
async def hint(request: Request, game_id: str) -> Screen:
    try:
        asked = await _context(request, game_id)
        context = asked if asked.game.table.turn.hint else await _with_hint(request, asked)
    except Refusal as refusal:
        return await refused(request, game_id, refusal)
    advised = hints.advised(context)
    reason = await reason_for(request, context.scene.view, advised, hints.compared_turn(context))
    return panel.turn_panel(context, hint=hints.hint_text(context, reason))


async def _with_hint(request: Request, asked: PanelContext) -> PanelContext:
    view, seed = asked.scene.view, request.tables.randomness.search_seed()
    found = await searched(request, view, find_hint, view, seed)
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
