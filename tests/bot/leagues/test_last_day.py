"""Whatever stops a game's clock stops its round's last day too."""

import pytest

from bot.tables.model.limits import DAY, HOUR, MINUTE
from bot.tables.model.stops import stops_of


async def last_day(season):
    return season.club.bot.runtime.leagues.last_day(await season.league())


async def remove_bot(club, season):
    guild = club.channel.guild
    club.discord.remove_bot(guild)
    return lambda: club.discord.add_bot(guild)


async def forbid_threads(club, season):
    club.discord.deny(club.channel, send_messages_in_threads=True, attach_files=True)
    await club.settle()
    await season.idle_turns()
    return club.without_pictures


@pytest.mark.parametrize("stop", [remove_bot, forbid_threads])
async def test_it_waits_while_the_bot_cannot_post_and_the_organiser_is_told(club, season, stop):
    await season.start(2, table=2, pace=15 * MINUTE)
    due, go_on = await last_day(season), await stop(club, season)
    await club.settle()
    await club.wait(11 * HOUR)
    assert "the round's last day wait" in season.organiser.dm.last.content
    go_on()
    await club.settle()
    games = await season.games()
    assert [game.table.computers_finish or game.table.blocked for game in games] == [False, False]
    assert await last_day(season) == due + 11 * HOUR
    assert season.said(f"last day is now <t:{due + 11 * HOUR}")


async def test_it_waits_for_a_pause_which_the_organiser_may_call(club, season):
    await season.start(2, table=2, pace=15 * MINUTE)
    due = await last_day(season)
    await season.organiser.slash(season.threads[0], "game pause")
    assert "waiting, as a game is paused" in season.message.content
    early = await season.people[0].slash(season.threads[0], "game resume")
    for told in (season.threads[0].last, early):
        assert ("league's organiser" in told.content, "host" in told.content) == (True, False)
    await club.wait(10 * MINUTE)
    await season.organiser.slash(season.threads[0], "game resume")
    assert await last_day(season) == due + 10 * MINUTE


async def test_it_waits_for_a_call_that_discord_is_slow_to_take(club, season):
    await season.start(2, table=2, pace=15 * MINUTE)
    due, posting = await last_day(season), f"POST /channels/{season.threads[0].id}/"
    club.discord.fault = lambda call: (403, 40004) if call.startswith(posting) else None
    await season.idle_turns()
    await club.wait(3 * MINUTE)
    club.discord.fault = lambda call: None
    await club.wait(2 * MINUTE)
    assert due + 3 * MINUTE <= await last_day(season) <= due + 5 * MINUTE


async def test_one_start_with_the_date_a_year_ahead_ends_nothing(club, season):
    await season.start(2, table=2, pace=15 * MINUTE)
    await club.restart(after=12 * HOUR)
    due = await last_day(season)
    for jump in (365 * DAY, 0, -365 * DAY):
        await club.restart(after=jump)
    assert (len(await season.games()), await last_day(season)) == (2, due)
    assert not season.said("This round of")


async def test_nor_does_it_start_a_sign_up_or_free_a_kept_seat(club, season):
    await season.sign_up(2, table=2, start="2027-03-12")
    await club.ola.slash(club.channel, "game new")
    await club.ola.slash(club.channel, "game invite", person=club.jan)
    await club.restart(after=365 * DAY)
    await club.restart(after=-365 * DAY)
    assert (await season.league()).status == "sign_up"
    assert (await club.game()).table.setup.guests == {club.jan.id}
    await club.wait(2 * DAY + MINUTE)
    assert (await season.league()).status == "playing"


async def test_it_waits_for_a_holiday_that_holds_a_game_and_the_organiser_is_told(club, season):
    await season.start(2, table=2, pace=12 * HOUR)
    await season.get_under_way()
    due, person, left_at = await last_day(season), season.people[0], club.clock.now()
    await person.slash(club.channel, "away", until="in 3 days")
    back = (await club.bot.runtime.store.people.find(person.id)).away_until
    assert "waits for an entrant who is away" in season.organiser.dm.last.content
    assert "waiting, as a player is away" in season.message.content
    await club.wait(back - left_at + MINUTE)
    assert [game.table.computers_finish for game in await season.games()] == [False, False]
    assert await last_day(season) == due + back - left_at
    assert len(season.said("last day is now")) == len(season.organiser.dm.messages) == 1


async def test_a_holiday_stops_a_table_only_until_its_end_however_late_that_is_read(club, season):
    await season.start(2, table=2, pace=12 * HOUR)
    await season.get_under_way()
    person, left_at = season.people[0], club.clock.now()
    await person.slash(club.channel, "away", until="in 3 days")
    back = (await club.bot.runtime.store.people.find(person.id)).away_until
    stops = [span for game in await season.games() for span in stops_of(game.table, back + HOUR)]
    assert set(stops) == {(left_at, back)}


async def test_it_waits_for_a_first_turn_on_the_terms_that_were_agreed(club, season):
    await season.sign_up(2, table=2)
    panel = await season.organiser.press(season.message, "Settings")
    await season.organiser.press(panel, "Clock", "pace-900")
    await season.organiser.press(season.message, "Start")
    due = await last_day(season)
    await club.wait(11 * HOUR)
    assert [game.table.turns for game in await season.games()] == [0, 0]
    await season.idle_turns()
    await season.idle_turns()
    assert await last_day(season) == due + 11 * HOUR


async def test_a_holiday_past_it_is_asked_about_before_it_is_set(club, season):
    await season.start(2, table=2, pace=12 * HOUR)
    person = season.people[0]
    short = await person.slash(club.channel, "away", until="tomorrow")
    assert "Your tables wait" in short.content
    await person.press(short, "I'm back")
    question = await person.slash(club.channel, "away", until="2027-04-05")
    assert "last day wait for you" in question.content
    covered = await person.slash(club.channel, "away", until="2027-04-05", meanwhile="computer")
    assert "does not wait past" in covered.content
    assert (await club.bot.runtime.store.people.find(person.id)).away_until == 0
    assert "You are away until" in (await person.press(question, "Yes")).content
