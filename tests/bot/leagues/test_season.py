import json

from bot.leagues.standings import standings
from bot.tables.model.limits import DAY, HOUR, MINUTE


async def test_a_season_by_buttons_in_polish_with_pictures_and_then_the_next(club, season):
    season.organiser.locale = "pl"
    await season.start(2, pictures=True, table=2, name="Puchar", language="pl")
    assert [thread.name for thread in season.threads] == ["Stół 1 · Puchar", "Stół 2 · Puchar"]
    welcome, board = season.threads[0].messages
    assert (set(welcome.pinged), welcome.silent) == ({each.id for each in season.people}, True)
    assert board.files
    assert "zakończone gry: 0 z 2" in season.message.content
    await season.get_under_way()
    before = season.message.files

    mine = await season.people[0].press(welcome, "Moje gry")
    assert all(f"<#{thread.id}>" in mine.content for thread in season.threads)
    await season.organiser.press(
        await season.organiser.press(
            await season.organiser.press(season.message, "Moje gry"), "Zakończ"
        ),
        "Dokończ",
    )
    league = await season.league()
    champion = league.entrants[standings(league)[0].entrant]
    podium = club.channel.last
    assert champion.name in podium.content.splitlines()[1]
    assert podium.files[0][0].startswith("podium")
    assert season.message.files != before
    titles = club.bot.runtime.store.leagues.titles
    assert await titles(league.guild_id, champion.user_id) == 1
    assert await titles(league.guild_id + 1, champion.user_id) == 0
    assert await titles(None, season.organiser.id) == 0

    assert "Manage Server" in (await club.ola.press(podium, "Następny sezon")).content
    await season.organiser.press(podium, "Następny sezon")
    assert season.said("### 🏆 Puchar, sezon 2")
    await club.ola.press(await club.ola.press(podium, "Następny sezon"), "Join")
    assert len(season.said("(1):** Ola")) == 1


async def test_league_games_have_a_clock_and_no_hints_and_no_player_stops_one_alone(club, season):
    await season.start(2, table=2)
    game = (await season.games())[0]
    player, thread = club.discord.users[game.waits_for], season.threads[0]
    assert game.deadline
    for command in ("hint", "game pause"):
        assert "⚠️" in (await player.slash(thread, command)).content
    assert "every player agrees" in (await player.slash(thread, "game cancel")).content


async def test_the_first_turns_clock_knows_a_players_quiet_hours(club, season):
    await season.sign_up(2, table=2, pace=24 * HOUR)
    for person in season.people:
        await person.slash(club.channel, "settings", time_zone="UTC")
    await season.organiser.press(season.message, "Start")
    assert {game.deadline for game in await season.games()} == {club.clock.now() + 33 * HOUR}


async def test_a_leaver_is_last_everywhere_and_the_next_round_is_without_them(club, season):
    await season.start(3, table=3, rounds=2)
    leaver = season.people[0]
    question = await leaver.slash(season.threads[0], "league leave")
    assert not any(entrant.out for entrant in (await season.league()).entrants)
    await leaver.press(question, "Leave")
    await season.play_round()
    league = await season.league()
    last = standings(league)[-1]
    assert (last.entrant, last.points, last.games) == (league.entrant_of(leaver.id), 0, 3)
    assert sum(row.points for row in standings(league)) == 3 * 3
    second = await season.games()
    assert [len(game.table.seats) for game in second] == [2, 2]
    assert not any(leaver.id in game.table.members for game in second)
    assert "not in later rounds" in (await leaver.slash(leaver.dm, "league standings")).content


async def test_someone_who_leaves_while_tables_open_gets_no_more_seats(club, season):
    await season.sign_up(12, table=2)
    await season.organiser.press(season.message, "Start")
    league = await season.league()
    leaver = club.discord.users[league.entrants[league.fixtures[-2].seats[0]].user_id]
    await leaver.press(await leaver.slash(club.channel, "league leave"), "Leave")
    await club.wait(5 * MINUTE)
    games = await season.games()
    assert sum(bool(seat.computer) for game in games for seat in game.table.seats) == 2
    assert not any(game.hints_allowed or leaver.id in game.table.members for game in games)


async def test_computers_finish_on_the_last_day_and_downtime_does_not_count(club, season):
    await season.start(2, table=2, pace=7 * DAY)
    for person in season.people:  # With a computer's help, they would be done long before.
        await person.slash(club.channel, "settings", reminders=0)
    last_day = club.bot.runtime.leagues.last_day(await season.league())
    await club.restart(after=2 * DAY)
    while club.clock.now() < last_day + 2 * DAY - HOUR:
        await club.wait(min(5 * DAY, last_day + 2 * DAY - HOUR - club.clock.now()))
        for game in await season.games():
            await season.take_turn(game.table.id)
        await club.settle()
    assert len(await season.games()) == 2
    for thread in season.threads:
        assert sum("This round of" in message.content for message in thread.messages) == 1
    await club.wait(2 * HOUR)
    league = await season.league()
    assert league.status == "finished"
    assert not any(entrant.out for entrant in league.entrants)
    assert all(fixture.played_out for fixture in league.fixtures)


async def test_cancelling_a_season_cancels_its_games_and_crowns_nobody(club, season):
    await season.sign_up(12, table=2)
    await season.organiser.press(season.message, "Start")
    opened = len(season.threads)
    await season.organiser.press(await season.organiser.slash(club.channel, "league end"), "Cancel")
    await club.wait(HOUR)
    assert len(await season.games("cancelled")) == len(season.threads) == opened < 12
    assert "no champion" in season.message.content
    await season.organiser.slash(club.channel, "league new")
    assert "League, season 2" in club.channel.last.content


async def test_a_persons_download_and_erasure_cover_leagues(club, season):
    await season.start(3, table=2, rounds=2)
    await season.play_out((await season.games())[0].table.id)
    league = await season.league()
    person = club.discord.users[league.entrants[league.fixtures[0].seats[0]].user_id]
    points = sum(row.points for row in standings(league))
    for each in (person, season.organiser):
        privacy = await each.slash(each.dm, "privacy")
        (entry,) = json.loads((await each.press(privacy, "Download")).files[0][1])["leagues"]
        assert (entry["organiser"], "standing" in entry) == (each is not person, each is person)
        privacy = await each.slash(each.dm, "privacy")
        done = await each.press(await each.press(privacy, "Erase"), "Erase")
        assert "⚠️" not in done.content
        stored = str(club.sql("SELECT * FROM leagues") + club.sql("SELECT * FROM league_members"))
        assert str(each.id) not in stored
        assert each.name not in stored + season.message.content
    assert sum(row.points for row in standings(await season.league())) == points == 1
    await season.play_round()
    assert len(await season.games()) == 2


async def test_a_departed_servers_league_is_deleted(club, season):
    await season.sign_up(2)
    await club.stop()
    club.discord.remove_bot(club.channel.guild)
    await club.start()
    await club.wait_weeks(31 * DAY)
    assert club.sql("SELECT * FROM leagues") == club.sql("SELECT * FROM league_members") == []
