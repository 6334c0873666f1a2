"""Memory while four workers are busy and once all is quiet, and the wait after such a rest."""

import asyncio
import time
from pathlib import Path
from statistics import median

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
    """Time a panel after a start and after a rest, each against the panels that follow it.

    Every timed panel is of another table, so none repeats a picture. Between the start and the
    rest, ten tables play master at once, which fills the caches and starts the workers.
    """
    async with StandIn(keeps_files=False) as standin:
        bot = BotProcess(standin, folder)
        tables = await _against_master(standin, bot)
        async with bot:
            await at_rest(bot)
            started, after_start = await _first_and_later_panel(tables)
            await _play(tables)
            busy, awake = megabytes(bot.process.pid), await _master_wait(tables[0])
            await asyncio.sleep(sized(REST, 1))
            resting = megabytes(bot.process.pid)
            first, later = await _first_and_later_panel(tables)
            rested = await _master_wait(tables[0])
    return {
        "the first panel after a start, ms": 1000 * started,
        "against the median of the next nine": started / after_start,
        "all processes just after master has played, MB": busy,
        "five minutes later, MB (reach: 130)": resting,
        "the first panel then, ms": 1000 * first,
        "a later panel, median of nine, ms": 1000 * later,
        "first against later (reach: 15)": first / later,
        "End turn to master's board, before the rest, s": awake,
        "that board after it, s (reach: 2 more)": rested,
    }


async def _against_master(standin: StandIn, bot: BotProcess) -> list[Table]:
    """Deal the tables, and let a first start do any compiling."""
    tables = await add_games(standin, bot.database, TABLES, people=1, computers=("master",))
    async with bot:
        await at_rest(bot)
    return tables


async def _play(tables: list[Table]) -> None:
    for _ in range(sized(ROUNDS, 1)):
        await asyncio.gather(*map(_whole_turn, tables))


async def _whole_turn(table: Table) -> None:
    await _panel_wait(table)
    await _master_wait(table)


async def _first_and_later_panel(tables: list[Table]) -> tuple[float, float]:
    first, *later = [await _panel_wait(table) for table in tables]
    return first, median(later)


async def _panel_wait(table: Table) -> float:
    """Time `/play`, up to the arrival of its picture."""
    began = time.perf_counter()
    assert (await table.people[0].slash(table.channel, "play")).files
    return time.perf_counter() - began


async def _master_wait(table: Table) -> float:
    """Play a turn, and time master's answer."""
    person, channel = table.people[0], table.channel
    for command in ("tax", "tax"):
        await person.slash(channel, command)
    posted, began = len(channel.messages), time.perf_counter()
    await person.slash(channel, "end")
    await until(lambda: len(channel.messages) >= posted + 2)
    return time.perf_counter() - began
