"""A league's season for 200 members, by slash commands, under Discord's limits on threads.

They play one round at tables of four, ten turns at a time. Their panels are text, their hand DMs
and `auto_end` are off, and every board is drawn. The bot's clock goes 30 times as fast as the real
one. The stand-in allows 50 new threads in 5 minutes and 1,000 active ones, and 20 other tables ask
for threads as the season starts. The run fails unless each game has one thread and finishes, each
turn calls the right person, and one podium names the champions that the final positions give.
"""

import asyncio
import json
import re
import sqlite3
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks.processes import at_rest, peak_megabytes
from benchmarks.size import sized
from bot.tables.model.history import replayed_history
from bot.tables.model.limits import MINUTE
from engine import Position, choose_turn, view_of
from engine.rules.scoring import score
from tests.standin import StandIn, User
from tests.standin.haste import HASTY_SINCE, SPEED, HastyClock
from tests.standin.places import Channel, Message
from tests.standin.process import PATIENCE, BotProcess
from tests.typing_turns import command_for

MEMBERS, SEATS = 200, 4
OTHER_TABLES = 20
"""Opened in threads of their own as the season starts. With them the server is over the limit."""
TURNS_AT_ONCE = 10
_TURNS_BETWEEN_LOOKS = 200
_GAME = "SELECT state, record FROM games JOIN deals ON game_id = id WHERE channel_id = ?"


class Season:
    def __init__(self, standin: StandIn, bot: BotProcess) -> None:
        self.standin, self.bot = standin, bot
        self.channel = standin.add_channel("league")
        self.organiser = standin.add_user("Organiser", manager=True)
        self.members = [standin.add_user(f"Member {n}") for n in range(sized(MEMBERS, 8))]
        self.merits: dict[str, list[tuple[float, int, int]]] = defaultdict(list)
        """By name: the points, win and amber of each game, by this side's own account."""
        self.turns = 0
        self.looks: list[float] = []
        self._room = asyncio.Semaphore(TURNS_AT_ONCE)

    def sql(self, statement: str, *values: int) -> list[tuple[str, ...]]:
        uri = f"{self.bot.database.as_uri()}?mode=ro"
        with closing(sqlite3.connect(uri, uri=True, timeout=PATIENCE)) as connection:
            return connection.execute(statement, values).fetchall()

    async def sign_up(self) -> None:
        await _ask(self.organiser, self.channel, "league new", table=SEATS)
        for member in self.members:
            # On the fast clock, a turn would end itself two seconds after its last action.
            settings = {"auto_end": False, "text_panel": True, "hand_dm": False}
            await _ask(member, self.channel, "settings", **settings)
            await _ask(member, self.channel, "league join")

    async def start(self) -> dict[str, float]:
        began, lounge = self.standin.now(), self.standin.add_channel("lounge")
        hosts = self.members[: sized(OTHER_TABLES, 2)]
        await _ask(self.organiser, self.channel, "league start")
        for host in hosts:
            await _ask(host, lounge, "game new", thread=True)
        opened = await _posted(self.channel, "every table of round 1 is open")
        lobbies = [await _posted(thread, "") for thread in self.standin.threads_of(lounge)]
        assert len(lobbies) == len(hosts), "another table has no thread, or two"
        return {"minutes for the round to open, by the bot's clock": (opened.at - began) / MINUTE}

    async def play(self, thread: Channel) -> None:
        """Each member waits for their call, and types what a normal computer merchant would."""
        ((state, record),) = self.sql(_GAME, thread.id)
        people = [self.standin.users[seat["user_id"]] for seat in json.loads(state)["seats"]]
        turns: list[str] = []
        while not (position := replayed_history(record, turns).position).over:
            person = people[position.to_move]
            call = await _posted(thread, f"· turn {len(turns)}$")
            assert f"<@{person.id}>" in call.content, "the wrong person was called"
            async with self._room:
                # Not before: 200 choices in a row would hold up the stand-in's side of a reply.
                actions = choose_turn(view_of(position, position.to_move), "normal", 0)
                for command, options in [*map(command_for, actions), ("end", {})]:
                    await _ask(person, thread, command, **options)
                self.turns += 1
                if self.turns % _TURNS_BETWEEN_LOOKS == 0:
                    await self.look_at_the_standings(person)
            turns.append(json.dumps(list(map(str, actions))))
        self.note_result(people, position)

    async def look_at_the_standings(self, person: User) -> None:
        began = time.perf_counter()
        await _ask(person, self.channel, "league standings")
        self.looks.append(time.perf_counter() - began)

    def note_result(self, people: list[User], position: Position) -> None:
        scores = [score(seat) for seat in position.seats]
        for person, own in zip(people, scores, strict=True):
            behind = sum(each.standing < own.standing for each in scores)
            level = sum(each.standing == own.standing for each in scores) - 1
            won = behind + level == SEATS - 1
            self.merits[person.name].append((behind + level / 2, won, own.amber))

    def check(self) -> None:
        threads, games = self.standin.threads_of(self.channel), len(self.members)
        assert len(threads) == len({thread.name for thread in threads}) == games
        stored = "SELECT channel_id, status FROM games WHERE id LIKE '%r1t%'"
        assert sorted(self.sql(stored)) == sorted((thread.id, "finished") for thread in threads)
        assert [len(self.merits[member.name]) for member in self.members] == [SEATS] * games
        totals = {
            name: tuple(map(sum, zip(*own, strict=True))) for name, own in self.merits.items()
        }
        best = max(totals.values())
        (podium,) = [message for message in self.channel.messages[1:] if "👑" in message.content]
        crowning = next(line for line in podium.content.splitlines() if "👑" in line)
        champions = {name for name, total in totals.items() if total == best}
        assert set(re.findall(r"Member \d+", crowning)) == champions, podium.content


