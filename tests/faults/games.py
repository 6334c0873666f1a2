"""Tables played by slash commands. Each knows only what the bot answers and what it has stored."""

import asyncio
import json
import re
from itertools import dropwhile, pairwise, takewhile
from math import inf
from typing import NamedTuple

from bot.tables.model.history import parse_turn, replayed_history
from bot.tables.model.limits import HOUR, MINUTE
from bot.tables.model.plan_checks import as_if_to_move
from engine import apply, check_shuffle, choose_turn, read_record, replay, view_of
from tests.typing_turns import command_for

_GAME = """
SELECT state, (SELECT record FROM deals WHERE game_id = id), (SELECT json_group_array(actions)
    FROM (SELECT actions FROM turns WHERE game_id = id ORDER BY number))
FROM games WHERE channel_id = ?
"""
_FOOTER = re.compile(r"· turn (\d+)$")
_NARRATION = re.compile(r"^\S+ \*\*[^*]+\*\*(?: \(computer, \w+\))? [a-z]", re.M)
_PLANNING = 0.6
_ROUNDING = 5
"""Seconds. The bot counts in whole ones."""


class Stored(NamedTuple):
    table: dict
    record: str
    turns: list

    @property
    def position(self):
        return replayed_history(self.record, self.turns).position

    @property
    def actions(self):
        """Of each turn, the open one included."""
        return [[*json.loads(turn), "end"] for turn in self.turns] + [self.table["turn"]["draft"]]


def next_command(position, seat, so_far):
    """What a computer merchant would type next, its name in a record, and if the game then ends."""
    for action in parse_turn(so_far):
        position = apply(position, action)
    rest = () if position.over else choose_turn(view_of(position, seat), "normal", 0)
    for action in rest:
        position = apply(position, action)
    step = (*command_for(rest[0]), str(rest[0])) if rest else ("end", {}, "end")
    return *step, position.over


