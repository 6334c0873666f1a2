"""People who use every kind of control, lose many of their replies, and may erase their data."""

import asyncio
import json
from collections import defaultdict
from functools import partial

from tests.faults.lost_replies import FATES, LostReplies, not_yet_met
from tests.standin.process import until

_MOST_SPARED = 3
"""Of each kind of request, up to so many pass untouched between two that do not."""
_SLOW_BY = 2.5
"""Real seconds: longer than a call waits for the answer to its player's press."""
_GIVES_UP_AFTER = 5
_PAUSE = 0.2
"""Before each press in the storm, so that the tables keep most of the processor."""
_GAME = "SELECT state FROM games WHERE host_id = ? AND (guild_id = 0) = ? ORDER BY rowid"


class Visitors:
    """They come in pairs. Their games have no clock, so that a lost reply can cost nobody time."""

    def __init__(self, world):
        self.world, self.people = world, set()
        self._fates = defaultdict(self._fates_in_turn)
        self.lost_replies = LostReplies(world.standin, world.counts, self._fate_of, _SLOW_BY)

    def _fates_in_turn(self):
        while True:
            for fate in self.world.rng.sample(list(FATES), len(FATES)):
                yield from (fate, *[None] * self.world.rng.randint(1, _MOST_SPARED))

    def _in_trouble(self):
        """Also after the storm, until each kind of request and each fate has had its case."""
        return self.world.storming or not_yet_met(self.world.counts)

    def _fate_of(self, reply, kind):
        return next(self._fates[kind]) if reply.user in self.people and self._in_trouble() else None

    def newcomer(self, channel):
        person = self.world.standin.add_user(f"Visitor {len(self.people):04}")
        self.people.add(person)
        return Visitor(self.world, person, channel)

    async def keep_coming(self):
        world = self.world
        while self._in_trouble():
            leaver, _ = await self.pair_plays(world.rng.choice(world.guilds))
            await leaver.erase()

    async def pair_plays(self, guild):
        """A round at a table. Then each has a solo game and a puzzle, and so data of every kind."""
        channel = self.world.standin.add_channel(guild=guild)
        pair = self.newcomer(channel), self.newcomer(channel)
        host, guest = pair
        await host.open_table_with(guest)
        hosts_turn = host.hosted()["seats"][0]["user_id"] == host.person.id
        first, second = pair if hosts_turn else pair[::-1]
        await first.play_turn(second, host.hosted)
        await second.play_turn(first, host.hosted)
        await asyncio.gather(*(visitor.play_alone() for visitor in pair))
        return pair


class Visitor:
    def __init__(self, world, person, channel):
        self.world, self.person, self.channel = world, person, channel

    def hosted(self, solo=False):
        rows = self.world.sql(_GAME, self.person.id, solo)
        return json.loads(rows[0][0]) if rows else None

    async def _try(self, interact):
        """The answer, or None if none has come."""
        world = self.world
        await asyncio.sleep(_PAUSE * world.storming)
        while not world.reaches(self.channel.guild):
            await until(lambda: world.reaches(self.channel.guild))
        reply, killed, loop = interact(), world.killed, asyncio.get_running_loop()
        deadline = loop.time() + _GIVES_UP_AFTER
        while not (reply.result.done() or reply.expired or killed.done() or loop.time() > deadline):
            await asyncio.wait([reply.result], timeout=0.2)
        return reply.result.result() if reply.result.done() else None

    async def _insist(self, interact):
        while not (answer := await self._try(interact)) or "was not stored" in answer.content:
            pass
        return answer

    def _command(self, name, **options):
        return partial(self.person.slash, self.channel, name, **options)

    def _control(self, message, label):
        """As it is now: after a lost reply, the message may have changed unseen."""
        control = message.control(label)
        values = [option["value"] for option in control.get("options", [])[:1]]
        return partial(self.person.forge, message, control["custom_id"], *values)

    async def _posted(self, label):
        def latest():
            return next((m for m in self.channel.messages[::-1] if label in m.labels), None)

        return await self.world.eventually(latest)

    async def open_table_with(self, guest):
        while not self.hosted():
            await self._try(self._command("game new", pace=0))
        lobby = await self._posted("Join")
        join, start = guest._control(lobby, "Join"), self._control(lobby, "Start")
        (merchants,) = [each["placeholder"] for each in lobby.controls if "options" in each]
        choose = guest._control(lobby, merchants)
        while len(self.hosted()["seats"]) < 2:
            await guest._try(join)
        await guest._insist(choose)
        while self.hosted()["status"] == "lobby":
            await self._try(start)

    async def play_turn(self, rival, stored):
        """The rival looks at their hand first, so that their panel comes as a follow-up."""
        number, board = stored()["turns"], await self._posted("Play")
        play, hand = self._control(board, "Play"), rival._control(board, "My hand")
        await rival._try(hand)
        await self._try(partial(self.person.complete, self.channel, "buy", "tile"))
        await self._idle_until(lambda: stored()["turns"] > number, play)

    async def _idle_until(self, done, opening):
        while not done():
            panel = await self._insist(opening)
            while panel and not done() and (label := _idle_choice(panel)):
                panel = await self._try(self._control(panel, label))

    async def play_alone(self):
        await self.play_solo()
        await self.try_puzzle()

    async def play_solo(self):
        while not self.hosted(solo=True):
            menu = await self._insist(self._command("help"))
            setup = await self._insist(self._control(menu, "Play a computer"))
            setup = await self._insist(self._control(setup, "Level"))
            await self._try(self._control(setup, "Start"))
        opening = partial(self.person.forge, self.channel.last, f"play:{self.hosted(True)['id']}")
        await self._idle_until(lambda: self.hosted(solo=True)["turns"] >= 2, opening)
        self.world.counts["solo games"] += 1

    async def try_puzzle(self):
        tried = partial(
            self.world.sql, "SELECT 1 FROM puzzle_attempts WHERE user_id = ?", self.person.id
        )
        await self._idle_until(tried, self._command("puzzle"))
        if "Share" in (result := await self._insist(self._command("puzzle"))).labels:
            await self._try(self._control(result, "Share"))
        self.world.counts["puzzles"] += 1

    async def erase(self):
        world = self.world
        # A ping that is already on its way cannot be called back.
        waiting = "SELECT 1 FROM outbox WHERE address IN (?, ?)"
        await world.eventually(lambda: not world.sql(waiting, self.channel.id, self.person.id))
        privacy = await self._insist(self._command("privacy"))
        question = await self._insist(self._control(privacy, "Erase"))
        world.invariants.let_go(self.person)
        assert "erased" in (await self._insist(self._control(question, "Erase"))).content
        world.invariants.note_erasure(self.person)


def _idle_choice(panel):
    return next((each for each in ("Tax", "End turn") if each in panel.labels), None)
