"""Games through SIGKILLs and network faults: ``python -m tests.faults [KILLS] [SEED]``.

Each table is played by slash commands, and knows only what the bot answers and what it has stored.
"""

import asyncio
import json
import re
import signal
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

from bot.tables.model.history import parse_turn, whole_history
from engine import apply, check_shuffle, choose_turn, read_record, replay, view_of
from tests.standin import StandIn
from tests.standin.process import BotProcess, until
from tests.typing_turns import command_for

TABLES = 4
FAULTS = ((503, 0), 429, "drop", "drop-after")
FAULT_RATE = 0.06
_GAME = """
SELECT id, state, (SELECT record FROM deals WHERE game_id = id), (SELECT json_group_array(actions)
    FROM (SELECT actions FROM turns WHERE game_id = id ORDER BY number))
FROM games WHERE channel_id = ?
"""


class Run:
    def __init__(self, standin, bot, seed):
        self.standin, self.bot, self.rng = standin, bot, Random(seed)
        self.counts, self.storming = Counter(), True
        self.up, self.killed = asyncio.Event(), asyncio.get_running_loop().create_future()
        standin.fault = self.fault

    def fault(self, call):
        if self.storming and call.startswith(("POST", "PATCH")) and self.rng.random() < FAULT_RATE:
            self.counts["network faults"] += 1
            return self.rng.choice(FAULTS)
        return None

    def sql(self, statement, *values):
        uri = f"{self.bot.database.as_uri()}?mode=ro"
        with closing(sqlite3.connect(uri, uri=True)) as connection:
            return connection.execute(statement, values).fetchall()

    async def storm(self, kills):
        for _ in range(kills):
            self.up.set()
            await asyncio.sleep(self.rng.uniform(0, 1.5))
            self.up.clear()
            assert await self.bot.stop(signal.SIGKILL) == -signal.SIGKILL, self.bot.log.read_text()
            self.counts["kills"] += 1
            self.killed.set_result(None)
            self.killed = asyncio.get_running_loop().create_future()
            await self.bot.start()
        self.storming = False
        self.up.set()

    async def ask(self, person, channel, command, **options):
        """The answer, or None if a kill or the network took it."""
        await self.up.wait()
        reply = person.slash(channel, command, **options).result
        await asyncio.wait([reply, self.killed], timeout=10, return_when=asyncio.FIRST_COMPLETED)
        return reply.result() if reply.done() else None

    async def keep_a_table(self, number):
        while self.storming:
            await Game(self, people=2 + number % 2, computers=number // 2).play()


class Game:
    def __init__(self, run, people, computers):
        self.run, self.computers = run, computers
        self.channel = run.standin.add_channel()
        self.people = [run.standin.add_user(f"Player {n}") for n in range(people)]
        self.confirmed = []
        """Each a turn's number, and its actions so far; with "end" if that was confirmed."""

    def stored(self):
        rows = self.run.sql(_GAME, self.channel.id)
        return rows and (json.loads(rows[0][1]), rows[0][2], json.loads(rows[0][3]))

    async def play(self):
        while not (stored := self.stored()) or stored[0]["status"] == "lobby":
            await self.prepare(stored[0]["seats"] if stored else None)
        while (stored := self.stored())[0]["status"] == "playing":
            self.check_confirmed(*stored)
            await self.act(*stored)
        self.check_confirmed(*stored)
        await self.check_the_end(len(stored[2]))

    async def prepare(self, seats):
        host = self.people[0]
        if seats is None:
            variants = {name: self.run.rng.random() < 0.5 for name in ("privileges", "decrees")}
            await self.run.ask(host, self.channel, "game new", **variants)
        elif len(seats) < len(self.people):
            await self.run.ask(self.people[len(seats)], self.channel, "game join")
        else:
            full = len(seats) >= len(self.people) + self.computers
            await self.run.ask(host, self.channel, "game start" if full else "game add-computer")

    async def act(self, table, record, turns):
        position, draft = whole_history(record, turns).position, table["turn"]["draft"]
        person = self.run.standin.users.get(table["seats"][position.to_move]["user_id"])
        if person is None:
            await asyncio.sleep(0.1)
            return
        seat = position.to_move
        for action in parse_turn(draft):
            position = apply(position, action)
        rest = () if position.over else choose_turn(view_of(position, seat), "normal", 0)
        command, options = command_for(rest[0]) if rest else ("end", {})
        answer = await self.run.ask(person, self.channel, command, **options)
        if answer is None:
            self.run.counts["unanswered commands"] += 1
            return
        assert "⚠️" not in answer.content, answer.content
        self.confirmed.append((len(turns), [*draft, str(rest[0]) if rest else "end"]))
        self.run.counts["confirmed actions"] += 1

    def check_confirmed(self, table, _record, turns):
        known = [[*json.loads(turn), "end"] for turn in turns] + [table["turn"]["draft"]]
        for number, actions in self.confirmed:
            assert known[number][: len(actions)] == actions, f"lost: turn {number + 1} {actions}"

    async def check_the_end(self, turns):
        while not (answer := await self.run.ask(self.people[0], self.channel, "game export")):
            pass
        record = read_record(answer.files[0][1])
        assert replay(record).over
        assert check_shuffle(record)
        await until(lambda: "🏆" in self.channel.last.content, 120)
        told = [m.content for m in self.channel.messages if m.files]
        numbers = [int(re.search(r"turn (\d+)$", text)[1]) for text in told]
        assert numbers == sorted(set(numbers)), f"announced twice or out of order: {numbers}"
        narrated = re.findall(
            r"^\S+ \*\*[^*]+\*\*(?: \(computer, \w+\))? [a-z]", "\n".join(told), re.M
        )
        assert len(narrated) == turns, f"{len(narrated)} of {turns} turns were announced"
        self.run.counts.update({"games finished": 1, "turns": turns})


async def fault_run(folder, kills, seed):
    async with StandIn() as standin, BotProcess(standin, folder) as bot:
        run = Run(standin, bot, seed)
        async with asyncio.timeout(600 + 20 * kills), asyncio.TaskGroup() as group:
            group.create_task(run.storm(kills))
            for number in range(TABLES):
                group.create_task(run.keep_a_table(number))
        await until(lambda: not run.sql("SELECT 1 FROM outbox"))
        assert run.sql("PRAGMA integrity_check") == [("ok",)]
        assert await bot.stop() == 0
        assert standin.violations == []
        assert "ERROR" not in bot.log.read_text(), bot.log.read_text()
        return run.counts


if __name__ == "__main__":
    kills = int(sys.argv[1]) if sys.argv[1:] else 200
    seed = int(sys.argv[2]) if sys.argv[2:] else int(time.time())
    print(f"{kills} kills, seed {seed}", flush=True)
    with tempfile.TemporaryDirectory() as temporary:
        counts = asyncio.run(fault_run(Path(temporary), kills, seed))
    print("Nothing was lost.", *(f"{name}: {n}" for name, n in sorted(counts.items())), sep="\n")
