"""Leagues in the storm, from sign-up to podium."""

import asyncio
import json
import re
from collections import defaultdict

from bot.leagues.limits import round_length, warning_time
from bot.tables.model.limits import MINUTE
from engine.rules.scoring import score
from tests.faults.games import Game

ENTRANTS, SEATS = 3, 2
_UNDER_WAY = 8
"""Turns, after which a game counts."""
_ROUNDING = 5
"""Seconds. The bot counts in whole ones."""
_LOOK_EVERY = 0.05


class LeagueGame(Game):
    """A table that the league deals."""

    def __init__(self, league, thread):
        super().__init__(league.world, thread, [])
        self.pace = league.pace

    async def open(self):
        stored = await self.world.eventually(self.stored)
        self.people = [self.person_at(stored, seat) for seat in range(SEATS)]

    async def go_on(self, stored):
        if stored.table["handed_over_after"] is not None:
            await asyncio.sleep(0.1)
        else:
            await super().go_on(stored)


class EndlessGame(LeagueGame):
    """Its players only collect tax, which keeps their seats and never ends the game."""

    async def take_part(self, stored, position, person):
        if len(stored.turns) < _UNDER_WAY or not self.channel.messages:
            await super().take_part(stored, position, person)
        elif self.world.playable(self.channel.guild, self.channel.last.at) < self.pace / 3:
            await asyncio.sleep(0.1)
        else:
            await self.ask(person, "end" if len(stored.table["turn"]["draft"]) >= 2 else "tax")


class League:
    """Every game is played to its end, so seasons come and go within the storm."""

    pace, rounds = 15 * MINUTE, 2

    def __init__(self, world, guild):
        self.world, self.guild, standin = world, guild, world.standin
        self.channel = standin.add_channel("league", guild)
        self.organiser = standin.add_user("Organiser", manager=True)
        self.people = [standin.add_user(f"Entrant {n}") for n in range(ENTRANTS)]
        self.games = {}
        self.last_thread_after = 0
        """A moment just before the newest thread was made."""

    def stored(self):
        rows = self.world.sql("SELECT state FROM leagues WHERE channel_id = ?", self.channel.id)
        return json.loads(rows[0][0]) if rows else None

    def podiums(self):
        return [m for m in self.channel.messages if "· Final standings" in m.content]

    async def play(self):
        async with asyncio.TaskGroup() as group:
            seating = group.create_task(self.seat_players(group))
            await self.open()
            while self.stored()["status"] == "playing":  # noqa: ASYNC110
                await asyncio.sleep(0.2)
            assert self.stored()["status"] == "finished"
            await self.world.eventually(self.podiums)
            self.world.counts["podiums in the storm"] += self.world.storming
            seating.cancel()
        self.world.counts["seasons"] += 1

    async def open(self):
        ask, terms = self.world.ask, {"table": SEATS, "rounds": self.rounds, "pace": self.pace}
        for person in self.people:
            await self.world.insist(person, self.channel, "settings", auto_end=False)
        while not (stored := self.stored()) or stored["status"] == "sign_up":
            if not stored:
                await ask(self.organiser, self.channel, "league new", **terms)
            elif (entered := len(stored["entrants"])) < ENTRANTS:
                await ask(self.people[entered], self.channel, "league join")
            else:
                await ask(self.organiser, self.channel, "league start")

    async def seat_players(self, group):
        while True:
            looked_at = self.world.standin.now()
            await asyncio.sleep(_LOOK_EVERY)
            for thread in self.world.standin.threads_of(self.channel):
                if thread.id not in self.games:
                    self.games[thread.id], self.last_thread_after = self.game_in(thread), looked_at
                    group.create_task(self.games[thread.id].play())

    def game_in(self, thread):
        return LeagueGame(self, thread)

    def check(self):
        """Call it once the outbox is empty, so that a late repeat is seen too."""
        self.check_tables()
        self.check_titles()

    def check_tables(self):
        """Each fixture has one thread and one finished game, with the people it was made for."""
        league, threads = self.stored(), self.world.standin.threads_of(self.channel)
        scheduled = {
            f"{league['id']}r{each['round']}t{each['number']}": [
                league["entrants"][index]["user_id"] for index in each["seats"]
            ]
            for each in league["fixtures"]
        }
        tables = [self.games[thread.id].stored().table for thread in threads]
        seated = {table["id"]: [seat["user_id"] for seat in table["seats"]] for table in tables}
        query = "SELECT status FROM games WHERE json_extract(state, '$.league_id') = ?"
        assert seated == scheduled, "a game is lost, or has the wrong people"
        assert len(threads) == len(scheduled), "a thread was made twice"
        assert self.world.sql(query, league["id"]) == [("finished",)] * len(scheduled)
        if not any(each["out"] for each in league["entrants"]):
            assert len(scheduled) == ENTRANTS * self.rounds
        self.world.counts["league games"] += len(scheduled)

    def check_titles(self):
        """Worked out afresh from the stored turns, with none of the league's own code."""
        results = defaultdict(list)
        for game in self.games.values():
            stored = game.stored()
            for index, seat in enumerate(stored.table["seats"]):
                results[seat["name"]].append(_result(stored, index))
        totals = {name: tuple(map(sum, zip(*own, strict=True))) for name, own in results.items()}
        best = {name for name, total in totals.items() if total == max(totals.values())}
        assert {each["name"] for each in self.stored()["entrants"] if each["champion"]} == best
        (podium,) = self.podiums()
        crowning = next(line for line in podium.content.splitlines() if "👑" in line)
        assert set(re.findall(r"Entrant \d", crowning)) == best, podium.content


