"""Commands that play a turn."""

from bot.ui.interactions.handlers import hints, turn, typed_actions
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import slash
from bot.ui.screens.screen import Screen


@slash("play")
async def play(request: Request) -> Screen:
    return await turn.play(request, await request.game_here())


@slash("plan")
async def plan(request: Request) -> Screen:
    game_id = await request.game_here(
        prefer=lambda game: game.to_move is not None and game.waits_for != request.user_id
    )
    return await turn.plan(request, game_id)


@slash("travel")
async def travel(request: Request) -> Screen:
    return await typed_actions.simple(request, "travel")


@slash("tax")
async def tax(request: Request) -> Screen:
    return await typed_actions.simple(request, "tax")


@slash("buy", tile=typed_actions.completer("buy"))
async def buy(request: Request, tile: str) -> Screen:
    return await typed_actions.with_option(request, "buy", tile)


@slash(
    "fulfil", contracts=typed_actions.completer("fulfil"), payment=typed_actions.complete_payment
)
async def fulfil(request: Request, contracts: str = "", payment: str = "") -> Screen:
    return await typed_actions.with_option(request, "fulfil", contracts, payment)


@slash("discard", contracts=typed_actions.completer("discard"))
async def discard(request: Request, contracts: str = "") -> Screen:
    return await typed_actions.with_option(request, "discard", contracts)


@slash("swap", tiles=typed_actions.completer("swap"))
async def swap(request: Request, tiles: str = "") -> Screen:
    return await typed_actions.with_option(request, "swap", tiles)


@slash("pick", privilege=typed_actions.completer("pick"))
async def pick(request: Request, privilege: str = "") -> Screen:
    return await typed_actions.with_option(request, "pick", privilege)


@slash("undo")
async def undo(request: Request) -> Screen:
    return await typed_actions.simple(request, "undo")


@slash("end")
async def end(request: Request) -> Screen:
    return await typed_actions.simple(request, "end")


@slash("hint")
async def hint(request: Request) -> Screen:
    return await hints.hint(request, await request.game_here())
