"""A clock runs only while its player could play, and nothing that they do gives time back."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.tables.model.limits import DAY, HOUR, MINUTE
from bot.tables.services.uptime import WHOLE_BOT
from tests.standin.process import until


async def time_left(club):
    game = await club.game()
    assert game.table.turns == 0
    return game.deadline - game.now


async def test_a_database_that_is_locked_across_a_deadline_costs_nobody(club, errors):
    await club.deal(pace=HOUR)
    await club.wait(50 * MINUTE)
    with closing(sqlite3.connect(club.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "not stored" in (await club.ola.slash(club.channel, "tax")).content
        unlocked_at = club.clock.now() + 20 * MINUTE
        while club.clock.ring_next(unlocked_at):  # noqa: ASYNC110
            await asyncio.sleep(0)
    await club.settle()
    await club.wait(MINUTE)
    assert 9 * MINUTE <= await time_left(club) <= 15 * MINUTE
    await club.wait(16 * MINUTE)
    assert (await club.game()).table.turns == 1
    assert all("locked" in each for each in errors)
    errors.clear()


@pytest.mark.parametrize("first_sign_of_life", ["disconnection", "press", "timer"])
async def test_a_machine_that_slept_costs_nobody(club, first_sign_of_life):
    await club.deal(pace=HOUR)
    await club.wait(50 * MINUTE)
    club.clock.time += 10 * HOUR
    if first_sign_of_life == "disconnection":
        club.bot.runtime.tables.uptime.lost(WHOLE_BOT)
        club.bot.runtime.scheduler.start()
    elif first_sign_of_life == "press":
        await club.ola.slash(club.channel, "tax")
    await club.wait(MINUTE)
    assert 9 * MINUTE <= await time_left(club) <= 15 * MINUTE


@pytest.mark.parametrize("error", [365 * DAY, -365 * DAY])
async def test_one_start_with_a_wrong_date_leaves_the_usual_deadlines(club, error):
    second = club.discord.add_channel("second")
    await club.deal(pace=HOUR)
    await club.restart(after=error)
    await club.ola.slash(club.channel, "tax")
    await club.restart(after=-error)
    await club.deal(channel=second, pace=2 * MINUTE)
    game = await club.game(second)
    assert (game.deadline - game.now, await time_left(club)) == (2 * MINUTE, HOUR)
    await club.wait(HOUR + 1)
    assert (await club.game()).table.turns == 1


async def step_out_by_holiday(club):
    await club.ola.slash(club.channel, "away", until="20.03", meanwhile="computer")
    await club.ola.forge(club.channel.last, "home")


async def step_out_by_leaving(club):
    await club.ola.forge(club.channel.last, "resign:game1")
    await club.ola.forge(club.channel.last, "back:game1")


@pytest.mark.parametrize("step_out", [step_out_by_holiday, step_out_by_leaving])
async def test_stepping_out_during_a_pause_gives_no_time_back(club, step_out):
    await club.deal(pace=HOUR)
    await club.wait(30 * MINUTE)
    await club.ola.slash(club.channel, "game pause")
    await step_out(club)
    club.jan.moderator = True
    await club.jan.slash(club.channel, "game resume")
    await club.ola.slash(club.channel, "play")
    assert await time_left(club) == 30 * MINUTE


async def test_moving_the_night_along_cannot_stop_a_clock_for_good(club):
    await club.deal(pace=HOUR)
    await club.wait(MINUTE)
    for start in range(12, 52, 10):
        hours = f"{start % 24}-{(start + 11) % 24}"
        await club.ola.slash(club.channel, "settings", quiet_hours=hours)
        await club.wait(10 * HOUR)
    assert (await club.game()).table.turns > 0


async def pause_again(club):
    await club.ola.slash(club.channel, "game resume")
    await club.ola.slash(club.channel, "game pause")


async def stay_away(club):
    (*_, day) = await club.ola.complete(club.channel, "away", "until")
    await club.ola.slash(club.channel, "away", until=day["value"])


@pytest.mark.parametrize(
    "ways", [(pause_again,), (stay_away,), (pause_again, stay_away)], ids=["pause", "away", "both"]
)
async def test_one_person_can_hold_a_game_for_thirty_days_in_all(club, ways):
    club.without_pictures()
    await club.deal(pace=DAY)
    for _ in range(3):
        for way in ways:
            await way(club)
        await club.wait(10 * DAY - MINUTE)
    assert (await club.game()).table.turns == 0
    await club.wait(DAY + 19 * MINUTE)
    assert (await club.game()).table.turns == 1
    assert any("30 days in all" in each.content for each in club.channel.messages)
    assert "the limit" in (await club.ola.slash(club.channel, "game pause")).content


async def test_tables_that_fall_due_together_do_not_wait_for_each_other(club, monkeypatch):
    channels = [club.discord.add_channel(f"table-{n}") for n in range(4)]
    for channel in channels:
        club.without_pictures(channel)
        await club.deal(channel=channel, pace=HOUR)
    asking, answer, get_member = [], asyncio.Event(), club.bot.http.get_member

    async def slow_discord(*ids):
        asking.append(ids)
        await answer.wait()
        return await get_member(*ids)

    monkeypatch.setattr(club.bot.http, "get_member", slow_discord)
    waiting = asyncio.create_task(club.wait(46 * MINUTE))
    await until(lambda: len(asking) == 4)
    answer.set()
    await waiting
    assert all("time runs out" in channel.last.content for channel in channels)


async def test_a_late_warning_still_leaves_the_whole_warning_time(club):
    await club.deal(pace=HOUR)
    club.sql("UPDATE games SET due_at = due_at + ?", 14 * MINUTE)  # As a backlog would.
    await club.wait(59 * MINUTE)
    assert "your time runs out" in club.channel.last.content
    assert await time_left(club) == 15 * MINUTE


async def test_whoever_returns_from_a_holiday_is_called_when_their_clock_starts(club):
    await club.deal(pace=DAY)
    await club.jan.slash(club.channel, "away", until="2027-03-13")
    await club.idle_turn(club.ola)
    assert club.channel.last.silent
    await club.wait(3 * DAY)
    call, game = club.channel.last, await club.game()
    assert (call.pinged, call.silent, game.deadline - game.now) == ((club.jan.id,), False, DAY)


async def test_text_in_one_games_deadline_harms_no_other(club):
    second = club.discord.add_channel("second")
    await club.deal(pace=DAY)
    await club.deal(channel=second, pace=HOUR)
    club.sql("UPDATE games SET due_at = 'soon' WHERE id = 'game1'")
    await club.wait(HOUR + 1)
    assert (await club.game(second)).table.turns == 1
    assert club.sql("SELECT DISTINCT typeof(due_at) FROM games") == [("integer",)]