class Game:
    pace = 15 * MINUTE

    def __init__(self, world, channel, people, computers=0):
        self.world, self.channel, self.people, self.computers = world, channel, people, computers
        self.confirmed = []
        """Each a turn's number, and its actions so far; with "end" if that was confirmed."""
        self.armed = {}
        """By the number of the turn that it is for: a plan's seat and actions."""
        self.offered_to_plan = -1
        self.time_outs = 0
        self.typed_in = set()
        """Each a person, and a turn during which they typed something, answered or not."""
        self.acted_at = {}
        """By turn: when its player first typed an action."""

    @classmethod
    def in_new_channel(cls, world, guild, people=2, computers=0):
        players = [world.standin.add_user(f"Player {n}") for n in range(people)]
        return cls(world, world.standin.add_channel(guild=guild), players, computers)

    def stored(self):
        for state, record, turns in self.world.sql(_GAME, self.channel.id):
            return Stored(json.loads(state), record, json.loads(turns))
        return None

    async def ask(self, person, command, **options):
        before = self.stored()
        if before and command not in ("play", "plan", "game join") and self._moves(before, person):
            self.acted_at.setdefault(len(before.turns), self.world.standin.now())
        answer = await self.world.ask(person, self.channel, command, **options)
        self.typed_in |= {(person, len(each.turns)) for each in (before, self.stored()) if each}
        return answer

    def _moves(self, stored, person):
        playing = stored.table["status"] == "playing"
        return playing and self.person_at(stored, stored.position.to_move) is person

    async def play(self):
        await self.open()
        while (stored := self.stored()).table["status"] == "playing":
            self.check_nothing_is_lost(stored)
            await self.go_on(stored)
        self.check_nothing_is_lost(stored)
        await self.check_the_end(len(stored.turns))

    async def open(self):
        host, rng = self.people[0], self.world.rng
        while not (stored := self.stored()) or stored.table["status"] == "lobby":
            seats = stored.table["seats"] if stored else []
            here = {seat["user_id"] for seat in seats if not seat["asked_at"]}
            if not stored:
                variants = {name: rng.random() < 0.5 for name in ("privileges", "decrees")}
                await self.ask(host, "game new", pace=self.pace, **variants)
            elif missing := [person for person in self.people if person.id not in here]:
                await self.ask(missing[0], "game join")
            else:
                full = len(seats) >= len(self.people) + self.computers
                host = self.world.standin.users[stored.table["host_id"]]
                await self.ask(host, "game start" if full else "game add-computer")
        for person in self.people:
            await self.world.insist(person, self.channel, "settings", auto_end=False)

    def person_at(self, stored, seat):
        return self.world.standin.users.get(stored.table["seats"][seat]["user_id"])

    async def go_on(self, stored):
        position, turn = stored.position, stored.table["turn"]
        person = self.person_at(stored, position.to_move)
        lost = [seat for seat, each in enumerate(stored.table["seats"]) if each["absence"]]
        if lost:
            await self.ask(self.person_at(stored, lost[0]), "game join")
        elif person is None or turn["overtime"]:
            await asyncio.sleep(0.1)
        elif turn["clock"]["warned"]:
            await self.be_timed_out(person, len(stored.turns))
        else:
            await self.take_part(stored, position, person)

    async def take_part(self, stored, position, person):
        number, draft = len(stored.turns), stored.table["turn"]["draft"]
        if self.offered_to_plan < number:
            self.offered_to_plan, seat = number, self.world.rng.randrange(len(position.seats))
            if seat != position.to_move and self.world.rng.random() < _PLANNING:
                await self.plan(stored, seat)
                return
        command, options, action, _ = next_command(position, position.to_move, draft)
        if await self.confirms(person, command, options):
            self.confirmed.append((number, [*draft, action]))

    def warnings(self):
        return sum(self.is_a_warning(message) for message in self.channel.messages)

    @staticmethod
    def is_a_warning(message):
        return "your time runs out" in message.content

    async def confirms(self, person, command, options):
        """Not if a warning came meanwhile: the turn may then have gone before the command came."""
        warnings, turn = self.warnings(), self.stored().table["turn"]
        answer = not turn["clock"]["warned"] and await self.ask(person, command, **options)
        if (
            not answer
            or self.warnings() > warnings
            or self.stored().table["handed_over_after"] is not None
        ):
            return False
        assert not answer.content.startswith("⚠️"), answer.content
        self.world.counts["confirmed actions"] += 1
        return True

    async def plan(self, stored, seat):
        person, position = self.person_at(stored, seat), as_if_to_move(stored.position, seat)
        number, plan = position.turn.number - 1, stored.table["seats"][seat]["plan"]
        if person is None or plan["actions"] or (position.drafting and not position.privileges):
            return
        actions, command = [], "plan"
        confirmed = await self.confirms(person, command, {})
        while confirmed and command != "end":
            command, options, action, ends_the_game = next_command(position, seat, actions)
            confirmed = not ends_the_game and await self.confirms(person, command, options)
            actions.append(action)
        if confirmed:
            self.armed[number] = seat, actions, self.warnings()

    def check_nothing_is_lost(self, stored):
        known = stored.actions
        for number, actions in self.confirmed:
            assert known[number][: len(actions)] == actions, f"lost: turn {number + 1} {actions}"
        for number, (seat, actions, warnings) in list(self.armed.items()):
            over = (
                stored.table["status"] != "playing" or stored.table["handed_over_after"] is not None
            )
            if warnings < self.warnings() or over:
                del self.armed[number]
            elif number > len(stored.turns):
                plan = stored.table["seats"][seat]["plan"]
                assert (plan["armed"], [*plan["actions"], "end"]) == (True, actions), (
                    "a plan is lost"
                )
            else:
                played = number < len(stored.turns)
                if played:  # Which slots hold its tiles is for the plans' own tests.
                    assert _without_slots(known[number]) == _without_slots(actions), (
                        f"planned {actions}, played {known[number]}"
                    )
                else:
                    assert stored.table["turn"]["stopped_plan"]
                assert not stored.table["seats"][seat]["plan"]["actions"], "a plan would play twice"
                self.world.counts["plans played" if played else "plans stopped"] += 1
                del self.armed[number]

    async def come_back_if_awaited(self, person):
        """A wrong date looks like a long outage, after which a fast clock waits for its player."""
        due = "SELECT 1 FROM games WHERE channel_id = ? AND due_at > ?"
        if self.world.sql(due, self.channel.id, self.world.standin.now() + self.pace + HOUR):
            await self.ask(person, "play")

    async def be_timed_out(self, person, number):
        """And check that they had all of their time, counted only while they could play."""
        while (
            len((stored := self.stored()).turns) == number
            and stored.table["turn"]["clock"]["warned"]
        ):
            if stored.table["turn"]["overtime"] or any(s["absence"] for s in stored.table["seats"]):
                break
            await self.come_back_if_awaited(person)
            await asyncio.sleep(0.05)
        if stored.table["handed_over_after"] is not None:
            return
        since = dropwhile(lambda message: told(message) != number, self.channel.messages)
        board, *later = takewhile(lambda message: (told(message) or 0) <= number, since)
        pings = [message for message in (board, *later) if person.id in message.pinged]
        assert pings, f"timed out in turn {number + 1} without being called"
        calls = [message for message in pings if not self.is_a_warning(message)]
        panels = [each for each in person.unasked if each.id > board.id]
        if not calls:  # Only a player who took up their panel goes without.
            assert (person, number) in self.typed_in, (
                f"turn {number + 1} had an untouched panel, and no call"
            )
        self.world.counts["calls after a panel"] += bool(panels and calls)
        # Whoever began the turn on their panel has been on the clock since then. A call that
        # follows, as after a long outage, only reminds them.
        began = calls and self.acted_at.get(number, inf) < calls[0].at
        had = self.world.playable(
            self.channel.guild, (board if began or not calls else calls[0]).at
        )
        assert had >= self.pace - _ROUNDING, f"timed out after {had:.0f} s of {self.pace}"
        self.time_outs += 1
        self.world.counts["fair time-outs"] += 1

    async def check_the_end(self, turns):
        answer = await self.world.insist(self.people[0], self.channel, "game export")
        record = read_record(answer.files[0][1])
        assert replay(record).over
        assert check_shuffle(record)
        await self.world.eventually(
            lambda: any(told(message) == turns for message in self.channel.messages)
        )
        self.check_announcements()
        panels = sum(len(person.unasked) for person in self.people)
        self.world.counts.update({"games finished": 1, "turns": turns, "panels unasked": panels})

    def check_announcements(self):
        messages = [message for message in self.channel.messages if told(message) is not None]
        assert told(messages[0]) == 0
        for before, message in pairwise(messages):
            news = told(message) - told(before)
            # Whoever takes a seat back is called again.
            assert news >= (not self.time_outs), f"turn {told(message)} twice or out of order"
            if message.files and "Earlier turns" not in message.content:
                assert len(_NARRATION.findall(message.content)) == news, message.content


