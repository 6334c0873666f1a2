import json

from bot.tables.model.limits import DAY, HOUR
from tests.standin.places import PRIVATE_THREAD


async def watch(club, person):
    return await person.press(await person.slash(club.channel, "game find"), "Tell me when")


async def open_table(club, channel=None):
    await club.ola.slash(channel or club.discord.add_channel("more"), "game new")


async def test_someone_who_asked_is_told_and_joins_from_the_dm(club):
    jan, ewa = club.jan, club.discord.add_user("Ewa")
    assert "Stop telling me" in (await watch(club, jan)).labels
    await watch(club, club.ola)
    people = await club.ola.press(await club.ola.slash(club.channel, "help"), "Play with people")
    await club.ola.press(people, "Open a table")
    assert (ewa.dm.messages, club.ola.dm.messages, jan.dm.last.silent) == ([], [], False)
    assert "You play" in (await jan.press(jan.dm.last, "Join")).content
    assert (await club.game()).table.seat_of(jan.id) == 1


async def test_at_most_once_a_day_on_all_servers_together_and_silently_at_night(club):
    jan, other = club.jan, club.discord.add_channel(guild=club.discord.add_guild())
    other.guild.members |= {jan.id, club.ola.id}
    await jan.slash(jan.dm, "settings", quiet_hours="11-13")
    await watch(club, jan)
    await jan.press(await jan.slash(other, "game find"), "Tell me when")
    await open_table(club)
    await club.wait(DAY - HOUR)
    await club.restart()
    await open_table(club, other)
    assert [message.silent for message in jan.dm.messages] == [True]
    await club.wait(3 * HOUR)
    await open_table(club)
    assert [message.silent for message in jan.dm.messages] == [True, False]


async def test_only_of_tables_that_they_could_see_and_join(club):
    jan, standin = club.jan, club.discord
    await watch(club, jan)
    staff = standin.add_channel("staff", only_for=[club.ola])
    await open_table(club, staff)
    await open_table(club, standin.add_channel("secret", kind=PRIVATE_THREAD, parent=club.channel))
    await club.ola.forge(await club.ola.slash(club.channel, "help"), "solo-start:0.0.0.0")
    assert jan.dm.messages == []
    forged = await jan.forge(
        await jan.slash(jan.dm, "help"), f"join:{(await club.game(staff)).table.id}"
    )
    assert "cannot find" in forged.content
    standin.guild.members.remove(jan.id)
    await open_table(club)
    assert jan.dm.messages == []


async def test_one_press_stops_it(club):
    jan = club.jan
    await watch(club, jan)
    await open_table(club)
    await jan.press(jan.dm.last, "Stop telling me")
    await club.wait(DAY + HOUR)
    await open_table(club)
    assert len(jan.dm.messages) == 1


async def test_the_request_is_personal_data(club):
    jan = club.jan
    await watch(club, jan)
    data = await jan.press(await jan.slash(jan.dm, "privacy"), "Download")
    (alert,) = json.loads(data.files[0][1])["table_alerts"]
    assert alert["server"] == str(club.channel.guild.id)
    await jan.forge(data, "erase-yes")
    assert club.sql("SELECT * FROM watchers") == []
