"""Setting up a solo game, and what follows one."""

from collections.abc import Sequence
from functools import partial

from bot.tables.model import limits
from bot.tables.model.credit import seat_verdicts
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal
from bot.tables.services.solo import SoloTerms, level_above
from bot.ui.routes.lobbies import REMATCH
from bot.ui.routes.solo import SOLO_OPTION, START_SOLO
from bot.ui.routes.tables import ASK_TO_CANCEL
from bot.ui.routes.turns import PLAY
from bot.ui.screens.screen import Button, Menu, MenuOption, Row, Screen, only_if
from bot.ui.screens.widgets import home_button, switches
from bot.ui.screens.wording import table_title
from engine.computer import LEVELS
from engine.model.pieces import MAX_PLAYERS
from renderers.text import names
from renderers.text.words import Words

VARIANTS = ("privileges", "decrees")
RIVALS = range(1, MAX_PLAYERS)


def terms_key(terms: SoloTerms) -> str:
    return f"{terms.level}-{terms.rivals}-{terms.privileges:d}-{terms.decrees:d}"


def read_terms(key: str) -> SoloTerms:
    level, rivals, privileges, decrees = key.split("-")
    if level not in LEVELS:
        raise Refusal("unknown-choice")
    return SoloTerms(level, int(rivals), privileges == "1", decrees == "1")


def start_button(label: str, terms: SoloTerms) -> Button:
    return Button(label, START_SOLO(terms_key(terms)), "success", "▶️")


def setup(words: Words, terms: SoloTerms) -> Screen:
    option = partial(SOLO_OPTION, terms_key(terms))
    levels = [
        MenuOption(_level(words, each), each, words(f"ui-solo-level.{each}")) for each in LEVELS
    ]
    rivals = [MenuOption(words("ui-solo-rivals", n=n), str(n)) for n in RIVALS]
    rows: list[Row] = [
        [start_button(words("ui-start"), terms), home_button(words)],
        Menu(_level(words, terms.level), option("level"), levels),
        Menu(words("ui-solo-rivals", n=terms.rivals), option("rivals"), rivals),
        switches(words, terms, VARIANTS, option),
    ]
    return Screen(words("ui-solo-setup"), rows)


def _level(words: Words, level: str) -> str:
    return words("ui-solo-level", level=names.level_name(words, level))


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
    terms = SoloTerms.of(game.table)
    harder = any(verdict.won for verdict in seat_verdicts(game)) and level_above(terms.level)
    label = words("ui-next-level", level=names.level_name(words, harder or terms.level))
    return [
        *only_if(harder, start_button(label, terms._replace(level=harder or terms.level))),
        Button(words("ui-rematch"), REMATCH(game.table.id), "primary", "🔁"),
        home_button(words),
    ]
