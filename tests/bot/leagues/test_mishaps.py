"""Kills, lost permissions, deleted threads and damage: none may stall a season or repeat a step."""

import asyncio

import pytest

from bot.leagues import games
from bot.leagues.health import problem_with
from bot.leagues.season_runner import SeasonRunner
from bot.leagues.standings import standings
from bot.tables.model.limits import DAY, HOUR, MINUTE
from tests.standin.process import until


async def doctor_says(club, league_id):
    return problem_with(await club.bot.runtime.store.leagues.load(league_id))


async def test_threads_open_slowly_enough_for_discord(club, season):
    await season.sign_up(50, table=2)
    await season.organiser.press(season.message, "Start")
    await club.wait(5 * MINUTE)
    assert 40 <= len(season.threads) < 50
    await club.wait(MINUTE)
    assert len(season.threads) == len(await season.games()) == 50


@pytest.mark.parametrize("step", ["attach_thread", "note_dealt"])
async def test_a_kill_after_the_thread_or_the_deal_repeats_neither(club, season, monkeypatch, step):
    await season.sign_up(3, table=2)
    reached = asyncio.Event()

    def die(*_):
        reached.set()
        raise asyncio.CancelledError

    with monkeypatch.context() as patch:
        patch.setattr(games, step, die)
        await season.organiser.press(season.message, "Start")
        await reached.wait()
        await club.stop()
    assert len(season.threads) == 1
    club.clock.time += DAY
    await club.start()
    await club.wait(5 * MINUTE)
    dealt = await season.games()
    assert [game.table.channel_id for game in dealt] == [thread.id for thread in season.threads]
    assert [len(thread.messages) for thread in season.threads] == [2, 2, 2]
    assert len(season.said("every table of round 1")) == 1


async def test_a_thread_whose_answer_is_lost_is_not_made_again(club, season):
    await season.sign_up(2, table=2)
    faults = ["drop-after"]
    club.discord.fault = lambda call: faults.pop() if faults and call.endswith("/threads") else None
    await season.organiser.press(season.message, "Start")
    await club.wait(5 * MINUTE)
    assert (faults, len(season.threads), len(await season.games())) == ([], 2, 2)


async def test_stuck_threads_and_standings_delay_no_turn_in_the_same_channel(club, season):
    await season.sign_up(2, table=2)
    await club.deal()
    (game,) = await season.games()
    stuck = (f"POST /channels/{club.channel.id}/threads", f"PATCH /channels/{club.channel.id}/")
    club.discord.fault = lambda call: (503, 0) if call.startswith(stuck) else None
    season.organiser.press(season.message, "Start")
    await until(lambda: club.discord.calls[stuck[0]])
    await season.take_turn(game.table.id)
    await until(lambda: club.channel.last.pinged == (club.jan.id,))
    assert season.threads == []
    club.discord.fault = lambda call: None
    await club.settle()
    await club.wait(5 * MINUTE)
    assert "0 of 2 games over" in season.message.content


async def test_a_game_that_ends_just_before_a_kill_reaches_the_standings(club, season):
    await season.start(2, table=2)
    listeners = club.bot.runtime.store.listeners
    listeners[:] = [f for f in listeners if not isinstance(getattr(f, "__self__", 0), SeasonRunner)]
    await season.play_out((await season.games())[0].table.id)
    assert "0 of 2 games over" in season.message.content
    await club.restart()
    await club.wait(MINUTE)
    assert "1 of 2 games over" in season.message.content


async def test_without_threads_the_organiser_is_told_why_and_the_start_goes_on(club, season):
    await season.sign_up(3, table=2, pace=HOUR)
    club.discord.deny(club.channel, create_public_threads=True, attach_files=True)
    await club.settle()
    answer = await season.organiser.press(season.message, "Start")
    await club.wait(2 * DAY)  # Longer than the round.
    (told,) = [each for each in club.channel.messages if each.pinged == (season.organiser.id,)]
    (dm,) = season.organiser.dm.messages
    for message in (answer, told, dm, season.message):
        assert "Create Public Threads" in message.content
    assert "cannot make threads" in await doctor_says(club, "game1")
    club.without_pictures()
    await club.wait(HOUR + MINUTE)
    assert len(await season.games()) == 3
    assert "⚠️ I cannot open" not in season.message.content
    assert await doctor_says(club, "game1") is None
    assert club.bot.runtime.leagues.last_day(await season.league()) > club.clock.now() + 38 * HOUR


async def test_a_missing_permission_is_named_when_the_sign_up_opens(club, season):
    club.discord.deny(club.channel, create_public_threads=True)
    await club.settle()
    assert "Create Public Threads" in (await season.sign_up(0, pictures=True)).content


