"""Hypothesis runs a club: leagues, invitations, holidays, erasure and restores, in any order."""

import asyncio
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, example, given, settings
from hypothesis import strategies as st

from bot.tables.model.limits import DAY, HOUR
from bot.tables.operations import control
from tests.bot.agreement import check_figures_agree
from tests.bot.leagues.season import Season
from tests.club import Club, ManualClock
from tests.standin import StandIn, point_discord_py_at
from tests.standin.places import Message


class Members:
    """Each step is a method, given a person and a number with which to choose."""

    def __init__(self, club, season):
        self.club, self.season, self.backup = club, season, club.back_up()
        self.people = [*season.people, season.organiser]
        self.lounge = club.discord.add_channel("lounge")
        club.without_pictures(self.lounge)

    def table(self, number):
        tables = [self.lounge, *self.season.threads]
        return tables[number % len(tables)]

    async def confirm(self, person, channel, command, choice=0, **options):
        """Use a command, and answer whatever it asks."""
        answer = await person.slash(channel, command, **options)
        if answer and answer.labels:
            await person.press(answer, answer.labels[choice % len(answer.labels)])

    async def play(self, _person, number):
        for _ in range(1 + number % 6):
            for game in await self.season.games():
                if game.waits_for:
                    await self.season.take_turn(game.table.id)
            await self.club.settle()

    async def run_out(self, _person, number):
        if games := await self.season.games():
            async with self.club.bot.runtime.tables.edit(
                games[number % len(games)].table.id
            ) as change:
                control.finish_by_computers(change)

    async def wait(self, _person, number):
        await self.club.wait((HOUR, 13 * HOUR, DAY)[number % 3])

    async def leave_game(self, person, number):
        await self.confirm(person, self.table(number), "game leave")

    async def join(self, person, number):
        await person.slash(self.table(number), "game join")

    async def cancel(self, person, number):
        await self.confirm(person, self.table(number), "game cancel")

    async def invite(self, person, number):
        await person.slash(self.lounge, "game new", players=2)
        await person.slash(self.lounge, "game invite", person=self.people[number % 4])

    async def press_in_public(self, person, number):
        channels = self.club.channel, self.lounge, *self.season.threads
        offered = [(m, label) for c in channels for m in c.messages[-2:] for label in m.labels]
        cheap = [each for each in offered if each[1] not in ("Review", "Replay")]
        await person.press(*cheap[number % len(cheap)])

    async def go_away(self, person, number):
        meanwhile = ("wait", "computer")[number % 2]
        await self.confirm(person, self.lounge, "away", until="in 3 days", meanwhile=meanwhile)

    async def leave_league(self, person, _number):
        await self.confirm(person, self.club.channel, "league leave")

    async def end_league(self, _person, number):
        await self.confirm(self.season.organiser, self.club.channel, "league end", number)

    async def leave_server(self, person, _number):
        self.club.channel.guild.members.discard(person.id)

    async def erase(self, person, _number):
        await person.forge(Message(person.dm), "erase-yes")

    async def back_up(self, _person, _number):
        self.backup = self.club.back_up()

    async def restore(self, _person, _number):
        await self.club.restore(self.backup, after=HOUR)


STEPS = [
    *["play", "press_in_public"] * 4,
    *["run_out", "wait", "leave_game", "join", "invite", "go_away"] * 2,
    *["cancel", "leave_league", "end_league", "leave_server", "erase", "back_up", "restore"],
]
A_BIT_OF_EVERYTHING = [
    (name, number % 4, number)
    for number, name in enumerate(
        [
            "invite",
            "press_in_public",
            "play",
            "play",
            "back_up",
            "leave_game",
            "go_away",
            "run_out",
            "erase",
            "restore",
            "play",
            "leave_league",
            "run_out",
            "wait",
            "leave_server",
            "run_out",
            "end_league",
        ],
        start=3,
    )
]


async def run_club(database, assign, steps):
    clock = ManualClock()
    async with StandIn(clock.now) as standin:
        point_discord_py_at(standin.port, assign)
        club = Club(standin, clock, database)
        await club.start()
        try:
            season = Season(club)
            await season.start(3, table=2, rounds=2)
            members = Members(club, season)
            for name, person, number in steps:
                await getattr(members, name)(members.people[person], number)
                await club.settle()
                await check_figures_agree(club.bot.runtime, club.sql)
        finally:
            await club.stop()
        assert standin.violations == []


@pytest.mark.parametrize("clubs", [2, pytest.param(60, marks=pytest.mark.slow)])
def test_the_standings_statistics_and_results_agree_at_each_step(errors, monkeypatch, clubs):
    step = st.tuples(st.sampled_from(STEPS), st.integers(0, 3), st.integers(0, 60))

    @settings(
        max_examples=clubs,
        deadline=None,
        derandomize=True,
        database=None,
        phases=[Phase.generate],  # Shrinking a whole season would take many minutes.
        suppress_health_check=list(HealthCheck),
    )
    @given(st.lists(step, min_size=20, max_size=35))
    @example(A_BIT_OF_EVERYTHING)
    def hold(steps):
        errors.clear()
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(run_club(Path(folder) / "trakty.db", monkeypatch.setattr, steps))
        assert errors == []

    hold()