class OverdueLeague(League):
    """One game never ends, and its server is down when the last day was to come."""

    pace, rounds = 2 * MINUTE, 1

    def __init__(self, world, storm):
        super().__init__(world, world.guilds[0])
        self.storm, self.length = storm, round_length(self.pace, SEATS)

    def game_in(self, thread):
        return LeagueGame(self, thread) if self.games else EndlessGame(self, thread)

    async def play(self):
        async with asyncio.TaskGroup() as group:
            group.create_task(super().play())
            group.create_task(self.cover_the_last_day())
            group.create_task(self.check_the_last_day())

    def has(self, fact):
        return any(fact(game) for game in self.games.values())

    async def cover_the_last_day(self):
        while not self.has(_was_warned):  # noqa: ASYNC110
            await asyncio.sleep(_LOOK_EVERY)
        await self.storm.long_outage(warning_time(self.length) + MINUTE)

    async def check_the_last_day(self):
        """It comes outside every outage, after a whole round in which people could play."""
        world, not_yet = self.world, self.world.standin.now()
        while True:
            looked_at = world.standin.now()
            if self.has(_was_handed_over):
                break
            not_yet = looked_at
            await asyncio.sleep(_LOOK_EVERY)
        assert world.playable(self.guild, since=not_yet) > 1e-3, "a last day inside an outage"
        had = world.playable(self.guild, since=self.last_thread_after)
        assert had >= self.length - _ROUNDING, f"a round of {had:.0f} s, not {self.length}"
        assert self.has(_was_warned), "a last day without a warning"
        world.counts.update({"fair last days": 1, "last days in the storm": int(world.storming)})


def _was_warned(game):
    return any("This round of" in message.content for message in game.channel.messages)


def _was_handed_over(game):
    return (stored := game.stored()) and stored.table["handed_over_after"] is not None


def _result(stored, index):
    """Points, wins and amber. A seat that its person lost, or did not mostly play, has none."""
    if not _is_own(stored, index):
        return 0, 0, 0
    own, rival = (score(stored.position.seats[each]) for each in (index, 1 - index))
    against_rival = (own.standing > rival.standing) + (own.standing == rival.standing) / 2
    points = against_rival if _is_own(stored, 1 - index) else 1
    return points, own.standing >= rival.standing, own.amber


def _is_own(stored, index):
    seat, last = stored.table["seats"][index], stored.table["handed_over_after"]
    stints = [each for each in seat["stints"] if last is None or each["first_turn"] <= last]
    balance = sum(-each["turns"] if each["by_computer"] else each["turns"] for each in stints)
    return not seat["absence"] and balance > 0
