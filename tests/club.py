"""The real bot in this process, against the stand-in, with time and chance in the test's hands."""

import asyncio
import json
import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from itertools import count

import discord

from bot.client import TraktyBot
from bot.runtime import Config
from bot.storage.backups import copy_database
from bot.storage.errors import CannotOpen
from bot.storage.restoring import restore
from bot.tables.model.environment import Clock, HostFirst
from bot.tables.model.game import Actor
from bot.tables.operations import turns
from bot.tasks.background import Background
from engine import choose_turn, view_of
from tests.kit import row, with_seat
from tests.standin import TOKEN
from tests.standin.haste import no_pause_between_logins
from tests.standin.places import Channel, Guild
from tests.standin.process import PATIENCE, until
from tests.typing_turns import command_for

NOON = datetime(2027, 3, 10, 12, tzinfo=UTC).timestamp()
# Taken from the functions themselves, so that a rename is an error and not a test that runs ahead.
_WORK = tuple(
    function.__qualname__
    for function in (
        discord.Client._run_event,
        discord.app_commands.CommandTree._from_interaction,
        discord.state.ConnectionState._delay_ready,
        discord.state.AutoShardedConnectionState._delay_ready,
        discord.state.AutoShardedConnectionState._delay_shard_ready,
        Background._run,
    )
)


def _is_work(task, but):
    function = getattr(task.get_coro(), "__qualname__", "")
    return function.startswith(_WORK) and not task.get_name().startswith(but)


class ManualTimer:
    def __init__(self, at, callback):
        self.at, self.callback = at, callback

    def cancel(self):
        self.callback = None


class ManualClock(Clock):
    heartbeat = 6 * 3600

    def __init__(self):
        self.time, self.timers = NOON, []

    def now(self):
        return self.time

    def call_later(self, delay, callback):
        self.timers.append(ManualTimer(self.time + delay, callback))
        return self.timers[-1]

    def ring_next(self, limit):
        """Move to the next timer and ring it; or else move to `limit`, and return False."""
        self.timers = sorted((t for t in self.timers if t.callback), key=lambda timer: timer.at)
        if not self.timers or self.timers[0].at > limit:
            self.time = limit
            return False
        timer = self.timers.pop(0)
        self.time = max(self.time, timer.at)
        timer.callback()
        return True


class FixedChance(HostFirst):
    def __init__(self):
        self.games, self.deal = count(1), "test"
        self.openings = {}

    def game_id(self):
        return f"game{next(self.games)}"

    def seed(self):
        return self.deal

    def opening(self, game_id, deal):
        return self.openings.get(game_id) or super().opening(game_id, deal)

    def search_seed(self):
        return 0


