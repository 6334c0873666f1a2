"""Commands that open a table and fill its seats."""

from functools import partial

from bot.storage.models.lobbies import Options
from bot.tables.model import limits
from bot.ui.interactions.handlers import lobbies
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import LANGUAGES, slash
from bot.ui.routes.lobbies import JOIN, LEAVE, START
from bot.ui.routes.turn import PLAY
from bot.ui.screens.screen import Screen
from bot.ui.screens.wording import pace_name
from engine.computer import LEVELS
from engine.model.pieces import MERCHANTS
from renderers.text import names

_MERCHANTS = {each: partial(names.merchant_name, merchant=each) for each in MERCHANTS}
_PACES = {pace: partial(pace_name, pace=pace) for pace in limits.PACES}


@slash("game new", pace=_PACES, language=LANGUAGES, merchant=_MERCHANTS)
async def game_new(
    request: Request,
    thread: bool = False,
    privileges: bool = False,
    decrees: bool = False,
    pace: int | None = None,
    hints: bool = False,
    language: str | None = None,
    merchant: str | None = None,
) -> Screen:
    options = Options(
        language=language or request.words.language,
        privileges=privileges,
        decrees=decrees,
        hints=hints,
        pace=pace,
    )
    return await lobbies.new(request, options, merchant, thread)


@slash("game join", merchant=_MERCHANTS)
async def game_join(request: Request, merchant: str | None = None) -> Screen:
    return await lobbies.join(request, await request.game_for(JOIN), merchant)


@slash("game leave")
async def game_leave(request: Request) -> Screen:
    return await lobbies.leave(request, await request.game_for(LEAVE))


@slash("game start")
async def game_start(request: Request) -> Screen:
    return await lobbies.start(request, await request.game_for(START))


@slash("game add-computer", level={each: partial(names.level_name, level=each) for each in LEVELS})
async def game_add_computer(request: Request, level: str = "normal") -> Screen:
    return await lobbies.edit_computers(request, await request.game_for(PLAY), None, f"add-{level}")


@slash("game remove-computer", merchant=lobbies.computers_here)
async def game_remove_computer(request: Request, merchant: str = "") -> Screen:
    game_id = await request.game_for(PLAY)
    return await lobbies.edit_computers(request, game_id, None, f"remove-{merchant}")
