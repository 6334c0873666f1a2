"""What a container's engine relies on: the health check, and restarts that cost no token."""

import sqlite3
from contextlib import closing

import pytest

from bot.connection.logins import pause_before_login
from bot.tables.model.limits import DAY
from tests.standin.process import BotProcess, until


@pytest.mark.parametrize("shards", [1, 4])
@pytest.mark.parametrize("lifetime", [0.1, 11, 80])
def test_a_bot_that_keeps_crashing_never_uses_up_the_days_logins(shards, lifetime):
    now, remaining, pauses = 0, 1000, []
    while (now := now + (pause := pause_before_login(1000, remaining, DAY - now, shards))) < DAY:
        pauses.append(pause)
        remaining -= shards
        now += lifetime
        if now >= DAY:
            break
    assert remaining >= 50
    assert pauses[:100] == [0] * 100
    assert max(pauses) < 200 * shards


async def test_with_few_logins_left_it_waits_and_can_still_be_stopped(standin, tmp_path):
    answer = standin.rest.gateway()
    answer["session_start_limit"] |= {"remaining": 3, "reset_after": 3_600_000}
    standin.rest.routes["GET /gateway/bot"] = lambda *_: answer
    bot = BotProcess(standin, tmp_path)
    await bot.launch()
    try:
        await until(lambda: standin.sessions or "waits 3600 s" in bot.log.read_text())
    finally:
        status = await bot.stop()
    assert (status, standin.sessions) == (0, 0)


async def test_health_follows_the_heartbeat_and_the_connection(standin, tmp_path):
    async def health(change=""):
        if change:
            with closing(sqlite3.connect(bot.database)) as connection:
                connection.executescript(change)
        return await bot.command("health")

    bot = BotProcess(standin, tmp_path)
    assert ((await health())[0], bot.database.exists()) == (1, False)
    async with bot:
        await until(lambda: list(tmp_path.glob("*.backups/daily-*.db")))
        assert await health() == (0, "Healthy.\n")
        await bot.stop()
    status, output = await health(
        "INSERT INTO outages (scope, began_at, ended_at)"
        " SELECT 'shard 0/1', value - 600, value FROM facts WHERE name = 'last_seen'"
    )
    assert (status, "no connection to Discord for 600 s" in output) == (1, True)
    status, output = await health("UPDATE facts SET value = value - 300 WHERE name = 'last_seen'")
    assert (status, "last sign of life" in output) == (1, True)
