"""One turn at a time: the board's delay, many open games, and a very long game."""

import asyncio
import shutil
import time
from io import BytesIO
from pathlib import Path
from statistics import median
from typing import NamedTuple

from PIL import Image

from benchmarks.processes import at_rest, peak_megabytes
from benchmarks.size import sized
from benchmarks.tables import Table, add_games
from tests.standin import StandIn
from tests.standin.process import BotProcess

USUAL_TURNS = 90
"""Of a game for six."""
OPEN_GAMES = 10_000
_YARDSTICK = Image.open(Path(__file__).with_name("yardstick.png")).convert("RGB")


class Turn(NamedTuple):
    action: float
    """Seconds from a command being sent to its panel, picture included, arriving."""
    board: float
    """Seconds from ``/end`` being sent to the channel's message arriving."""
    size: int


def yardstick() -> float:
    began = time.perf_counter()
    _YARDSTICK.save(BytesIO(), "PNG")
    return time.perf_counter() - began


async def take_turn(standin: StandIn, table: Table) -> Turn:
    person, channel = table.mover, table.channel
    posted = asyncio.get_running_loop().create_future()
    standin.on_message = lambda message: message.channel is channel and posted.set_result(message)
    began = time.perf_counter()
    panel = await person.slash(channel, "tax")
    action = time.perf_counter() - began
    await person.slash(channel, "travel" if panel.labels[0].startswith("Travel") else "tax")
    end = person.slash(channel, "end")
    message = await asyncio.wait_for(posted, 30)
    await end
    table.turns += 1
    return Turn(action, message.arrived - end.sent, len(message.files.pop()[1]))


async def board_delay(folder: Path) -> dict[str, float]:
    async with StandIn() as standin:
        bot = BotProcess(standin, folder)
        tables = await add_games(standin, bot.database, 10, played=48)
        async with bot:
            await at_rest(bot)
            pairs = [
                (await take_turn(standin, table), yardstick()) for table in tables * sized(10, 1)
            ]
    delay, save = median(turn.board for turn, _ in pairs), median(save for _, save in pairs)
    return {
        "/end to board, median ms": 1000 * delay,
        "yardstick, median ms": 1000 * save,
        "ratio (reach: 0.75)": delay / save,
        "largest board, KiB (reach: 250)": max(turn.size for turn, _ in pairs) / 1024,
    }


async def long_game(folder: Path) -> dict[str, float]:
    async with StandIn() as standin:
        bot = BotProcess(standin, folder)
        usual, long = [
            await add_games(standin, bot.database, 3, idled=turns - 36, played=36)
            for turns in (USUAL_TURNS, 10 * USUAL_TURNS)
        ]
        async with bot:
            await at_rest(bot)
            times = [
                [(await take_turn(standin, table)).action for table in pair]
                for pair in [*zip(usual, long, strict=True)] * sized(12, 1)
            ]
    short, ten_times = (median(column) for column in zip(*times, strict=True))
    return {
        "action in a usual game, median ms": 1000 * short,
        "action in a game ten times as long, median ms": 1000 * ten_times,
        "ratio (reach: 2)": ten_times / short,
    }


async def start_up(bot: BotProcess, table: Table) -> float:
    began = time.perf_counter()
    await bot.start()
    await table.mover.slash(table.channel, "games")
    return time.perf_counter() - began


async def many_games(folder: Path) -> dict[str, float]:
    """Both bots see the same servers and channels, so only the number of games differs."""
    async with StandIn() as standin:
        few, many = BotProcess(standin, folder / "few"), BotProcess(standin, folder / "many")
        timed = await add_games(standin, few.database, 10, played=12)
        shutil.copytree(few.folder, many.folder)
        others = await add_games(standin, many.database, sized(OPEN_GAMES, 30) - len(timed))
        starts: dict[BotProcess, list[float]] = {few: [], many: []}
        turn_times: dict[BotProcess, list[float]] = {few: [], many: []}
        for _ in range(sized(5, 1)):
            first_turn = timed[0].turns
            for bot in (few, many):
                try:
                    starts[bot].append(await start_up(bot, timed[0]))
                    await at_rest(bot)
                    for table in timed:
                        table.turns = first_turn
                    turns = [await take_turn(standin, table) for table in timed * 4]
                    turn_times[bot] += [turn.action + turn.board for turn in turns]
                finally:
                    await bot.stop()
        async with many:
            await at_rest(many)
            for table in others[::10]:
                await take_turn(standin, table)
            memory = peak_megabytes(many.process.pid)
    return {
        "peak memory with a tenth touched, MB (reach: 250)": memory,
        "start-up with 10 games, median s": median(starts[few]),
        "start-up ratio (reach: 1.2)": median(starts[many]) / median(starts[few]),
        "turn ratio (reach: 1.2)": median(turn_times[many]) / median(turn_times[few]),
        "database, MB": many.database.stat().st_size / 1e6,
    }
