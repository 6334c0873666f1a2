import re

import pytest

from bot.ui.routes.route import GO
from renderers.text.words import languages, words_in

WAYS_IN = ["Learn to play", "Play a computer", "Play with people"]


@pytest.mark.parametrize("where", ["channel", "dm"])
async def test_a_stranger_gets_three_ways_in_and_every_button_leads_somewhere(club, where):
    ola = club.ola
    place = ola.dm if where == "dm" else club.channel
    labels = (await ola.slash(place, "help")).labels
    assert labels == [
        *WAYS_IN,
        "Daily puzzle",
        "Rules",
        "Settings",
        "Commands",
        "Box: cards and tiles",
    ]
    for label in labels:
        page = await ola.press(await ola.slash(place, "help"), label)
        assert "⚠️" not in page.content
        assert (await ola.press(page, "Menu")).labels == labels
    assert club.sql("SELECT * FROM people") == []


async def test_turns_that_wait_come_first(club):
    await club.deal(name="Oslo")
    elsewhere = club.discord.add_channel("general")
    home = await club.ola.slash(elsewhere, "help")
    assert home.labels[:6] == ["Oslo", *WAYS_IN, "Daily puzzle", "My games (1)"]
    assert "Round 1" in (await club.ola.press(home, "Oslo")).content
    assert (await club.jan.slash(elsewhere, "help")).labels[0] == WAYS_IN[0]


async def test_an_organiser_sees_the_servers_settings_and_leagues_and_a_member_a_running_league(
    club,
):
    organiser = club.discord.add_user("Ewa", manager=True)
    home = await organiser.slash(club.channel, "help")
    assert home.labels[-4:-1] == ["Server settings", "Tables", "Leagues"]
    assert "Leagues" not in (await club.ola.slash(club.channel, "help")).labels
    assert (await organiser.press(home, "Leagues")).labels[0].endswith("league")
    await organiser.slash(club.channel, "league new", name="Winter")
    home = await club.ola.slash(club.channel, "help")
    assert "Server settings" not in home.labels
    assert "Winter" in (await club.ola.press(home, "Leagues")).content


@pytest.mark.parametrize("where", ["channel", "dm"])
async def test_every_command_that_finds_no_game_shows_the_home_screen_and_why(club, where):
    place = club.ola.dm if where == "dm" else club.channel
    commands = ["play", "plan", "tax", "hint", "board", "hand", "games", "review"]
    commands += [
        f"game {each}" for each in ("join", "start", "leave", "pause", "cancel", "export", "log")
    ]
    for command in commands:
        answer = await club.ola.slash(place, command)
        assert answer.labels[:3] == WAYS_IN, command
        assert "game" in answer.content.partition("\n")[0], command


@pytest.mark.parametrize("language", languages())
async def test_the_page_of_commands_names_each_once_as_the_readers_picker_does(club, language):
    reader = club.discord.add_user("Ewa", locale=language)
    home = await reader.slash(club.channel, "help")
    page = await reader.press(home, words_in(language)("ui-home-commands"))

    def name(each):
        return (each.get("name_localizations") or {}).get(language, each["name"])

    declared = [
        " ".join(filter(None, [name(command), sub]))
        for command in club.discord.commands
        for sub in [name(o) for o in command.get("options", []) if o["type"] == 1] or [""]
    ]
    pattern = r"</([a-z -]+):\d+>" if language == "en" else r"/([^/\n]+?)(?= /|\n|$)"
    assert sorted(re.findall(pattern, page.content)) == sorted(declared)


async def test_a_refusal_and_a_last_word_offer_the_next_step(club):
    ola, ewa = club.ola, club.discord.add_user("Ewa")
    board = await club.deal()
    assert (await ewa.press(board, "My hand")).labels == ["Board", "Menu"]
    assert (await ewa.slash(club.channel, "game join")).labels == ["Play with people", "Menu"]
    assert (await ola.forge(board, GO(), "nonsense")).labels == ["Menu"]
    cancelled = await ola.press(await ola.slash(club.channel, "game cancel"), "Cancel the game")
    assert (await ola.press(cancelled, "Menu")).labels[:3] == WAYS_IN


async def test_a_polish_client_sees_each_commands_polish_name_beside_its_link(club):
    ewa = club.discord.add_user("Ewa", locale="pl")
    await club.deal(club.ola, ewa, language="pl")
    assert re.search(r"</plan:\d+> pozwala", (await ewa.slash(club.channel, "tax")).content)
    await club.ola.press(await club.ola.slash(club.channel, "game cancel"), "Cancel the game")
    assert re.search(r"</game new:\d+> \(/gra nowa\)", club.channel.last.content)
