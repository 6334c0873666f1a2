"""One person cannot make data or pings grow without limit."""

from bot.people import allowances
from bot.storage.backups import lost_games
from bot.tables.model.limits import DAY
from tests.bot.home.test_solo import play_out, start
from tests.bot.people.scenes import erase, resign


def pings(channel, person):
    return sum(person.id in message.pinged for message in channel.messages)


async def cancel_solo(person, game_id):
    await person.forge(await person.slash(person.dm, "games"), f"cancel-yes:{game_id}")


async def test_cancelled_solo_games_are_deleted_and_no_backup_takes_that_for_a_loss(club):
    ola, club.settings["backups_kept"] = club.ola, 1
    await ola.slash(ola.dm, "settings", text_panel=True)
    await start(ola, ola.dm)
    await club.restart()
    await cancel_solo(ola, "game1")
    for number in range(2, 6):
        await start(ola, ola.dm)
        await cancel_solo(ola, f"game{number}")
    assert (club.sql("SELECT id FROM games"), lost_games(club.database)) == ([], None)
    await club.wait(4 * DAY)
    assert club.sql("SELECT id FROM deleted_games") == []


async def test_an_erasure_deletes_the_solo_games_that_are_left(club):
    ola = club.ola
    await ola.slash(ola.dm, "settings", text_panel=True)
    await start(ola, ola.dm)
    await play_out(club, ola, ola.dm)
    await start(ola, ola.dm)
    await erase(club, ola)
    tables = ("games", "turns", "deals", "results", "tallies")
    assert [club.sql(f"SELECT * FROM {table}") for table in tables] == [[]] * len(tables)


async def test_invitations_of_one_person_stop_for_a_day_even_after_an_erasure(club):
    ola, jan, most = club.ola, club.jan, allowances.INVITATIONS_OF_ONE.most
    await ola.slash(club.channel, "game new")
    for _ in range(most):
        await ola.slash(club.channel, "game invite", person=jan)
        await jan.forge(club.channel.last, "not-this-time:game1")
    await erase(club, ola)
    await ola.slash(club.channel, "game new")
    refusal = await ola.slash(club.channel, "game invite", person=jan)
    assert (f"{most} times a day" in refusal.content, pings(club.channel, jan)) == (True, most)
    await club.wait(DAY)
    await ola.slash(club.channel, "game invite", person=jan)
    assert pings(club.channel, jan) == most + 1


async def test_pauses_stop_and_the_game_is_left_running(club):
    club.without_pictures()
    await club.deal()
    await club.idle_turn(club.ola)
    for _ in range(20):
        await club.ola.slash(club.channel, "game pause")
        await club.ola.slash(club.channel, "game resume")
    assert pings(club.channel, club.jan) == 1 + allowances.ANNOUNCEMENTS.most
    assert (await club.game()).waits_for == club.jan.id


async def test_so_do_new_terms_and_returns_to_a_seat(club):
    ola, jan, most = club.ola, club.jan, allowances.ANNOUNCEMENTS.most
    club.without_pictures()
    await ola.slash(club.channel, "game new")
    await jan.slash(club.channel, "game join")
    for number in range(2 * most + 1):
        answer = await ola.forge(club.channel.last, f"option:game1:decrees-{1 - number % 2}")
    assert ("a day here" in answer.content, pings(club.channel, jan)) == (True, most)
    await ola.slash(club.channel, "game start")
    for _ in range(most + 1):
        await resign(club, jan)
        answer = await jan.slash(club.channel, "game join")
    assert "a day" in answer.content


async def test_so_do_holidays_and_ending_one_is_always_allowed(club):
    for _ in range(allowances.HOLIDAYS.most):
        holiday = await club.ola.slash(club.channel, "away", until="2027-03-20")
        assert "Welcome back" in (await club.ola.press(holiday, "I'm back")).content
    refusal = await club.ola.slash(club.channel, "away", until="2027-03-20")
    assert "a day" in refusal.content


async def test_so_do_new_tables(club):
    for _ in range(allowances.TABLES.most - 1):
        club.bot.runtime.allowances.spend(club.ola.id, allowances.TABLES)
    for channel in (club.channel, club.discord.add_channel("more")):
        answer = await club.ola.slash(channel, "game new")
    assert ("tables a day" in answer.content, len(club.sql("SELECT 1 FROM games"))) == (True, 1)
