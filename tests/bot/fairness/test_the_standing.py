"""What is credited, and how places are shown."""

from bot.tables.model.limits import MINUTE
from tests.bot.home.test_solo import play_out, start
from tests.bot.leagues.season import Season
from tests.bot.people.scenes import duels, finish, resign, stats, store_finished


async def test_provisional_ratings_are_listed_below_settled_ones(club):
    guild, now, newcomer = club.channel.guild.id, club.clock.time, club.ola.id
    games = [
        *duels([1, 2], 6, guild, since=now - 9),
        finish("new", {newcomer: 1, 1: 2}, guild, now),
    ]
    await store_finished(club.bot.runtime.store.database, games)
    club.without_pictures()
    shown = await stats(club, club.ola)
    assert (f"**3.** <@{newcomer}>" in shown, "Place on the leaderboard: 3" in shown) == (
        True,
        True,
    )
    assert club.sql("SELECT user_id FROM ratings ORDER BY rating")[0] != (newcomer,)


async def test_a_win_with_hints_is_not_credited_as_beating_the_level(club):
    club.without_pictures()
    await club.ola.press(await start(club.ola, club.channel), "Hint")
    assert (
        "with a hint or a take-back does not count"
        in (await play_out(club, club.ola, club.channel, "hard")).content
    )
    assert club.sql("SELECT outcome, beaten FROM results") == [("won", "")]


async def test_a_game_that_is_level_says_so(club):
    await club.deal()
    await club.idle_turn(club.ola)
    assert "level, 0 amber" in (await club.jan.slash(club.channel, "games")).content


async def test_a_league_place_says_why_it_is_not_the_one_in_the_results(club):
    season = Season(club)
    await season.start(3, table=3)
    await season.get_under_way()
    await resign(club, season.people[0], season.threads[0])
    await season.play_out((await season.games())[0].table.id)
    await club.wait(5 * MINUTE)
    shown = (await season.people[1].slash(club.channel, "league standings")).content
    assert "not counting seats left to computers" in shown
