"""One fault run: tables on two shards, a storm over them, the checks at the end, and restores."""

import asyncio
import re
import time
from contextlib import asynccontextmanager

from tests.faults.departed import DepartedServer
from tests.faults.games import Game, IdleGame
from tests.faults.league import League, OverdueLeague
from tests.faults.lost_replies import AUTOCOMPLETE_FAILED
from tests.faults.restores import erase_and_restore
from tests.faults.storm import Storm
from tests.faults.visitors import Visitors
from tests.faults.world import World
from tests.standin import StandIn
from tests.standin.haste import HASTY_SINCE, SPEED, HastyClock
from tests.standin.process import BotProcess, until

TABLES = 4
KILLS_FOR_EACH_RESTORE = 50
_CHECK_EVERY = 1
_EXPECTED_ERRORS = ("database is locked", "Invalid response status", AUTOCOMPLETE_FAILED)


async def fault_run(folder, kills, seed, tables=TABLES):
    clock = HastyClock(time.time())
    async with StandIn(clock.now) as standin:
        standin.gateway.shard_count, standin.threads.speed = 2, SPEED
        standin.add_guild(shard=1)
        async with BotProcess(standin, folder, **{HASTY_SINCE: str(clock.since)}) as bot:
            world = World(standin, bot, seed)
            departed, visitors = DepartedServer(world), Visitors(world)
            await departed.leave_a_game_behind()
            storm = Storm(world, visitors.lost_replies)
            leagues = [OverdueLeague(world, storm)]
            async with (
                asyncio.timeout(1800 + 60 * kills),
                _checked_throughout(world.invariants),
                asyncio.TaskGroup() as group,
            ):
                group.create_task(storm.rage(kills))
                group.create_task(visitors.keep_coming())
                for number in range(tables):
                    group.create_task(_keep_a_table(world, number))
                group.create_task(leagues[0].play())
                group.create_task(_keep_a_league(world, leagues))
                for guild in world.guilds:
                    group.create_task(IdleGame.in_new_channel(world, guild).play())
            await departed.come_back()
            await until(lambda: not world.sql("SELECT 1 FROM outbox"))
            for league in leagues:
                league.check()
            world.invariants.check()
            assert world.sql("PRAGMA integrity_check") == [("ok",)]
            # Last, since a restore takes back confirmed actions and repeats announcements.
            for number in range(max(2, kills // KILLS_FOR_EACH_RESTORE)):
                async with asyncio.timeout(600):
                    await erase_and_restore(world, storm, visitors, by_host=bool(number % 2))
            assert await bot.stop() == 0
    assert standin.violations == []
    for entry in re.split(r"\n(?=\d{4}-\d\d-\d\d)", bot.log.read_text()):
        assert "ERROR" not in entry or any(each in entry for each in _EXPECTED_ERRORS), entry
    return world.counts


@asynccontextmanager
async def _checked_throughout(invariants):
    async def keep_checking():
        while True:
            invariants.check()
            await asyncio.sleep(_CHECK_EVERY)

    async with asyncio.TaskGroup() as group:
        checking = group.create_task(keep_checking())
        yield
        checking.cancel()


async def _keep_a_table(world, number):
    guild, people, computers = world.guilds[number // 2 % 2], 2 + number % 2, (number + 1) // 2 % 2
    while world.storming:
        await Game.in_new_channel(world, guild, people, computers).play()


async def _keep_a_league(world, leagues):
    while world.storming:
        leagues.append(League(world, world.guilds[len(leagues) % 2]))
        await leagues[-1].play()
