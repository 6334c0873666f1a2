"""Filling a database with games in progress, through the bot's own code."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, field
from pathlib import Path

from bot.runtime import Config, Runtime
from bot.storage.models.lobbies import Options
from bot.tables.model.environment import HostFirst
from bot.tables.model.game import Actor
from bot.tables.operations import lobby, turns
from engine import choose_turn, parse_action, view_of
from tests.standin import StandIn, User
from tests.standin.places import Channel

CHANNELS_A_SERVER = 10
_IDLE = (parse_action("tax"), parse_action("tax"))


@dataclass
class Table:
    id: str
    channel: Channel
    people: list[User]
    turns: int
    busy: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def mover(self) -> User:
        return self.people[self.turns % len(self.people)]


async def _everyone_is_there(_guild: int, _user: int) -> bool:
    return True


@asynccontextmanager
async def opened(database: Path) -> AsyncIterator[Runtime]:
    """With no Discord. What it comes to owe is dropped."""
    runtime = await Runtime.open(Config(database, randomness=HostFirst()), _everyone_is_there)
    try:
        yield runtime
    finally:
        await runtime.close()
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("DELETE FROM outbox")


async def add_games(
    standin: StandIn,
    database: Path,
    count: int,
    *,
    people: int = 6,
    computers: tuple[str, ...] = (),
    played: int = 0,
    idled: int = 0,
) -> list[Table]:
    """Each has its own deal and players, `played` good turns, then `idled` turns of Tax."""
    tables = []
    async with opened(database) as runtime:
        for number in range(count):
            if number % CHANNELS_A_SERVER == 0:
                guild = standin.add_guild()
            channel = standin.add_channel(f"table-{number}", guild)
            seated = [standin.add_user(f"Player {number}.{n}", guild) for n in range(people)]
            game_id = await _deal(runtime, channel, seated, computers)
            for turn in range(idled + played):
                await _play(runtime, game_id, idle=turn >= played)
            tables.append(Table(game_id, channel, seated, idled + played))
    return tables


async def add_finished_game(standin: StandIn, database: Path, beside: Table) -> Table:
    """Played to its end by the same people, on the same server."""
    channel, played = standin.add_channel("finished", beside.channel.guild), 1
    async with opened(database) as runtime:
        game_id = await _deal(runtime, channel, beside.people, ())
        while await _play(runtime, game_id, idle=False):
            played += 1
    return Table(game_id, channel, beside.people, played)


async def _play(runtime: Runtime, game_id: str, idle: bool) -> bool:
    """Returns whether the game goes on."""
    async with runtime.tables.edit(game_id) as change:
        position = change.game.history.position
        view = view_of(position, position.to_move)
        turns.finish(change, _IDLE if idle else choose_turn(view, "normal", 0))
    return change.table.open


async def _deal(
    runtime: Runtime, channel: Channel, people: list[User], computers: tuple[str, ...]
) -> str:
    host, where = Actor(people[0].id, people[0].name), (channel.guild.id, channel.id, channel.name)
    async with runtime.tables.create(*where, host.id, Options()) as change:
        for person in people:
            lobby.join(change, Actor(person.id, person.name, person.locale))
            facts = {"dm_channel_id": person.dm.id, "offered_zone": True, "tips": False}
            change.note_person(person.id, **facts)
        for level in computers:
            lobby.add_computer(change, host, level)
        lobby.start(change, host, runtime.config.components, runtime.config.randomness)
    return change.table.id
