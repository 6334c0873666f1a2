"""What the manual shows, and the buttons of public messages, keep working."""

from importlib import import_module
from pkgutil import iter_modules

from bot.ui import routes as route_modules
from bot.ui.routes.route import Route
from tests.offered import promised, routes, shown_in_the_manual

BUTTONS = {line for line in promised() if line.startswith("button ")}


def test_the_list_has_exactly_what_the_manual_shows_and_all_of_it_is_offered():
    assert promised() - BUTTONS == shown_in_the_manual()


def test_every_button_that_was_ever_posted_in_public_is_answered():
    for custom_id in (line.removeprefix("button ") for line in BUTTONS):
        assert sum(route.match(custom_id) is not None for route in routes()) == 1, custom_id


def test_every_route_has_a_handler():
    declared = [
        each
        for module in iter_modules(route_modules.__path__, "bot.ui.routes.")
        for each in vars(import_module(module.name)).values()
        if isinstance(each, Route)
    ]
    assert {route.name for route in declared} == {route.name for route in routes()}


async def test_the_options_and_join_buttons_that_earlier_lobbies_posted_still_act(club):
    await club.ola.slash(club.channel, "game new")
    lobby = club.channel.last
    await club.ola.forge(lobby, "option:game1:decrees-1")
    await club.ola.forge(lobby, "option:game1:", "pace-300")
    assert "Decrees · 5 minutes a turn" in lobby.content
    await club.jan.press(await club.jan.forge(lobby, "join:game1:00000172800"), "Join")
    assert (await club.game()).table.seat_of(club.jan.id) == 1
