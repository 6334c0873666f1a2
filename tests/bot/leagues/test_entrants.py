"""Who is in a league, on what terms, and who hears of the next one."""

import pytest

from bot.tables.model.limits import DAY, HOUR, MINUTE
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
    thread = season.threads[0]
    assert "out of this league" in (await person.slash(thread, "game join")).content
    assert any("has been removed from the league" in each.content for each in thread.messages)
    assert ("Still in (1)" in panel.content, person.name in panel.content) == (True, False)
    own = await person.slash(thread, "play")
    assert ("out of this league" in own.content, "Take my seat back" in own.labels) == (True, False)
    assert "in no game" in (await person.slash(thread, "games")).content


async def test_whoever_signed_up_on_other_terms_is_told_and_keeps_a_slow_first_turn(club, season):
    await season.sign_up(2, table=2)
    stays, sleeps = season.people
    panel = await season.organiser.press(season.message, "Settings")
    await season.organiser.press(panel, "Clock", "pace-120")
    (told,) = season.said("have changed")
    assert set(club.channel.last.pinged) == {stays.id, sleeps.id}
    await stays.press(told, "Stay")
    await season.organiser.press(season.message, "Start")
    left = {game.waits_for: game.deadline - game.now for game in await season.games()}
    assert (left, told.labels) == ({stays.id: 17 * MINUTE, sleeps.id: 2 * DAY + 15 * MINUTE}, [])


async def test_the_slow_turn_is_kept_until_its_person_has_played(club, season):
    await season.sign_up(2, table=2, rounds=2, pace=DAY)
    panel = await season.organiser.press(season.message, "Settings")
    await season.organiser.press(panel, "Clock", "pace-900")
    await season.organiser.press(season.message, "Start")
    played, missed = await season.games()
    await season.take_turn(played.table.id)
    await club.wait(DAY + 16 * MINUTE)  # A computer plays one turn at each table.
    assert (await season.games())[0].deadline - club.clock.now() < 15 * MINUTE
    await season.take_turn(missed.table.id)
    assert (await season.games())[1].deadline - club.clock.now() == DAY
    for thread in season.threads[:]:
        await season.organiser.press(await season.organiser.slash(thread, "game cancel"), "Cancel")
    await club.wait(MINUTE)
    paces = {game.waits_for: game.pace for game in await season.games()}
    assert paces == {played.waits_for: 15 * MINUTE, missed.waits_for: DAY}


@pytest.mark.parametrize("date_withdrawn", [False, True])
async def test_an_early_start_is_asked_about_and_no_clock_runs_before_the_date(
    club, season, date_withdrawn
):
    await season.sign_up(2, table=2, pace=5 * MINUTE, start="tomorrow")
    date = (await season.league()).starts_at
    if date_withdrawn:
        panel = await season.organiser.press(season.message, "Settings")
        await season.organiser.press(panel, "Start date", "0")
    question = await season.organiser.press(season.message, "Start")
    assert ("Start early?" in question.content, season.threads) == (True, [])
    await season.organiser.press(question, "Start")
    await club.wait(4 * HOUR)
    assert [game.deadline for game in await season.games()] == [date + 5 * MINUTE] * 2
    assert any(f"waits for <t:{date}" in each.content for each in season.threads[0].messages)
    await season.get_under_way()
    assert {game.deadline - game.now for game in await season.games()} == {5 * MINUTE}


async def test_leaving_one_game_warns_that_it_can_end_the_season(season):
    await season.start(2, table=2)
    person, thread = season.people[0], season.threads[0]
    question = await person.slash(thread, "game leave")
    assert "no later round of the league" in question.content
    await person.press(question, "Leave the game")
    assert (await person.slash(thread, "games")).content.count("out of your seat") == 1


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
