"""A server's settings, and what it sees in its channel for results."""

from collections.abc import Sequence

from bot.options.declarations import Setting, Value
from bot.ratings.results import Result
from bot.storage.models.servers import Server
from bot.tables.model.game import Game
from bot.ui.routes.servers import OVERVIEW, SERVER_CHANNELS, SERVER_RESULTS, SERVER_SETTING
from bot.ui.screens import settings, views
from bot.ui.screens.screen import MENU_LIMIT, Button, Picker, Screen, lines
from bot.ui.screens.stats.results import final_text
from bot.ui.screens.widgets import box_button
from bot.ui.screens.wording import channel_link, scene_of, table_label
from renderers.text.words import Words


def settings_panel(words: Words, server: Server, problem: str | None, pressed: str = "") -> Screen:
    offered = settings.changeable("server")
    defaults = [each for each in offered if each.places != ("server",)]
    others = [each for each in offered if each not in defaults]
    results = [server.results_channel] if server.results_channel else []
    text = words(
        "ui-server",
        defaults=" · ".join(settings.standing(words, each, server) for each in defaults),
        others=lines(*(_explained(words, each, server) for each in others)),
        channels=" ".join(map(channel_link, server.channels)) or words("ui-all-channels"),
        results=" ".join(map(channel_link, results)) or words("ui-no-results-channel"),
    )
    pickers = [
        Picker(
            words("ui-choose-channels"),
            SERVER_CHANNELS(),
            "game_channels",
            MENU_LIMIT,
            server.channels,
        ),
        Picker(words("ui-choose-results"), SERVER_RESULTS(), "text_channels", 1, results),
    ]
    overview = [Button(words("ui-overview"), OVERVIEW(), "success"), box_button(words)]
    rows = settings.controls(
        words, offered, server, SERVER_SETTING, overview, other_rows=pickers, pressed=pressed
    )
    return Screen(lines(text, problem), rows)


def _explained(words: Words, setting: Setting[Value], server: Server) -> str:
    about = settings.text_of(words, setting, "about")
    return lines(settings.standing(words, setting, server), about and f"-# {about}")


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
