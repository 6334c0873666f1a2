"""What only solo games have: their set-up, playing on from a finished game, and taking back."""

from collections.abc import Callable
from functools import partial
from zlib import crc32

from bot.options.declarations import LEVEL, settings_of
from bot.people import allowances
from bot.storage.models.lobbies import Options
from bot.storage.models.tables import Table
from bot.tables.model.change import Change
from bot.tables.model.limits import SUBSTITUTE_LEVEL
from bot.tables.model.refusals import Refusal
from bot.tables.model.results import had_help
from bot.tables.operations import rewinding, turns
from bot.tables.services import solo
from bot.tables.services.stats import best_beaten
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.choices import options_in, pressed_key, setting_in
from bot.ui.interactions.exercises import finished_game
from bot.ui.interactions.handlers.turns.playing import play, refused
from bot.ui.interactions.request import Request
from bot.ui.routes.solo import ASK_TO_REWIND, PLAY_ON, REWIND, SOLO, SOLO_OPTION, START_SOLO
from bot.ui.screens import solo as screens
from bot.ui.screens.screen import Screen
from bot.ui.screens.turns import panel
from engine.computer import LEVELS


def _last_choice(request: Request) -> Options:
    return Options().changed(**Options().changed(**request.person.solo).values_in("solo"))


@answers(SOLO)
async def set_up(request: Request) -> Screen:
    """Offer their last game's settings, or else the lowest level above those they have beaten."""
    options = _last_choice(request)
    if not options.has_chosen(LEVEL):
        beaten = best_beaten(await request.runtime.store.results.tallies(request.user_id, None))
        options = options.changed(level=solo.level_above(beaten) or LEVELS[-1])
    return screens.setup(request.words, options)


@answers(SOLO_OPTION)
async def set_option(request: Request, packed: str, key: str) -> Screen:
    key = pressed_key(request, key)
    options = options_in(packed, "solo").changed(**setting_in(key, "solo"))
    return screens.setup(request.words, options, key)


@answers(START_SOLO)
async def start(request: Request, packed: str) -> Screen:
    options = options_in(packed, "solo")
    request.learned["solo"] = {each.name: options[each] for each in settings_of("solo")}
    return await deal(request, options)


async def deal(request: Request, options: Options, rematch_of: Table | None = None) -> Screen:
    box, randomness = await request.box(), request.tables.randomness
    begin = partial(solo.new_game, request.actor(), box, randomness, rematch_of)
    return await _open(request, options, begin, rematch_of)


@answers(PLAY_ON)
async def play_on(request: Request, game_id: str, turn: str) -> Screen:
    """Carry on from a finished game's turn, against the level that this person last chose."""
    game, last = await finished_game(request, game_id), _last_choice(request)
    if not 1 <= int(turn) <= game.table.turns:
        raise Refusal("unknown-choice")
    level = last[LEVEL] if last.has_chosen(LEVEL) else SUBSTITUTE_LEVEL
    options = Options().changed(**game.table.options.values_in("solo"), pace=0)
    player = request.actor()
    return await _open(
        request, options, lambda change: rewinding.play_on(change, player, game, int(turn), level)
    )


async def _open(
    request: Request,
    options: Options,
    begin: Callable[[Change], None],
    rematch_of: Table | None = None,
) -> Screen:
    request.spend(allowances.SOLO_GAMES)
    options = options.changed(language=request.words.language)
    # One message can lead back to the menu, and there to another choice.
    button = crc32(request.pressed_button.encode())
    pressed = [message ^ button for message in request.pressed_message]
    try:
        table = await solo.deal(
            request.tables, request.actor(), options, pressed, begin, rematch_of
        )
    except solo.TooManySoloGames as limit:
        return screens.too_many(request.words, limit.games)
    request.game_id = table.id
    if table.is_practice:
        return panel.current(
            request, await request.tables.load(table.id), request.words("ui-playing-on")
        )
    return await play(request, table.id)


@answers(ASK_TO_REWIND)
async def ask_to_take_back(request: Request, game_id: str, revision: str) -> Screen:
    """Always ask, since this button stands where Undo has just stood."""
    table = (game := await request.load_visible(game_id)).table
    counts = not (table.is_practice or had_help(table, turns.own_seat(game, request.user_id)))
    return screens.take_back_question(request.words, game_id, revision, costs_level=counts)


@answers(REWIND)
async def take_back(request: Request, game_id: str, revision: str) -> Screen:
    try:
        async with request.tables.edit(game_id, full_history=True) as change:
            rewinding.take_back(change, request.user_id, revision)
    except Refusal as refusal:
        return await refused(request, game_id, refusal)
    return panel.current(request, change.game, request.words("ui-taken-back"))
