"""Setting up and dealing a solo game. From there it is played like any other."""

from bot.people import allowances
from bot.storage.models.tables import Table
from bot.tables.model.refusals import Refusal
from bot.tables.services import solo
from bot.tables.services.solo import SoloTerms
from bot.tables.services.stats import best_beaten
from bot.ui.interactions.buttons import answers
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
    return screens.setup(request.words, SoloTerms(solo.level_above(beaten) or LEVELS[-1]))


@answers(SOLO_OPTION)
async def set_option(request: Request, terms_key: str, key: str) -> Screen:
    terms = screens.read_terms(terms_key)
    match "-".join([key, *request.values]).split("-"):
        case ["level", level] if level in LEVELS:
            terms = terms._replace(level=level)
        case ["rivals", rivals] if rivals in map(str, screens.RIVALS):
            terms = terms._replace(rivals=int(rivals))
        case ["privileges", on]:
            terms = terms._replace(privileges=on == "1")
        case ["decrees", on]:
            terms = terms._replace(decrees=on == "1")
        case _:
            raise Refusal("unknown-choice")
    return screens.setup(request.words, terms)


@answers(START_SOLO)
async def start(request: Request, terms_key: str) -> Screen:
    return await deal(request, screens.read_terms(terms_key))


async def deal(request: Request, terms: SoloTerms, rematch_of: Table | None = None) -> Screen:
    box, language = request.runtime.config.components, request.words.language
    request.spend(allowances.SOLO_GAMES)
    try:
        table = await solo.deal(
            request.tables,
            box,
            request.actor(),
            terms,
            language,
            request.pressed_message,
            rematch_of,
        )
    except solo.TooManySoloGames as limit:
        return screens.too_many(request.words, limit.games)
    request.game_id = table.id
    return await play(request, table.id)
