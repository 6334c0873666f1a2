"""The one path of every change: lock, load, change, settle, commit, and only then tell anyone."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Final

from bot.storage.database import LOCK_TIMEOUT
from bot.storage.errors import ChannelTaken
from bot.storage.models.lobbies import Options
from bot.storage.models.tables import Table
from bot.storage.store import Store
from bot.storage.stores.games import GAME, GameSummary
from bot.storage.stores.leagues import LEAGUE
from bot.tables.model.change import Change
from bot.tables.model.environment import Clock, Randomness
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal, Unloadable
from bot.tables.operations import control
from bot.tables.operations.settle import settle
from bot.tables.services.loading import load_game
from bot.tables.services.uptime import Uptime
from bot.tasks.locks import Locks

log = logging.getLogger(__name__)

_LOADED_AT_ONCE: Final = 25
"""Other tasks get their turn between such batches."""


class Tables:
    def __init__(
        self, store: Store, clock: Clock, randomness: Randomness, *, takes_new_games: bool = True
    ) -> None:
        self.store = store
        self.clock = clock
        self.randomness = randomness
        self.uptime = Uptime(store.housekeeping, clock)
        store.database.watchers.append(self.uptime.note_write)
        self._takes_new_games = takes_new_games
        self.restored_at = 0
        self.game_locks = Locks[str]()

    async def open(self) -> None:
        await self.uptime.load()
        facts = self.store.housekeeping
        self.restored_at = await facts.number("restored") or 0
        if self.restored_at != (await facts.number("restore_seen") or 0):
            for kind in (GAME, LEAGUE):
                await self.store.deadlines.make_open_ones_due(kind, self.now())
            await facts.set_fact("restore_seen", str(self.restored_at))

    def now(self) -> int:
        """Return the time, rounded up so that nothing counted from it comes early."""
        return math.ceil(self.clock.now())

    def require_new_games(self) -> None:
        if not self._takes_new_games:
            raise Refusal("no-new-games")

    async def load(self, game_id: str, *, full_history: bool = False) -> Game:
        """Load a game. `full_history` replays every turn, and not just the latest."""
        if (stored := await self.store.games.load(game_id)) is None:
            raise Refusal("unknown-game")
        return await load_game(
            self.store.games, game_id, stored, self.uptime, self.randomness, full_history
        )

    async def load_many(self, game_ids: list[str]) -> dict[str, Game]:
        """Load, in this order, those games that exist and are not damaged."""
        games, store = {}, self.store.games
        for start in range(0, len(game_ids), _LOADED_AT_ONCE):
            batch = await store.load_many(game_ids[start : start + _LOADED_AT_ONCE])
            for game_id, stored in batch.items():
                with suppress(Unloadable):
                    games[game_id] = await load_game(
                        store, game_id, stored, self.uptime, self.randomness
                    )
        return games

    async def load_each(self, summaries: list[GameSummary]) -> list[Game]:
        return list((await self.load_many([summary.id for summary in summaries])).values())

    async def peek(self, game_ids: list[str]) -> dict[str, Table | None]:
        """Read the tables that exist, without replaying their turns. A damaged one is ``None``."""
        found: dict[str, Table | None] = {}
        for game_id, (status, state) in (await self.store.games.states(game_ids)).items():
            try:
                found[game_id] = Table.model_validate_json(state).model_copy(
                    update={"status": status}
                )
            except ValueError:
                found[game_id] = None
        return found

    async def of_person(self, user_id: int, *, solo: bool | None = None) -> list[Game]:
        """The open games where this person has a seat, those that wait for them first.

        Given `solo`, only their solo games, or only the others.
        """
        games = await self.load_each(await self.store.games.open_of_person(user_id, solo=solo))
        seated = [
            game
            for game in games
            if any(s.user_id == user_id and not s.barred for s in game.table.seats)
        ]
        return sorted(
            seated, key=lambda g: (g.waits_for != user_id, g.table.solo, g.deadline or math.inf)
        )

    @asynccontextmanager
    async def edit(self, game_id: str, *, full_history: bool = False) -> AsyncIterator[Change]:
        """Lock, load, settle and commit a game. Nothing is stored if the block raises."""
        deadline = asyncio.get_running_loop().time() + LOCK_TIMEOUT
        async with self.game_locks[game_id]:
            change = Change(await self.load(game_id, full_history=full_history))
            if change.table.restored_at != self.restored_at:
                control.catch_up_with_restore(change, self.restored_at)
            yield change
            await self._commit(change, deadline)

    @asynccontextmanager
    async def create(
        self,
        guild_id: int,
        channel_id: int,
        title: str,
        host_id: int | None,
        options: Options,
        game_id: str | None = None,
    ) -> AsyncIterator[Change]:
        """Open a table.

        A given `game_id` is refused if it exists, so that a table opens only once.
        """
        now = self.now()
        table = Table(
            id=game_id or self.randomness.game_id(),
            guild_id=guild_id,
            channel_id=channel_id,
            title=title,
            host_id=host_id,
            options=options,
            active_at=now,
            restored_at=self.restored_at,
        )
        change = Change(Game(table, None, {}, now, self.uptime.outages(guild_id)), new=True)
        yield change
        await self._commit(change, None)

    async def _commit(self, change: Change, deadline: float | None) -> None:
        if change.commit.before is None or change.commit.record:
            self.require_new_games()
        settle(change)
        try:
            await self.store.games.commit(change.commit, deadline)
        except ChannelTaken:
            raise Refusal("channel-busy") from None
        table = change.table
        if change.commit.before is None or table.status != change.before.status:
            log.info("game %s: %s, in channel %s", table.id, table.status, table.channel_id)
        elif change.commit.turns:
            log.debug("game %s: turn %s stored", table.id, table.turns)
        self.store.committed(change.commit)
