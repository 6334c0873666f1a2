"""A league, the results, the history and the statistics give one verdict on each seat."""

import json

import pytest

from bot.leagues.standings import standings
from bot.tables.model.limits import DAY, MINUTE
from bot.ui.routes.people import END_HOLIDAY
from tests.bot.people.scenes import erase, stats


async def table_of(season):
    league = await season.league()
    return {league.entrants[row.entrant].user_id: row for row in standings(league)}


async def champions(season):
    return [each.user_id for each in (await season.league()).entrants if each.champion]


async def go_away(person, channel, meanwhile):
    question = await person.slash(channel, "away", until="2027-04-05", meanwhile=meanwhile)
    if "I'm back" not in question.labels:  # One that ends before the last day needs no warning.
        await person.press(question, "Yes")


async def test_a_seat_that_a_computer_played_earns_no_points_and_no_title(club, season):
    await season.sign_up(2, table=2)
    absent, present = season.people
    await go_away(absent, club.channel, "computer")
    await season.organiser.press(season.message, "Start")
    while await season.games():
        await season.idle_turns()
    rows = await table_of(season)
    assert (rows[absent.id].points, rows[present.id].points) == (0, 2)
    assert (rows[present.id].wins, await champions(season)) == (0, [present.id])
    assert "games 2, wins 0" in await stats(club, present)
    assert not any(each.out for each in (await season.league()).entrants)


async def test_games_that_only_waited_for_an_absent_player_count_for_nothing(club, season):
    await season.sign_up(2, table=2, pace=2 * MINUTE)
    await go_away(season.people[0], club.channel, "wait")
    await season.organiser.press(season.message, "Start")
    await club.wait(25 * MINUTE)
    assert len(await season.games()) == 2
    await season.end_early(season.organiser, "Finish it now")
    assert (len(await season.games("finished")), await champions(season)) == (2, [])
    assert club.sql("SELECT * FROM results") == []
    assert "No game counted" in season.message.content


@pytest.mark.parametrize("absent_leads", [True, False])
async def test_a_holiday_cannot_freeze_a_lead_into_a_title(club, season, absent_leads):
    await season.sign_up(2, table=2, rounds=2, pace=DAY)
    trailing, leader = season.people
    await go_away(trailing, club.channel, "computer")
    await season.organiser.press(season.message, "Start")
    while (await season.league()).round == 1:
        await season.idle_turns()
    await trailing.forge(season.message, END_HOLIDAY())
    await go_away(leader if absent_leads else trailing, club.channel, "wait")
    await club.wait(3 * DAY)
    question = await season.organiser.slash(club.channel, "league end")
    assert "A holiday has kept some games" in question.content
    await season.organiser.press(question, "Finish it now")
    assert await champions(season) == ([] if absent_leads else [leader.id])
    assert ("leader's holiday" in club.channel.last.content) == absent_leads
    assert "🥈" not in club.channel.last.content + season.message.content


async def test_finishing_straight_after_the_deal_counts_for_nothing(club, season):
    await season.start(2, table=2)
    await season.end_early(season.organiser, "Finish it now")
    assert (await champions(season), club.sql("SELECT * FROM results")) == ([], [])
    told = "".join(message.content for message in season.threads[0].messages)
    assert ("ended early" in told, "counts for nothing" in told) == (True, True)
    assert "ran out" not in told


async def test_a_game_that_computers_finish_is_its_persons_everywhere(club, season):
    await season.start(2, table=2)
    await season.get_under_way()
    await season.end_early(season.organiser, "Finish it now")
    rows = await table_of(season)
    assert sum(row.wins for row in rows.values()) == 2
    for person in season.people:
        assert f"games 2, wins {rows[person.id].wins}," in await stats(club, person)
    thread, reader = season.threads[0], season.people[0]
    club.discord.deny(club.channel)
    record = json.loads((await reader.slash(thread, "game export")).files[0][1])
    assert (record["computers"], all("Merchant" in each for each in record["names"])) == (
        [None, None],
        True,
    )
    for message in (thread.last, await reader.slash(thread, "game history")):
        winner = next(line for line in message.content.splitlines() if "🏆" in line)
        assert ("Merchant" in winner, "computer" in winner) == (True, False)
    assert "not theirs" not in thread.last.content


@pytest.mark.parametrize("left_the_game_first", [False, True])
async def test_whoever_leaves_the_league_cannot_take_a_seat_back(club, season, left_the_game_first):
    await season.start(2, table=2)
    await season.get_under_way()
    leaver, stayer, thread = *season.people, season.threads[0]
    if left_the_game_first:
        await leaver.press(await leaver.slash(thread, "game leave"), "Leave the game")
    await leaver.press(await leaver.slash(thread, "league leave"), "Leave")
    assert "out of this league" in (await leaver.forge(thread.last, "back:game1r1t1")).content
    assert "out of this league" in (await leaver.slash(thread, "game join")).content
    await season.play_round()
    assert await champions(season) == [stayer.id]


async def test_an_erased_champion_is_a_former_player_and_nothing_else_moves(club, season):
    await season.start(2, table=2)
    await season.play_round()
    before = await season.league()
    await erase(club, club.discord.users[(await champions(season))[0]])
    after = await season.league()
    assert standings(after) == standings(before)
    assert [(e.champion, e.out) for e in after.entrants] == [
        (e.champion, e.out) for e in before.entrants
    ]
    assert "**Former player**" in season.message.content.splitlines()[1]


async def test_running_games_move_the_standings_and_can_be_found(club, season):
    await season.start(2, table=2)
    assert "Provisional" not in season.message.content
    for game in await season.games():
        for _ in range(16):
            await season.take_turn(game.table.id)
    await club.wait(DAY // 12)
    assert "Provisional" in season.message.content
    assert "games 2" in season.message.content
    assert all(row.games == 0 for row in (await table_of(season)).values())
    listing = await club.ola.press(season.message, "All games")
    for game in await season.games():
        mover = club.discord.users[game.waits_for].name
        assert f"<#{game.table.channel_id}>\nGame round 9 · Waiting for" in listing.content
        assert f"**{mover}**" in listing.content
