"""What keeps a season fair: its order, its terms, its clocks and its warnings."""

import pytest

from bot.leagues.standings import standings
from bot.tables.model.limits import DAY, HOUR, MINUTE


async def test_a_cancelled_game_is_nobodys_win(club, season):
    await season.start(2, table=2)
    await season.get_under_way()
    thread, moderator = season.threads[0], club.discord.add_user("Mod", moderator=True)
    await moderator.press(await moderator.slash(thread, "game cancel"), "Cancel the game")
    assert [(row.wins, row.points) for row in standings(await season.league())] == [(0, 0.5)] * 2
    assert ("/game new" in thread.last.content, "counts as a tie" in thread.last.content) == (
        False,
        True,
    )


async def test_joining_together_does_not_seat_friends_together(season):
    await season.sign_up(8, table=2)
    await season.organiser.press(season.message, "Start")
    joined = [person.id for person in season.people]
    seated = [entrant.user_id for entrant in (await season.league()).entrants]
    assert (sorted(seated), seated != joined) == (joined, True)


@pytest.mark.parametrize("key", ["table-2", "rounds-3", "pace-120", "privileges-1"])
async def test_an_entrant_cannot_change_the_terms(season, key):
    await season.sign_up(1, start="2027-03-20")
    before = await season.league()
    answer = await season.people[0].forge(season.message, f"league-option:{before.id}:{key}")
    undated = await season.people[0].forge(season.message, f"league-date:{before.id}", "0")
    assert ("organiser" in answer.content, "organiser" in undated.content) == (True, True)
    assert await season.league() == before


async def test_a_season_does_not_start_while_its_server_is_down(club, season):
    await season.sign_up(2, table=2, start="2027-03-11")
    await club.wait(23 * HOUR + 55 * MINUTE)
    club.discord.set_available(club.channel.guild, False)
    await club.settle()
    await club.wait(10 * MINUTE)
    assert (await season.league()).status == "sign_up"
    club.discord.set_available(club.channel.guild, True)
    await club.settle()
    await club.wait(5 * MINUTE)
    assert len(await season.games()) == 2


async def test_every_round_is_warned_of_its_last_day(club, season):
    await season.sign_up(2, table=2, rounds=2, pace=7 * DAY)
    await season.organiser.press(season.message, "Start")
    for person in season.people:
        await club.bot.runtime.store.people.change(person.id, 0, reminders=0)
    for _ in range(2):
        await club.settle()
        threads = season.threads[-2:]
        for _ in range(9):  # 54 days of a round of 56.
            await club.wait(6 * DAY)
            await season.idle_turns()
        for thread in threads:
            assert sum("This round of" in each.content for each in thread.messages) == 1
        await season.play_round()
    assert len(season.threads) == 4


@pytest.mark.parametrize("absence", [{"quiet": (11 * 60, 20 * 60)}, {"away_until": 1_804_708_800}])
async def test_a_games_first_clock_knows_of_quiet_hours_and_holidays(club, season, absence):
    """Both last until 20:00, and the tables are dealt at noon."""
    await season.sign_up(2, table=2, pace=HOUR)
    for person in season.people:
        await club.bot.runtime.store.people.change(person.id, 0, **absence)
    await season.organiser.press(season.message, "Start")
    dealt_at = club.clock.now()
    assert [game.deadline - dealt_at for game in await season.games()] == [9 * HOUR] * 2


async def test_an_entrant_whom_a_computer_covers_is_not_called_by_the_deal(club, season):
    await season.sign_up(2, table=2, pace=HOUR)
    away = season.people[0]
    until = int(club.clock.now()) + DAY
    await club.bot.runtime.store.people.change(away.id, 0, away_until=until, away_computer=True)
    await season.organiser.press(season.message, "Start")
    said = [message for thread in season.threads for message in thread.messages]
    calls = [each.pinged for each in said if "your turn" in each.content]
    assert calls == [(season.people[1].id,)] * 2


async def test_a_fast_leagues_games_have_no_breaks(season):
    await season.start(2, table=2, pace=5 * MINUTE)
    thread = season.threads[0]
    assert "Break" not in thread.last.labels
    assert "no breaks" in (await season.people[0].slash(thread, "game break")).content
