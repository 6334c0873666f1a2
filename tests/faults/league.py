"""A league in the storm, from its sign-up to its podium."""

import asyncio
import json
import re
from collections import Counter

from bot.leagues.limits import round_length
from bot.tables.model.limits import MINUTE
from engine.rules.scoring import score
from tests.faults.games import Game
from tests.standin.process import until

ENTRANTS, SEATS, ROUNDS = 3, 2, 2
_ROUNDING = 10
"""Seconds. The bot counts in whole ones."""


class LeagueGame(Game):
    """A table that the league has dealt. Its players may give up, and wait for the last day."""

    def __init__(self, league, thread, gives_up_after):
        super().__init__(league.world, thread, league.people)
        self.gives_up_after = gives_up_after

    async def open(self):
        await until(self.stored)

    async def go_on(self, stored):
        if stored.table["computers_finish"]:
            await asyncio.sleep(0.1)
        else:
            await super().go_on(stored)

    async def take_part(self, stored, position, person):
        """Those who have given up still move now and then, so that no seat is lost."""
        giving_up = len(stored.turns) >= self.gives_up_after
        waited = self.world.playable(self.channel.guild, since=self.channel.last.at)
        if giving_up and waited < self.pace * 0.6:
            await asyncio.sleep(0.2)
        elif giving_up:
            await self.ask(person, "end" if len(stored.table["turn"]["draft"]) == 2 else "tax")
        else:
            await super().take_part(stored, position, person)


class League:
    pace = 2 * MINUTE

    def __init__(self, world, guild):
        self.world, standin = world, world.standin
        self.channel = standin.add_channel("league", guild)
        self.organiser = standin.add_user("Organiser", manager=True)
        self.people = [standin.add_user(f"Entrant {n}") for n in range(ENTRANTS)]
        self.games = {}

    def stored(self):
        rows = self.world.sql("SELECT state FROM leagues WHERE channel_id = ?", self.channel.id)
        return json.loads(rows[0][0]) if rows else None

    async def play(self):
        await self.open()
        async with asyncio.TaskGroup() as group:
            while self.stored()["status"] == "playing":
                for thread in self.world.standin.threads_of(self.channel):
                    if thread.id not in self.games:
                        gives_up_after = 8 if len(self.games) == 0 else 1000
                        game = self.games[thread.id] = LeagueGame(self, thread, gives_up_after)
                        game.pace = self.pace
                        group.create_task(game.play())
                await asyncio.sleep(0.2)
        await until(lambda: any("Final standings" in m.content for m in self.channel.messages))
        self.check_tables()
        self.check_titles()
        self.world.counts["seasons"] += 1

    async def open(self):
        ask, terms = self.world.ask, {"table": SEATS, "rounds": ROUNDS, "pace": self.pace}
        for person in self.people:
            await self.world.insist(person, self.channel, "settings", auto_end=False)
        while not (stored := self.stored()) or stored["status"] == "sign_up":
            if not stored:
                await ask(self.organiser, self.channel, "league new", **terms)
            elif (entered := len(stored["entrants"])) < ENTRANTS:
                await ask(self.people[entered], self.channel, "league join")
            else:
                await ask(self.organiser, self.channel, "league start")

    def check_tables(self):
        """Each fixture has one thread and one game, and no last day came early."""
        fixtures, games = self.stored()["fixtures"], list(self.games.values())
        query = "SELECT count(*) FROM games WHERE id LIKE ? || 'r%'"
        assert self.world.sql(query, self.stored()["id"]) == [(len(fixtures),)]
        assert len({game.channel.name for game in games}) == len(games) == len(fixtures)
        for game in games:
            said = [m.at for m in game.channel.messages if "round is over" in m.content]
            if said:
                dealt_at = game.channel.messages[0].at
                had = self.world.playable(game.channel.guild, dealt_at, until=said[0])
                assert had >= round_length(self.pace, SEATS) - _ROUNDING, f"a round of {had:.0f} s"
                self.world.counts["fair last days"] += 1

    def check_titles(self):
        """Worked out afresh from the stored turns, with none of the league's own code."""
        earned = Counter()
        for game in self.games.values():
            stored = game.stored()
            merits = list(map(_merit, [stored] * SEATS, range(SEATS)))
            for seat, own, rival in zip(stored.table["seats"], merits, merits[::-1], strict=True):
                earned[seat["user_id"]] += (own > rival) + (own == rival) / 2 if own else 0
        champions = [each for each in self.stored()["entrants"] if each["champion"]]
        assert {earned[each["user_id"]] for each in champions} == {max(earned.values())}
        (podium,) = [m for m in self.channel.messages if "Final standings" in m.content]
        assert re.findall(r"\*\*(Entrant \d)\*\*", podium.content) == [e["name"] for e in champions]


def _merit(stored, index):
    """Empty for a seat that its person lost, or did not mostly play."""
    seat, last = stored.table["seats"][index], stored.table["handed_over_after"] or 10**6
    stints = [each for each in seat["stints"] if each["first_turn"] <= last]
    balance = sum(-each["turns"] if each["by_computer"] else each["turns"] for each in stints)
    return () if seat["absence"] or balance <= 0 else score(stored.position.seats[index]).standing
