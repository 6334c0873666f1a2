"""Setting up and dealing a solo game. From there it is played like any other."""

from bot.people import allowances
from bot.storage.models.lobbies import Options
from bot.storage.models.tables import Table
from bot.tables.services import solo
from bot.tables.services.stats import best_beaten
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.choices import options_in, pressed_key, setting_in
from bot.ui.interactions.handlers.turns.playing import play
from bot.ui.interactions.request import Request
from bot.ui.routes.solo import SOLO, SOLO_OPTION, START_SOLO
from bot.ui.screens import solo as screens
from bot.ui.screens.screen import Screen
from engine.computer import LEVELS


@answers(SOLO)
async def set_up(request: Request) -> Screen:
    """Offer a game at the lowest level above those that this person has beaten."""
    beaten = best_beaten(await request.runtime.store.results.tallies(request.user_id, None))
    level = solo.level_above(beaten) or LEVELS[-1]
    return screens.setup(request.words, Options().changed(level=level))


@answers(SOLO_OPTION)
async def set_option(request: Request, packed: str, key: str) -> Screen:
    key = pressed_key(request, key)
    options = options_in(packed, "solo").changed(**setting_in(key, "solo"))
    return screens.setup(request.words, options, key)


@answers(START_SOLO)
async def start(request: Request, packed: str) -> Screen:
    return await deal(request, options_in(packed, "solo"))


async def deal(request: Request, options: Options, rematch_of: Table | None = None) -> Screen:
    box, language = request.runtime.config.components, request.words.language
    request.spend(allowances.SOLO_GAMES)
    try:
        table = await solo.deal(
            request.tables,
            box,
            request.actor(),
            options,
            language,
            request.pressed_message,
            rematch_of,
        )
    except solo.TooManySoloGames as limit:
        return screens.too_many(request.words, limit.games)
    request.game_id = table.id
    return await play(request, table.id)
