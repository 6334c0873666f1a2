"""What the storm and the tables share: the bot, a way to ask it things, and when it was down."""

import asyncio
import sqlite3
from collections import Counter
from contextlib import closing
from random import Random

from tests.faults.invariants import Invariants
from tests.standin.process import PATIENCE, until


class World:
    def __init__(self, standin, bot, seed):
        self.standin, self.bot, self.rng = standin, bot, Random(seed)
        self.guilds = list(standin.guilds.values())
        self.counts, self.storming, self.alive = Counter(), True, True
        self.killed = asyncio.get_running_loop().create_future()
        self.invariants = Invariants(standin, bot.database, self.counts)
        self._outages = []

    def sql(self, statement, *values):
        uri = f"{self.bot.database.as_uri()}?mode=ro"
        with closing(sqlite3.connect(uri, uri=True, timeout=PATIENCE)) as connection:
            return connection.execute(statement, values).fetchall()

    def reaches(self, guild):
        gateway = self.standin.gateway
        return self.alive and guild.available and gateway.shard_of(guild.id) in gateway.connections

    async def ask(self, person, channel, command, **options):
        """The answer, or None if a kill, the network or a locked database took it."""
        while not self.reaches(channel.guild):
            await until(lambda: self.reaches(channel.guild))
        reply = person.slash(channel, command, **options).result
        await asyncio.wait([reply, self.killed], timeout=60, return_when=asyncio.FIRST_COMPLETED)
        if reply.done() and "was not stored" not in reply.result().content:
            return reply.result()
        self.counts["unanswered commands"] += 1
        return None

    async def insist(self, person, channel, command, **options):
        while not (answer := await self.ask(person, channel, command, **options)):
            pass
        return answer

    async def eventually(self, condition):
        """Patience counts from the storm's end: kills can come faster than a busy machine draws."""
        while self.storming and not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        return await until(condition)

    def outage(self, guilds, began, ended=float("inf")):
        """Nobody in those servers could play. Whoever leaves its end open sets it later."""
        self._outages.append(span := [began, ended, guilds])
        return span

    def playable(self, guild, since):
        """Seconds until now, by this side's own account. Outages never overlap."""
        now = self.standin.now()
        spans = [(began, ended) for began, ended, guilds in self._outages if guild in guilds]
        return now - since - sum(max(0, min(b, now) - max(a, since)) for a, b in spans)
