"""Who is in a league, on what terms, and who hears of the next one."""

from bot.tables.model.limits import DAY, MINUTE
from tests.standin.places import PRIVATE_THREAD


async def test_someone_who_left_the_server_is_dropped_at_the_start(club, season):
    await season.sign_up(3, table=2)
    club.channel.guild.members.remove(season.people[0].id)
    await season.organiser.press(season.message, "Start")
    assert {e.user_id for e in (await season.league()).entrants} == {
        p.id for p in season.people[1:]
    }
    assert len(await season.games()) == 2


async def test_finding_that_someone_has_gone_settles_all_their_tables(club, season):
    await season.start(3, table=3)
    gone = season.people[0]
    await club.deal(club.ola, gone, pace=0)
    club.channel.guild.members.remove(gone.id)
    await club.ola.slash(club.channel, "game replace")
    seats = [s for game in await season.games() for s in game.table.seats if s.user_id == gone.id]
    assert [seat.absence for seat in seats] == ["gone"] * 4
    assert [e.user_id for e in (await season.league()).entrants if e.out] == [gone.id]


async def test_a_removed_entrant_is_told_and_stays_out_until_let_back(club, season):
    await season.sign_up(2)
    person, organiser = season.people[0], season.organiser
    panel = await organiser.press(await organiser.press(season.message, "Settings"), "Entrants")
    await organiser.pick(panel, "Remove an entrant", person)
    assert "removed you" in person.dm.last.content
    assert "removed you" in (await person.press(season.message, "Join")).content
    await organiser.press(panel, "Let someone", str(person.id))
    assert "You are in" in (await person.press(season.message, "Join")).content


async def test_removal_from_a_running_season_is_asked_about_and_final(club, season):
    await season.start(2, table=2)
    person, organiser = season.people[0], season.organiser
    panel = await organiser.press(await organiser.press(season.message, "My games"), "Entrants")
    await organiser.pick(panel, "Remove an entrant", person)
    assert not any(e.out for e in (await season.league()).entrants)
    await organiser.press(panel, "Remove")
    assert "out of this league" in (await person.slash(season.threads[0], "game join")).content


async def test_whoever_signed_up_on_other_terms_is_told_and_keeps_a_slow_first_turn(club, season):
    await season.sign_up(2, table=2)
    stays, sleeps = season.people
    panel = await season.organiser.press(season.message, "Settings")
    await season.organiser.press(panel, "Time for a turn", "pace-120")
    (told,) = season.said("have changed")
    assert set(club.channel.last.pinged) == {stays.id, sleeps.id}
    await stays.press(told, "Stay")
    await season.organiser.press(season.message, "Start")
    left = {game.waits_for: game.deadline - game.now for game in await season.games()}
    assert (left, told.labels) == ({stays.id: 2 * MINUTE, sleeps.id: DAY}, [])


async def test_next_season_mentions_last_seasons_entrants_once_and_enters_nobody(club, season):
    await season.start(2, table=2)
    await season.get_under_way()
    await season.end_early(season.organiser, "Finish")
    podium, before = club.channel.last, len(club.channel.messages)
    await season.organiser.press(podium, "Next season")
    assert (await season.league()).entrants == []
    await season.end_early(season.organiser, "Cancel")
    await season.organiser.press(podium, "Next season")
    pinged = [each for message in club.channel.messages[before:] for each in message.pinged]
    assert sorted(pinged) == [each.id for each in season.people]
    assert [each.dm.messages for each in season.people] == [[], []]
    for person in season.people:
        await person.slash(club.channel, "league join")
    menu = (await club.ola.slash(club.channel, "league standings")).control("Choose")
    assert len({each["label"] for each in menu["options"]}) == 2
    await season.organiser.slash(club.channel, "league start")
    assert "Season 2 is already under way" in (await season.organiser.press(podium, "Next")).content


async def test_a_league_is_refused_in_a_private_thread(club, season):
    private = club.discord.add_channel("secret", kind=PRIVATE_THREAD, parent=club.channel)
    assert "this thread is private" in (await season.organiser.slash(private, "league new")).content
    assert club.sql("SELECT * FROM leagues") == []