async def _ask(person: User, channel: Channel, command: str, **options: object) -> None:
    async with asyncio.timeout(PATIENCE):
        answer = await person.slash(channel, command, **options)
    assert not answer.content.startswith("⚠️"), f"/{command}: {answer.content}"


async def _posted(channel: Channel, pattern: str) -> Message:
    async with asyncio.timeout(PATIENCE):
        while True:
            for message in channel.messages[-3:]:
                if re.search(pattern, message.content):
                    return message
            await asyncio.sleep(0.25)


async def whole_season(folder: Path) -> dict[str, float]:
    clock = HastyClock(time.time())
    async with StandIn(clock.now, keeps_files=False) as standin:
        standin.threads.speed = SPEED
        async with BotProcess(standin, folder, **{HASTY_SINCE: str(clock.since)}) as bot:
            await at_rest(bot)
            season = Season(standin, bot)
            await season.sign_up()
            figures = await season.start()
            began = time.perf_counter()
            async with asyncio.TaskGroup() as group:
                for thread in standin.threads_of(season.channel):
                    group.create_task(season.play(thread))
            await _posted(season.channel, "👑 The")
            took = time.perf_counter() - began
            async with asyncio.timeout(PATIENCE):
                while season.sql("SELECT 1 FROM outbox LIMIT 1"):  # noqa: ASYNC110
                    await asyncio.sleep(0.25)
            season.check()
            memory = peak_megabytes(bot.process.pid)
    assert standin.violations == []
    assert "ERROR" not in bot.log.read_text(), bot.log.read_text()
    acks = [reply.acknowledged_after for reply in standin.replies.values()]
    return figures | {
        "games, each in one thread": len(standin.threads_of(season.channel)),
        "most threads made in 5 minutes (limit: 50)": standin.threads.busiest,
        "requests for a thread refused": standin.threads.refused,
        "turns": season.turns,
        "commands": len(standin.replies),
        "other requests": sum(n for call, n in standin.calls.items() if "secret-" not in call),
        "edits of the standings": season.channel.messages[0].edits,
        "real seconds from the first turn to the podium": took,
        "slowest acknowledgement, ms (late: 3000)": 1000 * max(acks),
        "/league standings meanwhile, median ms": 1000 * median(season.looks),
        "/league standings meanwhile, slowest ms": 1000 * max(season.looks),
        "peak memory with workers, MB": memory,
    }
