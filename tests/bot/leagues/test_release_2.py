"""Release 2's seasons go on, and its titles stand.

In `SEASONS`, Merchant 0 won the first season without a turn, which today would give no title. The
second is in round 2 of 2. Its figures here are those that release 2 showed.
"""

from bot.tables.model.limits import DAY, MINUTE
from tests.bot.agreement import check_figures_agree
from tests.kit import DATA
from tests.standin.places import Message

SEASONS = DATA / "seasons-of-release-2"


async def play_every_game(club, season, channels):
    for channel in channels.values():
        club.without_pictures(channel)
    for game in await season.games():
        if game.table.league_id:
            await season.play_out(game.table.id)
    await club.wait(MINUTE)


async def test_a_title_stands_through_a_restore_and_the_next_season(club):
    channels, people = await club.reopen(SEASONS)
    first, champion = channels["first season"], people["Merchant 0"]
    club.without_pictures(first)
    await club.restore(club.back_up(), after=DAY)
    await people["Ewa"].forge(Message(first), "league-next:game1")

    pinged = [each for message in first.messages for each in message.pinged]
    assert sorted(pinged) == sorted([champion.id, people["Merchant 1"].id])
    old = await champion.forge(Message(first), "league-standings:game1")
    assert "The champion is **Merchant 0**" in old.content
    card = (await champion.slash(first, "stats")).content
    assert "League titles: 1" in card
    assert f"**1.** <@{champion.id}> **1186?** · won 2 of 2" in card


async def test_a_season_keeps_its_first_round_and_its_last_day_and_finds_a_champion(club, season):
    channels, people = await club.reopen(SEASONS)
    second, leader = channels["second season"], people["Merchant 0"]
    shown = (await leader.slash(second, "league standings")).content
    assert "**League round 2 of 2** · 0 of 2 games over. Last day: <t:1805890500:f>" in shown
    before = club.sql("SELECT * FROM results")

    await play_every_game(club, season, channels)
    league = await season.league()
    assert [[each.amber for each in f.finishes] for f in league.fixtures[:2]] == [
        [22, 23],
        [24, 22],
    ]
    assert (league.status, [each.played_out for each in league.fixtures]) == (
        "finished",
        [True] * 4,
    )
    assert "👑" in second.last.content
    assert set(before) < set(club.sql("SELECT * FROM results"))
    assert club.sql("SELECT games FROM ratings") == [(4,), (4,)]


async def test_a_season_that_was_just_dealt_is_played_to_its_podium(club, season):
    channels, _ = await club.reopen(DATA / "release-2")
    await play_every_game(club, season, channels)
    assert "👑" in channels["league"].last.content
    await check_figures_agree(club.bot.runtime, club.sql)
