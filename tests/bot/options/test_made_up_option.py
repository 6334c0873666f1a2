"""A new option needs its declaration and its texts, and nothing else."""

import pytest
from fluent.runtime import FluentResource

from bot.options import declarations
from bot.options.declarations import SWITCH, Setting
from renderers.text import words
from tests.bot.home.test_solo import load, setup
from tests.bot.leagues.season import Season

EVERYWHERE = ("table", "league", "solo", "server", "person")
FOG = Setting("fog", SWITCH, False, EVERYWHERE, term=True)
WIND = Setting("wind", (1, 2, 3), 1, EVERYWHERE, term=True)
TEXTS = """
setting-fog = Fog
    .about = Fog: nobody sees far.
    .option = fog
    .description = Play in fog
setting-wind = Wind
    .choice = force { $value }
    .option = wind
    .description = How hard it blows
"""


@pytest.fixture(autouse=True)
async def _declared(club, monkeypatch):
    monkeypatch.setattr(declarations, "SETTINGS", [*declarations.SETTINGS, FOG, WIND])
    words.words_in.cache_clear()
    for language in words.languages():
        words.words_in(language)._bundle.add_resource(FluentResource(TEXTS))
    await club.restart()
    yield
    words.words_in.cache_clear()


async def press_on_any_page(person, panel, label, *values):
    for _ in range(3):
        if any(
            str(each.get("label", each.get("placeholder"))).startswith(label)
            for each in panel.controls
        ):
            return await person.press(panel, label, *values)
        await person.press(panel, "More")
    raise AssertionError(f"no page has {label}")


async def choose_both(person, panel):
    await press_on_any_page(person, panel, "Fog: off")
    assert "Fog: on" in panel.labels
    await press_on_any_page(person, panel, "Wind", "wind-3")
    assert panel.control("Wind: force 3")


def both(chosen):
    return chosen[FOG], chosen[WIND]


async def test_a_host_sets_it_and_it_is_a_term_that_is_shown_and_kept_for_a_rematch(club):
    ola, jan = club.ola, club.jan
    club.without_pictures()
    await ola.slash(club.channel, "game new")
    lobby = club.channel.last
    await jan.press(lobby, "Join")
    panel = await ola.press(lobby, "Host's options")
    await choose_both(ola, panel)
    assert "Fog: nobody sees far" in panel.content
    for text in (lobby.content, (await jan.slash(club.channel, "game find")).content):
        assert "Fog · force 3" in text
    assert (club.channel.last.pinged, "Stay" in str(club.channel.last.labels)) == ((jan.id,), True)
    await ola.press(lobby, "Start")
    await club.play_out()
    await ola.press(club.channel.last, "Rematch")
    assert both((await club.game()).table.options) == (True, 3)


async def test_it_is_typed_and_survives_the_move_to_a_thread(club):
    await club.deal()
    busy = await club.ola.slash(club.channel, "game new", fog=True, wind=2)
    await club.ola.press(busy, "Open it in a new thread")
    table = (await club.game(*club.discord.threads_of(club.channel))).table
    assert both(table.options) == (True, 2)
    assert "⚠️" in (await club.ola.slash(club.channel, "game new", wind=9)).content


async def test_a_league_tells_its_entrants_and_hands_it_to_its_games(club):
    season = Season(club)
    await season.sign_up(2, table=2, wind=2)
    await choose_both(season.organiser, await season.organiser.press(season.message, "Settings"))
    assert "Fog · force 3" in season.message.content
    assert set(club.channel.last.pinged) == {person.id for person in season.people}
    await season.organiser.press(season.message, "Start")
    await club.wait(60)
    assert [both(game.table.options) for game in await season.games()] == [(True, 3)] * 2


async def test_a_solo_game_is_dealt_with_it(club):
    panel = await setup(club.ola, club.channel)
    await choose_both(club.ola, panel)
    await club.ola.press(panel, "Start")
    assert both((await load(club)).table.options) == (True, 3)


async def test_a_server_makes_it_the_default_and_takes_that_back(club):
    boss, other = club.discord.add_user("Boss", manager=True), club.discord.add_channel()
    await choose_both(boss, await boss.slash(club.channel, "server"))
    await club.ola.slash(club.channel, "game new")
    assert "Wind: no default" in (await boss.slash(other, "server", fog=False, wind=-1)).content
    await club.ola.slash(other, "game new")
    tables = [(await club.game(each)).table for each in (club.channel, other)]
    assert [both(table.options) for table in tables] == [(True, 3), (False, 1)]


async def test_a_person_keeps_it(club):
    await choose_both(club.ola, await club.ola.slash(club.channel, "settings"))
    await club.ola.slash(club.channel, "settings", wind=2)
    assert both(await club.bot.runtime.store.people.find(club.ola.id)) == (True, 2)
