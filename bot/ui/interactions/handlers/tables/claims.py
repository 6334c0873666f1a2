"""Resigning a duel, and claiming the win."""

from bot.tables.operations import claims
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.handlers.lobbies.seating import leave_game
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import game_here, slash
from bot.ui.routes.tables import CLAIM, RESIGN
from bot.ui.routes.views import BOARD
from bot.ui.screens.screen import Button, Screen
from bot.ui.screens.turns.controls import resign_button
from bot.ui.screens.widgets import confirmation
from bot.ui.screens.wording import table_label


@slash("game resign", game_here())
async def ask_to_resign(request: Request, game_id: str) -> Screen:
    """Where there is no duel to resign, the way to give up is to leave."""
    game, words = await request.load_visible(game_id), request.words
    if not claims.may_resign(game, request.user_id):
        return await leave_game(request, game_id)
    question = words("ui-ask-resign", channel=table_label(game.table))
    return confirmation(words, question, [resign_button(words, game.table)])


@answers(RESIGN)
async def resign(request: Request, game_id: str) -> Screen:
    await request.load_visible(game_id)
    async with request.tables.edit(game_id) as change:
        claims.resign(change, request.user_id)
    return _over(request, game_id, "ui-resigned")


@answers(CLAIM)
async def claim(request: Request, game_id: str) -> Screen:
    await request.load_visible(game_id)
    async with request.tables.edit(game_id) as change:
        claims.claim(change, request.user_id)
    return _over(request, game_id, "ui-claimed")


def _over(request: Request, game_id: str, key: str) -> Screen:
    return Screen(request.words(key), [[Button(request.words("ui-results"), BOARD(game_id))]])
