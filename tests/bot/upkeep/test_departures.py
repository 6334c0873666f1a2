"""A server's data is deleted 30 days after it removes the bot, by the bot's own running time."""

import pytest

from bot.tables.model.limits import DAY, HOUR
from tests.bot.people.scenes import dump
from tests.bot.puzzles.solving import attempt

YEAR = 365 * DAY


async def leave_a_game_behind(club):
    club.without_pictures()
    await club.deal(pace=0)
    club.discord.remove_bot(club.channel.guild)
    await club.settle()


@pytest.mark.parametrize("error", [YEAR, -YEAR])
async def test_a_wrong_date_neither_hastens_nor_delays_it(club, error):
    await leave_a_game_behind(club)
    await club.wait(2 * DAY)
    await club.restart(after=error)
    await club.wait(DAY)
    await club.restart(after=-error)
    await club.wait_weeks(26 * DAY)
    assert club.sql("SELECT id FROM games") == [("game1",)]
    await club.wait(DAY + 6 * HOUR)
    assert club.sql("SELECT id FROM games") == []


async def test_neither_does_a_date_that_is_corrected_while_the_bot_runs(club):
    await club.restart(after=-YEAR)
    await leave_a_game_behind(club)
    club.clock.time += YEAR
    await club.wait(DAY)
    assert club.sql("SELECT id FROM games") == [("game1",)]


@pytest.mark.parametrize("tie", ["league", "alerts", "puzzle"])
async def test_people_who_use_the_bot_elsewhere_keep_their_settings(club, tie):
    elsewhere = club.discord.add_channel(guild=club.discord.add_guild())
    organiser = club.discord.add_user("Ewa", manager=True)
    elsewhere.guild.members.add(club.jan.id)
    for person in (club.ola, club.jan):
        await person.slash(person.dm, "settings", time_zone="Kraków")
    if tie == "league":
        await organiser.slash(elsewhere, "league new")
        await club.jan.slash(elsewhere, "league join")
    elif tie == "alerts":
        await club.jan.press(await club.jan.slash(elsewhere, "game find"), "Tell me when")
    else:
        await attempt(club, club.jan, place=club.jan.dm)
    await leave_a_game_behind(club)
    await club.wait_weeks(31 * DAY)
    assert str(club.ola.id) not in dump(club)
    assert "Europe/Warsaw" in (await club.jan.slash(club.jan.dm, "settings")).content