async def test_at_the_limit_of_threads_try_again_goes_on_at_once(club, season):
    club.channel.guild.thread_limit = 1
    await season.start(2, table=2)
    assert "as many active threads" in club.channel.last.content
    club.channel.guild.thread_limit = 1000
    await season.organiser.press(club.channel.last, "Try again")
    assert len(await season.games()) == 2


async def test_a_deleted_thread_is_made_again_but_a_locked_one_is_not(club, season):
    await season.start(2, table=2, pace=4 * HOUR)
    deleted, locked = season.threads
    locked.locked = True
    await season.take_turn((await season.games())[1].table.id)
    club.discord.delete_channel(deleted)
    await club.settle()
    await club.wait(3 * HOUR)
    moved, stuck = await season.games()
    assert [thread.name for thread in season.threads] == [locked.name, deleted.name]
    assert (moved.table.channel_id, moved.table.blocked) == (season.threads[1].id, False)
    assert stuck.table.blocked
    await season.play_out(moved.table.id)
    await club.wait(7 * DAY)
    assert "cannot post at one of its tables" in season.organiser.dm.last.content
    assert [game.table.id for game in await season.games()] == [stuck.table.id]


async def test_a_league_whose_channel_is_deleted_can_move(club, season):
    await season.start(2, table=2)
    for channel in [*season.threads, club.channel]:
        club.discord.delete_channel(channel)
    await club.settle()
    await club.wait(5 * MINUTE)
    assert "has been deleted" in season.organiser.dm.last.content
    season.channel = club.discord.add_channel("new")
    await season.organiser.press(
        await season.organiser.slash(season.channel, "league start"), "Move"
    )
    await club.wait(5 * MINUTE)
    assert {game.table.channel_id for game in await season.games()} == {
        thread.id for thread in season.threads
    }
    assert len(season.said("0 of 2 games over")) == 1


async def test_cancelled_and_damaged_games_are_ties_and_stall_nothing(club, season, errors):
    await season.start(3, table=2)
    await season.get_under_way()
    cancelled, damaged, played = (game.table.id for game in await season.games())
    moderator = club.discord.add_user("Mod", moderator=True)
    question = await moderator.slash(season.threads[0], "game cancel")
    await moderator.press(question, question.labels[0])
    club.sql("UPDATE games SET state = 'broken' WHERE id = ?", damaged)
    await season.play_out(played)
    league = await season.league()
    assert league.status == "finished"
    assert [each.played_out for each in league.fixtures] == [False, False, True]
    assert sum(row.points for row in standings(league)) == 3
    assert not any(entrant.out for entrant in league.entrants)
    assert club.sql("SELECT id FROM games WHERE status = 'cancelled' ORDER BY id") == [
        (cancelled,),
        (damaged,),
    ]
    assert all("cannot be loaded" in error for error in errors)
    errors.clear()


async def test_a_damaged_league_says_so_and_can_be_closed(club, season):
    await season.start(2, table=2)
    club.sql("UPDATE leagues SET state = '{}'")
    await club.restart()
    assert "cannot be loaded" in (await club.ola.slash(club.channel, "league standings")).content
    assert "cannot be loaded" in await doctor_says(club, "game1")
    await season.organiser.slash(club.channel, "league end")
    assert "is open" in (await season.sign_up(0)).content


async def test_erasing_someone_from_a_damaged_league_costs_nobody_else_a_title(club, season):
    await season.sign_up(2)
    champion, erased = season.people
    club.sql("UPDATE league_members SET champion = 1 WHERE user_id = ?", champion.id)
    club.sql("UPDATE leagues SET state = state || 'broken'")
    question = await erased.press(await erased.slash(erased.dm, "privacy"), "Erase")
    await erased.press(question, "Erase")
    stored = str(club.sql("SELECT * FROM leagues") + club.sql("SELECT * FROM league_members"))
    assert str(erased.id) not in stored
    assert await club.bot.runtime.store.leagues.titles(None, champion.id) == 1


async def test_deleted_standings_are_posted_again_but_rationed_edits_only_wait(club, season):
    await season.start(3, table=2)
    first, second, _ = (game.table.id for game in await season.games())
    edit = f"PATCH /channels/{club.channel.id}/"
    club.discord.fault = lambda call: (400, 30046) if call.startswith(edit) else None
    await season.play_out(first)
    club.discord.fault = lambda call: None
    await club.wait(11 * MINUTE)
    assert season.said("games over") == season.said("1 of 3 games over") == [season.message]
    club.channel.messages.remove(season.message)
    await season.play_out(second)
    assert season.said("games over") == season.said("2 of 3 games over") == [club.channel.last]
