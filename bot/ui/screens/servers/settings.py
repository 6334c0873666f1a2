"""A server's settings, and what it sees in its channel for results."""

from collections.abc import Sequence
from typing import Final

from bot.storage.models.results import Result
from bot.storage.models.servers import Server
from bot.tables.model import limits
from bot.tables.model.game import Game
from bot.ui.routes.servers import OVERVIEW, SERVER_CHANNELS, SERVER_RESULTS, SERVER_SETTING
from bot.ui.screens import views
from bot.ui.screens.screen import MENU_LIMIT, Button, Menu, MenuOption, Picker, Screen, lines
from bot.ui.screens.stats.results import final_text
from bot.ui.screens.widgets import switches
from bot.ui.screens.wording import channel_link, on_off, pace_name, scene_of, table_label
from renderers.text.words import Words, languages, words_in

SERVER_SWITCHES: Final = ("privileges", "decrees", "threads")
TIDY: Final = {"fast": None, "1": True, "0": False}
"""The setting by its button's key, in the order in which presses go through them."""
NO_PACE: Final = -1
NO_LANGUAGE: Final = "host"
"""As choices, these two take a default away."""


def settings_panel(words: Words, server: Server, problem: str | None) -> Screen:
    paces = {NO_PACE: words("ui-no-default"), **{p: pace_name(words, p) for p in limits.PACES}}
    language_names = {NO_LANGUAGE: words("ui-hosts-language")}
    language_names |= {each: words_in(each)("ui-language") for each in languages()}
    results = [server.results_channel] if server.results_channel else []
    tidy = words("ui-tidy.fast") if server.tidy is None else on_off(words, server.tidy)
    next_tidy = [*TIDY][([*TIDY.values()].index(server.tidy) + 1) % len(TIDY)]
    text = words(
        "ui-server",
        channels=" ".join(map(channel_link, server.channels)) or words("ui-all-channels"),
        results=" ".join(map(channel_link, results)) or words("ui-no-results-channel"),
        pace=paces.get(NO_PACE if server.pace is None else server.pace, ""),
        language=language_names.get(server.language or NO_LANGUAGE, ""),
        tidy=tidy,
        **{name: on_off(words, getattr(server, name)) for name in SERVER_SWITCHES},
    )
    return Screen(
        lines(text, problem),
        [
            [
                *switches(words, server, SERVER_SWITCHES, SERVER_SETTING),
                Button(
                    f"{words('ui-tidy')}: {tidy}",
                    SERVER_SETTING(f"tidy-{next_tidy}"),
                    "primary" if server.tidy else "secondary",
                ),
                Button(words("ui-overview"), OVERVIEW(), "success"),
            ],
            _menu(words, "pace", {str(pace): name for pace, name in paces.items()}),
            _menu(words, "language", language_names),
            Picker(
                words("ui-choose-channels"),
                SERVER_CHANNELS(),
                "game_channels",
                MENU_LIMIT,
                server.channels,
            ),
            Picker(words("ui-choose-results"), SERVER_RESULTS(), "text_channels", 1, results),
        ],
    )


def _menu(words: Words, setting: str, choices: dict[str, str]) -> Menu:
    options = [MenuOption(label, value) for value, label in choices.items()]
    return Menu(words(f"ui-default-{setting}"), SERVER_SETTING(setting), options)


def result_footer(words: Words, game: Game) -> str:
    """Return a copied result's last line, by which it is recognised if it may already be posted."""
    return "-# " + words("post-result-footer", game=game.table.id)


def result(words: Words, game: Game, results: Sequence[Result]) -> Screen:
    """Show a result for the results channel. The game must be loaded with its full history."""
    table, scene = game.table, scene_of(game)
    text = lines(
        table_label(table), final_text(words, game, scene, results), result_footer(words, game)
    )
    screen = Screen(text, pictures=[views.results_picture(words, game, scene)], silent=True)
    screen.without_pictures = lambda _: Screen(text, silent=True)
    return screen
