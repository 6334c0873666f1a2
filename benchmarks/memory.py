"""Memory while four workers are busy and once all is quiet, and the wait after such a rest."""

import asyncio
import time
from pathlib import Path

from benchmarks.processes import at_rest, megabytes, peak_megabytes, with_workers
from benchmarks.size import sized
from benchmarks.tables import Table, add_games
from tests.standin import StandIn
from tests.standin.process import CORES, BotProcess, until

TABLES = 10
ROUNDS = 10
REST = 300
"""Seconds."""
_SAMPLE_EVERY = 0.1


async def at_the_peak(folder: Path) -> dict[str, float]:
    """With three cores, the bot has two workers that think and two that draw."""
    async with StandIn(keeps_files=False) as standin:
        bot = BotProcess(standin, folder, **{CORES: "3"})
        tables = await _against_master(standin, bot)
        async with bot:
            pid, playing, most = bot.process.pid, asyncio.create_task(_play(tables)), 0.0
            while not playing.done():
                await asyncio.wait([playing], timeout=_SAMPLE_EVERY)
                most = max(most, await asyncio.to_thread(megabytes, pid, "Pss"))
            await playing
            return {
                "workers": len(with_workers(pid)) - 1,
                "each process's peak, added up, MB (reach: 400)": peak_megabytes(pid),
                "the most at once, with shared pages counted once, MB": most,
            }


async def after_a_rest(folder: Path) -> dict[str, float]:
    async with StandIn(keeps_files=False) as standin:
        bot = BotProcess(standin, folder)
        tables = await _against_master(standin, bot)
        async with bot:
            await _play(tables)
            busy, awake = megabytes(bot.process.pid), await _waits(tables[0])
            await asyncio.sleep(sized(REST, 1))
            resting, rested = megabytes(bot.process.pid), await _waits(tables[0])
    return {
        "all processes just after master has played, MB": busy,
        "five minutes later, MB (reach: 120)": resting,
        "Play to a drawn panel, before the rest, s": awake[0],
        "that panel after it, s (reach: 2 more)": rested[0],
        "End turn to master's board, before the rest, s": awake[1],
        "that board after it, s (reach: 2 more)": rested[1],
    }


async def _against_master(standin: StandIn, bot: BotProcess) -> list[Table]:
    """Deal the tables, and let a first start do any compiling."""
    tables = await add_games(standin, bot.database, TABLES, people=1, computers=("master",))
    async with bot:
        await at_rest(bot)
    return tables


async def _play(tables: list[Table]) -> None:
    for _ in range(sized(ROUNDS, 1)):
        await asyncio.gather(*map(_waits, tables))


async def _waits(table: Table) -> tuple[float, float]:
    """Play a turn, and time the panel and master's answer."""
    person, channel, began = table.people[0], table.channel, time.perf_counter()
    assert (await person.slash(channel, "play")).files
    panel = time.perf_counter() - began
    for command in ("tax", "tax"):
        await person.slash(channel, command)
    posted, began = len(channel.messages), time.perf_counter()
    await person.slash(channel, "end")
    await until(lambda: len(channel.messages) >= posted + 2)
    return panel, time.perf_counter() - began
