"""After a restore, the channel shows where the league stands, and the season goes on."""

import pytest

from bot.leagues.standings import standings
from bot.tables.model.limits import DAY, MINUTE


async def finish(season):
    await season.get_under_way()
    await season.end_early(season.organiser, "Finish")


@pytest.mark.parametrize("moment", ["sign-up", "mid-round", "after the podium"])
async def test_a_restored_league_shows_where_it_stands_and_ends_once(club, season, moment):
    await season.sign_up(2, table=2)
    backups = {"sign-up": club.back_up()}
    await season.organiser.press(season.message, "Start")
    await season.idle_turns()
    backups["mid-round"], due = (
        club.back_up(),
        club.bot.runtime.leagues.last_day(await season.league()),
    )
    await finish(season)
    backups["after the podium"] = club.back_up()
    await club.restore(backups[moment], after=20 * DAY)
    await club.wait(MINUTE)

    assert len(season.said("👑")) == (2 if moment == "after the podium" else 0)
    if moment == "sign-up":
        assert "Join" in season.message.labels
        await season.organiser.press(season.message, "Start")
    if moment == "mid-round":
        assert "0 of 2 games over" in season.message.content
        assert club.bot.runtime.leagues.last_day(await season.league()) == due + 20 * DAY
    if moment != "after the podium":
        await finish(season)
    assert (len(season.threads), len(season.said("👑"))) == (2, 2)
    assert [row.games for row in standings(await season.league())] == [2, 2]
    assert club.sql("SELECT games FROM ratings") == [(2,), (2,)]


async def test_a_press_in_a_game_that_the_backup_lacks_says_so_and_leads_on(club, season):
    await season.sign_up(2, table=2)
    backup, person = club.back_up(), season.people[0]
    await season.organiser.press(season.message, "Start")
    ordinary = await club.deal()
    await club.restore(backup, after=MINUTE)
    answer = await person.press(season.threads[0].last, "Play")
    assert "backup made before this game" in answer.content
    assert "Join" in (await person.press(answer, "Show the league")).labels
    assert "backup made before this game" in (await club.ola.press(ordinary, "Play")).content
