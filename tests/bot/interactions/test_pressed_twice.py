"""Every button, pressed twice at once, leaves the world as one press does."""

import sqlite3
from contextlib import closing
from copy import copy
from itertools import product

import pytest

from bot.people.fronts import Fronts
from bot.tables.operations import control
from bot.ui.interactions.buttons import ANSWERED

VALUES = ["1.0", "1.1", "1", "turn", "board", "sure", "finish", "yes", "wait"]
KEYS = {"do": "tax", "computer": "add-easy", "option": "hints-1"}
WHOLE_IDS = {
    "thread": "thread:x.0.x.x.x.x.x.x::0:",
    "lesson": "lesson:travel:",
    "lesson-do": "lesson-do:gems:tax,buy-3:end",
    "solo-option": "solo-option:0.0.0.0.0.0:decrees-1",
    "solo-start": "solo-start:0.0.0.0.0.0",
    "retry": "retry:game1-1:",
    "retry-do": "retry-do:game1-1:tax,tax:end",
    "retry-board": "retry-board:game1-1:",
    "box-page": "box-page:0:1:w",
    "unseen": "unseen:game1:board:0:w",
    "watch": "watch:on",
    "any-table": "any-table:days",
}
CHOICES = {"merchant": ["mule"], "zone": ["Europe/Warsaw"]}
MUST_HAVE_AN_EFFECT = {
    "lobby": {"join", "leave", "start", "computer", "option", "thread", "any-table", "erase-yes"},
    "playing": {"do", "resign", "cancel-yes"},
    "paused": {"resume", "solo-start", "watch"},
    "finished": {"rematch"},
    "league": {"league-join", "league-leave"},
}


def ids_of(route, subject_id):
    if route.name in WHOLE_IDS:
        return [WHOLE_IDS[route.name]]
    later = [*VALUES, KEYS.get(route.name, "0")]
    parts = [[subject_id, "0"], *[later] * (route.pattern.groups - 1)]
    tried = (
        ":".join([route.name, *values])
        for count in range(route.pattern.groups + 1)
        for values in product(*parts[:count])
    )
    fitting = [each for each in dict.fromkeys(tried) if route.match(each) is not None]
    meant = [each for each in fitting if subject_id in each] or fitting
    assert meant, f"add a value that fits the button {route.name}"
    keyed = [each for each in meant if each.endswith(f":{KEYS.get(route.name)}")]
    return keyed or meant[:2]


class Trial:
    """Presses a button, measures what it did, and puts things back."""

    def __init__(self, club, live, kept):
        self.club, self.live, self.kept, self.commits = club, live, kept, []
        club.bot.runtime.store.listeners.append(self.commits.append)
        live.backup(kept)
        self.rows, self.messages = set(kept.iterdump()), len(club.channel.messages)

    def counts(self):
        channels = self.club.discord.channels.values()
        return len(self.commits), len(channels), sum(len(each.messages) for each in channels)

    def version(self):
        return self.live.execute("PRAGMA data_version").fetchone()

    async def effect(self, person, custom_id, presses):
        club, values = self.club, CHOICES.get(custom_id.partition(":")[0], ())
        before, version, games = self.counts(), self.version(), copy(club.chance.games)
        replies = [person.forge(club.channel.last, custom_id, *values) for _ in range(presses)]
        for reply in replies:
            await reply
        changed_rows = 0
        if self.version() != version:
            changed_rows = len(set(self.live.iterdump()) ^ self.rows)
            self.kept.backup(self.live)
        added = [now - then for now, then in zip(self.counts(), before, strict=True)]
        club.chance.games, club.bot.runtime.fronts = games, Fronts()
        club.discord.rest.nonces.clear()
        del club.channel.messages[self.messages :]
        return changed_rows, *added


async def set_up(club, stage):
    """Returns the id of the game or league."""
    club.without_pictures()
    for person in (club.ola, club.jan):
        person.manager = True
        await person.slash(club.channel, "settings", hand_dm=False)
    if stage == "league":
        await club.ola.slash(club.channel, "league new")
        await club.ola.slash(club.channel, "league join")
        return club.sql("SELECT id FROM leagues")[0][0]
    await club.ola.slash(club.channel, "game new")
    await club.ola.slash(club.channel, "game add-computer", level="easy")
    if stage != "lobby":
        await club.ola.slash(club.channel, "game start")
    if stage == "paused":
        await club.ola.slash(club.channel, "game pause")
    if stage == "finished":
        async with club.bot.runtime.tables.edit("game1") as change:
            control.finish_by_computers(change)
        await club.settle()
        await club.ola.forge(club.channel.last, "review:game1")  # Once, and not in every trial.
    return "game1"


@pytest.mark.parametrize("stage", MUST_HAVE_AN_EFFECT)
async def test_a_doubled_press_has_one_effect(club, stage):
    subject_id, effective = await set_up(club, stage), set()
    with (
        closing(sqlite3.connect(club.database)) as live,
        closing(sqlite3.connect(":memory:")) as kept,
    ):
        trial = Trial(club, live, kept)
        for route, _ in ANSWERED.values():
            people = [club.ola, *[club.jan] * ("join" in route.name)]
            for custom_id, person in product(ids_of(route, subject_id), people):
                if any(once := await trial.effect(person, custom_id, 1)):
                    assert await trial.effect(person, custom_id, 2) == once, custom_id
                    effective.add(route.name)
    assert effective >= MUST_HAVE_AN_EFFECT[stage]
