"""A database with 100,000 open games and 100,000 finished ones, against one with 100 of each."""

import asyncio
import shutil
import sqlite3
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.latency import start_up, take_turn
from benchmarks.processes import at_rest, own_peak_megabytes, peak_megabytes
from benchmarks.size import sized
from benchmarks.tables import Table, add_finished_game, add_games, opened
from bot.ratings.results import Result
from bot.storage.backups import keep_daily_backup
from bot.storage.stores.tallying import COLUMNS, recount
from tests.standin import StandIn
from tests.standin.places import new_id
from tests.standin.process import BotProcess

FEW = 100
SERVERS = 100


def _copy_game(
    sql: sqlite3.Connection, model: Table, guild_id: int, people: list[int], earlier: int
) -> str:
    """Copy the model but for its results, to a new channel and those people. Return the new id."""
    game_id, channel_id = f"{new_id() % 16**8:08x}", new_id()
    seated = dict(zip((person.id for person in model.people), people, strict=True))
    (state,) = sql.execute("SELECT state FROM games WHERE id = ?", (model.id,)).fetchone()
    changes = {model.channel.id: channel_id, model.channel.guild.id: guild_id, **seated}
    for old, new in ({f'"{model.id}"': f'"{game_id}"'} | changes).items():
        state = state.replace(str(old), str(new))
    sql.execute(
        "INSERT INTO games (id, guild_id, channel_id, host_id, status, ended_at, due_at,"
        " computer_to_move, state, snapshot_turn, snapshot) SELECT ?, ?, ?, ?, status,"
        " ended_at - ?, due_at, 0, ?, snapshot_turn, snapshot FROM games WHERE id = ?",
        (game_id, guild_id, channel_id, people[0], earlier, state, model.id),
    )
    for table, columns in (("deals", "record"), ("turns", "number, actions")):
        sql.execute(
            f"INSERT INTO {table} (game_id, {columns})"
            f" SELECT ?, {columns} FROM {table} WHERE game_id = ?",
            (game_id, model.id),
        )
    for old, new in seated.items():
        sql.execute("INSERT INTO members (game_id, user_id) VALUES (?, ?)", (game_id, new))
        sql.execute(
            "INSERT OR IGNORE INTO people SELECT ?, settings FROM people WHERE user_id = ?",
            (new, old),
        )
    return game_id


def _fill(
    database: Path, games: int, timed: list[Table], finished: Table, servers: list[int]
) -> list[list[Result]]:
    """Add the games, and return the results of the finished ones.

    It is the hardest case for /stats and /games: one server and one person have every result.
    """
    results = []
    random, league_actor = Random(0), finished.people[0].id
    crowd = [new_id() for _ in range(games // 10)]
    with closing(sqlite3.connect(database)) as sql, sql:
        sql.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -200000")
        for number in range(len(timed), games):
            model = timed[number % len(timed)]
            _copy_game(sql, model, random.choice(servers), [new_id() for _ in model.people], 0)
        own = f"SELECT {COLUMNS} FROM results WHERE game_id = ?"
        models = [Result(*row).unrated for row in sql.execute(own, (finished.id,))]
        for number in range(1, games):
            people = [league_actor, *random.sample(crowd, len(finished.people) - 1)]
            earlier = 60 * (games - number)
            game_id = _copy_game(sql, finished, finished.channel.guild.id, people, earlier)
            at = models[0].decided_at - earlier
            results.append(
                [
                    each._replace(game_id=game_id, user_id=person, decided_at=at)
                    for each, person in zip(models, people, strict=True)
                ]
            )
    return results


async def _one_run(standin: StandIn, bot: BotProcess, timed: list[Table]) -> dict[str, list[float]]:
    figures, first = defaultdict(list), timed[0]
    try:
        figures["start-up, ms"].append(1000 * await start_up(bot, first))
        await at_rest(bot)
        for table in timed * 2:
            turn = await take_turn(standin, table)
            figures["a turn, ms"].append(1000 * (turn.action + turn.board))
            for command in ("games", "stats"):
                began = time.perf_counter()
                await first.people[0].slash(first.channel, command)
                figures[f"/{command}, ms"].append(1000 * (time.perf_counter() - began))
        figures["the bot's own memory, MB"].append(own_peak_megabytes(bot.process.pid))
        figures["memory with workers, MB"].append(peak_megabytes(bot.process.pid))
    finally:
        await bot.stop()
    assert "ERROR" not in bot.log.read_text(), bot.log.read_text()
    return figures


async def scale(folder: Path) -> dict[str, float]:
    """Both bots see the same servers. The copies' channels are unlisted, like archived threads."""
    async with StandIn() as standin:
        few, many = BotProcess(standin, folder / "few"), BotProcess(standin, folder / "many")
        timed = await add_games(standin, few.database, 10, people=4, played=12)
        finished = await add_finished_game(standin, few.database, timed[0])
        servers = [standin.add_guild().id for _ in range(SERVERS)]
        shutil.copytree(few.folder, many.folder)
        for bot, games in ((few, FEW), (many, sized(100_000, 2000))):
            results = await asyncio.to_thread(_fill, bot.database, games, timed, finished, servers)
            async with opened(bot.database) as runtime:
                async with runtime.store.database.transaction() as sql:
                    for game in results:
                        await recount(sql, [], game, over=True)
                tallies = await runtime.store.results.tallies(finished.people[0].id, None)
                assert sum(tally.games for tally in tallies) == games
            began = time.perf_counter()
            await asyncio.to_thread(keep_daily_backup, bot.database, time.time(), 7)
            backup_took = time.perf_counter() - began
        figures: dict[BotProcess, dict[str, list[float]]] = {few: {}, many: {}}
        for _ in range(sized(5, 1)):
            first_turn = timed[0].turns
            for bot in (few, many):
                for table in timed:
                    table.turns = first_turn
                for name, values in (await _one_run(standin, bot, timed)).items():
                    figures[bot].setdefault(name, []).extend(values)
    report = {}
    for name in figures[few]:
        small, large = median(figures[few][name]), median(figures[many][name])
        reach = 1.2 if "memory" in name else 1.5
        report[f"with {FEW} of each: {name}"] = small
        report[f"{name.partition(',')[0]}, ratio (reach: {reach})"] = large / small
    return report | {
        "database, MB": many.database.stat().st_size / 1e6,
        "its daily backup and check, s": backup_took,
    }
