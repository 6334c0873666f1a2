"""The faults. Requests fail at random all the time, and between kills comes one long trouble."""

import asyncio
import re
import signal
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager
from itertools import cycle

from bot.tables.model.limits import DAY
from tests.standin import Ban, Slow
from tests.standin.haste import DATE_ERROR, SPEED
from tests.standin.process import PATIENCE, until

FAULT_RATE = 0.06
NETWORK_FAULTS = ((503, 0), 429, "drop", "drop-after")
UNLISTED_ANSWERS = ((403, 40004), (400, 240000), (400, 50045), (403, 20026), (418, 0))
TROUBLE_LASTS = 5
"""Real seconds: on the bot's fast clock, more than a whole turn at the idle tables."""
KILLS_FOR_EACH_TROUBLE = 4
KILLS_FOR_EACH_WRONG_DATE = 40
_POSTING = re.compile(r"POST /channels/\d+/messages")


class Storm:
    def __init__(self, world, lost_replies):
        self.world, self.standin, self.rng = world, world.standin, world.rng
        self.lost_replies, self.years_ahead = lost_replies, cycle([1, -1])
        self.next_posts = []
        self.post_fault = None
        self.one_at_a_time = asyncio.Lock()
        self.caller = self.standin.add_user("Caller")
        self.standin.fault = self.fault

    def fault(self, call):
        posting, counts = _POSTING.fullmatch(call), self.world.counts
        if posting and self.next_posts:
            return self.next_posts.pop()
        if posting and self.post_fault:
            return self.post_fault
        if fault := self.lost_replies.fault(call):
            return fault
        if self.world.storming and call.startswith(("POST", "PATCH")):
            if self.rng.random() < FAULT_RATE:
                counts["network faults"] += 1
                return self.rng.choice(NETWORK_FAULTS)
            if posting and self.rng.random() < FAULT_RATE / 2:
                counts["unlisted answers"] += 1
                return self.rng.choice(UNLISTED_ANSWERS)
        return None

    async def rage(self, kills):
        """However few the kills, each trouble comes at least once, as does each wrong date."""
        troubles = [self.global_429, self.ban, self.refused_posts, self.server_outage]
        troubles += [self.shard_outage, self.failed_resume, self.locked_database]
        self.rng.shuffle(troubles)
        number = max(len(troubles), kills // KILLS_FOR_EACH_TROUBLE)
        events = [self.kill] * kills + [each for each, _ in zip(cycle(troubles), range(number))]
        events += [self.wrong_date] * max(2, kills // KILLS_FOR_EACH_WRONG_DATE)
        self.rng.shuffle(events)
        await until(lambda: self.world.counts["idle tables"] == len(self.world.guilds))
        for event in events:
            async with self.one_at_a_time:
                await self.connected()
                await asyncio.sleep(self.rng.uniform(0, 1.5))
                await event()
            self.world.counts[
                "kills" if event == self.kill else event.__name__.replace("_", " ")
            ] += 1
        self.world.storming = False

    async def connected(self):
        await until(lambda: all(map(self.world.reaches, self.world.guilds)))

    async def long_outage(self, seconds):
        """Of the first server, for that long by the bot's clock."""
        async with self.one_at_a_time:
            await self.connected()
            await self.server_outage(seconds / SPEED)
        self.world.counts["outages over a last day"] += 1

    @contextmanager
    def outage(self, *guilds):
        span = self.world.outage(guilds, self.standin.now())
        yield
        span[1] = self.standin.now()

    async def heard(self):
        """Once this returns, the bot has seen all that was sent to the first shard before."""
        reply = self.caller.slash(self.caller.dm, "games")
        while not (await asyncio.wait([reply.result], timeout=5))[0]:
            reply = self.caller.slash(self.caller.dm, "games")

    async def kill(self):
        async with self.bot_killed():
            pass

    async def wrong_date(self):
        """Everyone plays on for a while with the bot's date a year out, and then it is right."""
        environment, years = self.world.bot.environment, next(self.years_ahead)
        environment[DATE_ERROR] = str(years * 365 * DAY)
        await self.kill()
        await self.heard()
        await asyncio.sleep(TROUBLE_LASTS)
        del environment[DATE_ERROR]
        await self.kill()
        self.world.counts[f"starts with a year {'ahead' if years > 0 else 'behind'}"] += 1

    @asynccontextmanager
    async def bot_killed(self):
        world = self.world
        world.alive = False
        assert await world.bot.stop(signal.SIGKILL) == -signal.SIGKILL, world.bot.log.read_text()
        world.killed.set_result(None)
        world.killed = asyncio.get_running_loop().create_future()
        with self.outage(*world.guilds):
            await until(lambda: not self.standin.gateway.connections)
            yield
            if self.rng.random() < 0.05:
                self.refuse_once("handshake", 503)
            await world.bot.launch()
            # Ends the outage before the bot can know of it, so the account errs in its favour.
            await until(
                lambda: self.standin.gateway.connections or world.bot.process.returncode is not None
            )
        assert world.bot.process.returncode is None, world.bot.log.read_text()
        world.alive = True

    def refuse_once(self, step, answer):
        left = [answer]
        self.standin.gateway.fault = lambda asked: left.pop() if asked == step and left else None
        self.world.counts[f"refused: {step}"] += 1

    async def meet(self, fault):
        self.next_posts.append(fault)
        await until(lambda: not self.next_posts)

    async def global_429(self):
        await self.meet(Slow(TROUBLE_LASTS, everywhere=True))
        await asyncio.sleep(TROUBLE_LASTS)

    async def ban(self):
        log, ends = self.world.bot.log, self.standin.now() + TROUBLE_LASTS * SPEED
        rests = log.read_text().count("wants a rest")
        await self.meet(Ban(TROUBLE_LASTS * SPEED))
        await until(lambda: log.read_text().count("wants a rest") > rests)
        self.world.outage(self.world.guilds, self.standin.now(), ends)
        await asyncio.sleep(TROUBLE_LASTS)

    async def refused_posts(self):
        self.post_fault = self.rng.choice([(503, 0), (403, 40004)])
        await asyncio.sleep(TROUBLE_LASTS)
        self.post_fault = None

    async def server_outage(self, lasts=TROUBLE_LASTS):
        guild = self.world.guilds[0]
        self.standin.set_available(guild, False)
        await self.heard()
        with self.outage(guild):
            await asyncio.sleep(lasts)
        self.standin.set_available(guild, True)

    async def shard_outage(self):
        shard, gateway = self.rng.randrange(2), self.standin.gateway
        gateway.cut_off(shard)
        await until(lambda: gateway.is_waiting(shard))
        with self.outage(self.world.guilds[shard]):
            await asyncio.sleep(TROUBLE_LASTS)
        gateway.let_back(shard)

    async def failed_resume(self):
        self.refuse_once(*self.rng.choice([("resume", True), ("resume address", 503)]))
        await self.shard_outage()

    async def locked_database(self):
        log = self.world.bot.log
        with closing(
            sqlite3.connect(self.world.bot.database, PATIENCE, check_same_thread=False)
        ) as intruder:
            failed_writes = log.read_text().count("database is locked")
            await asyncio.to_thread(intruder.execute, "BEGIN IMMEDIATE")
            with self.outage(*self.world.guilds):
                await asyncio.sleep(TROUBLE_LASTS)
                await until(lambda: log.read_text().count("database is locked") > failed_writes)