def _without_slots(actions):
    """A purchase follows its tiles as they slide, and so does a swap that prepares one."""
    return [
        re.sub(r"\d", "#", each)
        if each.startswith("buy") or (each.startswith("swap") and following.startswith("buy"))
        else each
        for each, following in pairwise([*actions, ""])
    ]


def told(message):
    """The last turn that a turn's message tells of."""
    found = _FOOTER.search(message.content)
    return found and int(found[1])


class IdleGame(Game):
    """Nobody moves, so every fault finds a clock running."""

    pace = 2 * MINUTE

    async def play(self):
        await self.open()
        self.world.counts["idle tables"] += 1
        in_the_storm = 0
        while self.world.storming or self.time_outs == in_the_storm:
            in_the_storm = self.time_outs if self.world.storming else in_the_storm
            if (stored := self.stored()).table["status"] == "playing":
                await self.go_on(stored)
            else:
                self.channel = self.world.standin.add_channel(guild=self.channel.guild)
                await self.open()
        self.check_announcements()
        await self.world.insist(self.people[0], self.channel, "game pause")

    async def take_part(self, stored, position, person):
        """Whoever is next looks in once a turn, so that their panel comes and stays untouched."""
        await self.come_back_if_awaited(person)
        following = self.person_at(stored, (position.to_move + 1) % len(position.seats))
        if (following, len(stored.turns)) not in self.typed_in:
            await self.ask(following, "play")
        await asyncio.sleep(0.1)