class Club:
    """A server with one channel, and whoever a test adds."""

    def __init__(self, standin, clock, database):
        self.discord, self.clock, self.database = standin, clock, database
        self.chance, self.settings = FixedChance(), {}
        self.channel = standin.add_channel()
        self.ola, self.jan = standin.add_user("Ola"), standin.add_user("Jan")
        self._copies = count()
        standin.settle = self.settle

    async def start(self):
        facts = {"clock": self.clock, "randomness": self.chance, "backups_kept": 0} | self.settings
        self.bot = TraktyBot(Config(self.database, requests_per_second=10_000, **facts))
        self.bot._connection.guild_ready_timeout = 0.02
        self.bot.before_identify_hook = no_pause_between_logins
        self._running = asyncio.create_task(self.bot.start(TOKEN))
        await until(lambda: self.bot.is_ready() or self._running.done())
        if self._running.done():
            self._running.result()
        if self.discord.settle:
            await self.settle()

    async def stop(self):
        await self.bot.close()
        self._running.cancel()
        with suppress(asyncio.CancelledError, CannotOpen):  # `start` has raised that.
            await self._running

    async def restart(self, after=0):
        await self.stop()
        self.clock.time += after
        await self.start()

    def back_up(self):
        copy = self.database.with_name(f"copy-{next(self._copies)}.db")
        copy_database(self.database, copy)
        return copy

    async def restore(self, backup, after=0):
        await self.stop()
        self.clock.time += after
        restore(backup, self.database, self.clock.time)
        await self.start()

    async def reopen(self, release):
        """Start on what a release left behind. Gives its channels and its people, by name."""
        posted = json.loads((release / "discord.json").read_text("utf-8"))
        await self.stop()
        shutil.copy(release / "trakty.db", self.database)
        standin, self.chance.games = self.discord, iter(range(100, 200))
        guild = standin.guilds[posted["server"]] = Guild(id=posted["server"])
        channels = {name: Channel(name, guild, id=id_) for name, id_ in posted["channels"].items()}
        standin.channels |= {channel.id: channel for channel in channels.values()}
        people = {name: standin.add_user(name, id=id_) for name, id_ in posted["people"].items()}
        ((self.clock.time,),) = self.sql("SELECT 0 + value FROM facts WHERE name = 'last_seen'")
        await self.start()
        return channels, people

    async def settle(self, but=()):
        """Until the bot has nothing left to do, `but` for background work of those names."""
        async with asyncio.timeout(PATIENCE):
            while True:
                await until(self._has_heard_everything)
                await asyncio.sleep(0)
                busy = [task for task in asyncio.all_tasks() if _is_work(task, tuple(but))]
                if not busy:
                    return
                await asyncio.wait(busy)

    def _has_heard_everything(self):
        gateway, shards = self.discord.gateway, self.bot.shards
        return all(
            each in shards and shards[each]._parent.ws.sequence == gateway.sequences[each]
            for each in gateway.connections
        )

    async def wait(self, seconds, but=()):
        limit = self.clock.time + seconds
        while self.clock.ring_next(limit):
            await self.settle(but)

    async def wait_weeks(self, seconds):
        """Like `wait`, without the hundreds of heartbeats."""
        end, usual = self.clock.time + seconds, self.clock.heartbeat
        while (left := end - self.clock.time) > 0:
            # The beat that ends this wait is followed by the next only after `heartbeat`.
            waited = min(left, self.clock.heartbeat)
            self.clock.heartbeat = max(usual, min(left - waited, 10 * usual))
            await self.wait(waited)
        self.clock.heartbeat = usual

    async def deal(self, *people, channel=None, computers=(), **options):
        """The first person hosts and starts."""
        channel, (host, *others) = channel or self.channel, people or (self.ola, self.jan)
        await host.slash(channel, "game new", **options)
        for person in others:
            await person.slash(channel, "game join")
        for level in computers:
            await host.slash(channel, "game add-computer", level=level)
        await host.slash(channel, "game start")
        return channel.last

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.database)) as connection, connection:
            return connection.execute(statement, values).fetchall()

    async def game(self, channel=None):
        """The channel's latest game, as stored."""
        query = "SELECT id FROM games WHERE channel_id = ? ORDER BY rowid"
        game_id = self.sql(query, (channel or self.channel).id)[-1][0]
        return await self.bot.runtime.tables.load(game_id)

    async def arrange(self, seat=0, markets=None, decrees_open="", privileges_open="", **changes):
        """Before the first turn, change a seat or markets as ``tests.kit`` does."""
        game = await self.game()
        position = with_seat(game.history.position, seat, **changes)
        rows = dict(enumerate(position.markets)) | {p: row(t) for p, t in (markets or {}).items()}
        free = position.seats[0].privilege == "free_travel"
        turn = position.turn._replace(free_travel=free)
        self.chance.openings[game.table.id] = position._replace(
            markets=tuple(rows.values()),
            turn=turn,
            decrees=row(decrees_open) or position.decrees,
            privileges=row(privileges_open) or position.privileges,
        )

    async def draft(self, channel=None):
        return (await self.game(channel)).table.turn.draft

    def without_pictures(self, channel=None):
        """Drawing is most of a long test's time."""
        self.discord.deny(channel or self.channel, attach_files=True)

    async def idle_turn(self, person, channel=None):
        for command in ("tax", "tax", "end"):
            answer = await person.slash(channel or self.channel, command)
            assert "⚠️" not in answer.content

    async def good_turn(self, channel=None):
        """Whoever is awaited plays what a computer merchant would, by slash commands."""
        channel = channel or self.channel
        game = await self.game(channel)
        person, position = self.discord.users[game.waits_for], game.draft().position
        actions = choose_turn(view_of(position, position.turn.seat), "normal", 0)
        for command, options in [*map(command_for, actions), ("end", {})]:
            answer = await person.slash(channel, command, **options)
            assert "⚠️" not in answer.content

    async def direct_turn(self, game_id, level="normal", seed=0):
        """The awaited person's turn, as the commands would play it, without their round trips."""
        async with self.bot.runtime.tables.edit(game_id) as change:
            user_id, position = change.game.waits_for, change.game.draft().position
            seat = turns.seat_to_play(change.game, user_id)
            for action in choose_turn(view_of(position, seat), level, seed):
                turns.act(change, action)
            turns.end(change, Actor(user_id, self.discord.users[user_id].name))

    async def play_out(self, channel=None):
        """To the game's end, for tests that are about what comes after it."""
        while (game := await self.game(channel)).table.open:
            await (self.direct_turn(game.table.id) if game.waits_for else self.settle())
        await self.settle()

    async def play_out_by_commands(self, channel=None):
        while (await self.game(channel)).table.open:
            await self.good_turn(channel)
