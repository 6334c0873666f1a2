"""Setting up a solo game, and what follows one."""

from collections.abc import Sequence
from functools import partial

from bot.options.declarations import LEVEL
from bot.options.keys import packed
from bot.storage.models.lobbies import Options
from bot.tables.model import limits
from bot.tables.model.credit import seat_verdicts
from bot.tables.model.game import Game
from bot.tables.services.solo import level_above, solo_options
from bot.ui.routes.lobbies import REMATCH
from bot.ui.routes.solo import REWIND, SOLO_OPTION, START_SOLO
from bot.ui.routes.tables import ASK_TO_CANCEL
from bot.ui.routes.turns import PLAY
from bot.ui.screens import settings
from bot.ui.screens.screen import Button, Row, Screen, only_if
from bot.ui.screens.widgets import confirmation, home_button
from bot.ui.screens.wording import table_title
from renderers.text import names
from renderers.text.words import Words


def start_button(label: str, options: Options) -> Button:
    return Button(label, START_SOLO(packed("solo", options)), "success", "▶️")


def setup(words: Words, options: Options, pressed: str = "") -> Screen:
    buttons = [start_button(words("ui-start"), options), home_button(words)]
    id_of, offered = partial(SOLO_OPTION, packed("solo", options)), settings.changeable("solo")
    rows = settings.controls(words, offered, options, id_of, buttons, pressed=pressed)
    return Screen(words("ui-solo-setup"), rows)


def take_back_question(words: Words, game_id: str, revision: str, *, costs_level: bool) -> Screen:
    yes = Button(words("ui-take-turn-back"), REWIND(game_id, revision), "danger")
    return confirmation(
        words,
        words("ui-ask-take-back.first" if costs_level else "ui-ask-take-back"),
        [yes],
        PLAY(game_id),
    )


def too_many(words: Words, games: Sequence[Game]) -> Screen:
    rows: list[Row] = [
        [
            Button(table_title(game.table), PLAY(game.table.id), "primary", "▶️"),
            Button(words("ui-cancel-game"), ASK_TO_CANCEL(game.table.id)),
        ]
        for game in games
    ]
    text = words("refusal-too-many-solo-games", most=limits.MOST_SOLO_GAMES)
    return Screen(text, [*rows, [home_button(words)]])


def play_again_buttons(words: Words, game: Game) -> list[Button]:
    """Offer a rematch, and after a win the next level first."""
    options = solo_options(game.table)
    won = not game.table.is_practice and any(verdict.won for verdict in seat_verdicts(game))
    harder = won and level_above(options[LEVEL])
    label = words("ui-next-level", level=names.level_name(words, harder or options[LEVEL]))
    return [
        *only_if(harder, start_button(label, options.changed(level=harder))),
        Button(words("ui-rematch"), REMATCH(game.table.id), "primary", "🔁"),
    ]
