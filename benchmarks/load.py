"""Turns begun at a fixed rate, whether or not the bot keeps up."""

import asyncio
import time
from pathlib import Path
from statistics import fmean, median, quantiles
from typing import NamedTuple

from benchmarks.processes import at_rest, peak_megabytes, processor_seconds, workers_seconds
from benchmarks.size import sized
from benchmarks.tables import Table, add_games
from engine.computer import warm_up
from tests.standin import StandIn, User
from tests.standin.places import Message
from tests.standin.process import BotProcess

SECONDS = 60
TABLES = 200
_FINISHED = "turns finished a second"
_PICTURED = "panels with their picture, % (reach: 95)"


class Played(NamedTuple):
    ended_at: float
    delay: float
    """From End turn to the later of the board and the DM."""
    pictured: float
    """The share of its three panels that came with the board."""


async def _queue_turn(table: Table) -> Played:
    async with table.busy:
        return await _four_presses(table)


async def _four_presses(table: Table) -> Played:
    """Play, an action, a discard (so that a DM is owed) and End turn, with no pause between."""
    person, channel, number = table.mover, table.channel, table.turns + 1
    table.turns += 1
    posted, began = len(channel.messages), time.perf_counter()
    panel = await person.forge(Message(channel), f"play:{table.id}")
    pictured = [bool(panel.files)]
    pictured.append(bool((await person.press(panel, "Travel")).files))
    await person.forge(panel, f"do:{table.id}:{number}.1:discard", "0")
    pictured.append(bool(panel.files))
    end = person.press(panel, "End turn")
    await end
    while len(channel.messages) == posted or not _has_dm_since(person, began):  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    assert channel.last.files, "a board came without its picture"
    delay = max(channel.last.arrived, person.dm.last.arrived) - end.sent
    return Played(end.sent, delay, fmean(pictured))


def _has_dm_since(person: User, moment: float) -> bool:
    return any(message.arrived > moment for message in person.dm.messages)


async def _keep_master_thinking(table: Table) -> None:
    person, channel = table.people[0], table.channel
    while True:
        posted = len(channel.messages)
        for command in ("tax", "tax", "end"):
            await person.slash(channel, command)
        while len(channel.messages) < posted + 2:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        table.turns += 1


async def steady_load(folder: Path, rate: int, master_tables: int = 0) -> dict[str, float]:
    turns = []
    warm_up()  # Filling the database is then several times as fast.
    async with StandIn(keeps_files=False) as standin:
        bot = BotProcess(standin, folder)
        # Nobody gets a second turn, whose panel would come by itself and not be pressed.
        count = max(TABLES, rate * SECONDS // 6)
        tables = await add_games(standin, bot.database, sized(count, 10), played=24)
        solo = await add_games(
            standin, bot.database, master_tables, people=1, computers=("master",)
        )
        async with bot:
            await at_rest(bot)
            thinking = [asyncio.create_task(_keep_master_thinking(table)) for table in solo]
            began, spent = time.perf_counter(), processor_seconds(bot.process.pid)
            by_workers = workers_seconds(bot.process.pid)
            async with asyncio.timeout(10 * SECONDS), asyncio.TaskGroup() as group:
                for number in range(rate * sized(SECONDS, 5)):
                    await asyncio.sleep(began + number / rate - time.perf_counter())
                    turns.append(group.create_task(_queue_turn(tables[number % len(tables)])))
            took, spent = time.perf_counter() - began, processor_seconds(bot.process.pid) - spent
            by_workers = workers_seconds(bot.process.pid) - by_workers
            memory = peak_megabytes(bot.process.pid)
            for task in thinking:
                if not task.cancel():
                    task.result()
    acks = [r.acknowledged_after for r in standin.replies.values() if r.acknowledged_after]
    played = sorted(turn.result() for turn in turns)
    delays, sixth = [turn.delay for turn in played], max(1, len(played) // 6)
    return {
        _FINISHED: len(delays) / took,
        "acknowledged within 500 ms, % (reach: 99)": 100 * sum(a < 0.5 for a in acks) / len(acks),
        "99th percentile, ms": 1000 * quantiles(acks, n=100)[98],
        "slowest, ms (late: 3000)": 1000 * max(acks),
        "End turn to board and DM, first 10 s, median ms": 1000 * median(delays[:sixth]),
        "End turn to board and DM, last 10 s, median ms": 1000 * median(delays[-sixth:]),
        _PICTURED: 100 * fmean(turn.pictured for turn in played),
        "the bot's processor time a turn, ms": 1000 * spent / len(delays),
        "its workers' processor time a turn, ms": 1000 * by_workers / len(delays),
        "both together, ms": 1000 * (spent + by_workers) / len(delays),
        "turns played by master meanwhile": sum(table.turns for table in solo),
        "peak memory with workers, MB": memory,
    }


async def highest_load(folder: Path) -> dict[str, float]:
    """Find, by halving, the highest rate at which the bot keeps up and keeps its pictures."""
    met, missed, figures = 0, sized(32, 4), {}
    while missed - met > 1:
        rate = (met + missed) // 2
        run = await steady_load(folder / str(rate), rate)
        figures |= {f"at {rate}: {name}": run[name] for name in (_FINISHED, _PICTURED)}
        if run[_FINISHED] >= 0.98 * rate and run[_PICTURED] >= 95:
            met = rate
        else:
            missed = rate
    return figures | {"highest rate (reach: 24)": met}
