"""Everything that runs the tables, opened and closed as one."""

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Self

from bot.costly import CostlyWork
from bot.leagues import games
from bot.leagues.leagues import Leagues
from bot.leagues.privacy import LeagueData
from bot.leagues.season_runner import SeasonRunner
from bot.puzzles.streaks import PuzzleData
from bot.reviews.service import Reviews
from bot.storage.backups import keep_daily_backup, keep_second_copy
from bot.storage.database import Database
from bot.storage.errors import StorageUnavailable
from bot.storage.models.tables import NO_SERVER
from bot.storage.store import Store
from bot.storage.stores.games import GAME, GameSummary
from bot.storage.stores.leagues import LEAGUE
from bot.tables.model import limits
from bot.tables.model.environment import Clock, IsMember, Randomness
from bot.tables.model.refusals import Refusal
from bot.tables.operations import control, seats
from bot.tables.services.computers import Computers
from bot.tables.services.deadlines import GameDeadlines
from bot.tables.services.scheduler import Scheduler
from bot.tables.services.tables import Tables
from bot.visits import Visits
from bot.workers.capacity import capacity
from bot.workers.pool import Workers
from engine.formats.components import Components, default_components

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Config:
    database: Path
    components: Components = field(default_factory=default_components)
    backups_kept: int = 7
    second_backup_folder: Path | None = None
    takes_new_games: bool = True
    """False on a disk that will be wiped, where only the running games go on."""
    move_to_application: int | None = None
    """The Discord application to which the host means to hand the database."""
    clock: Clock = field(default_factory=Clock)
    randomness: Randomness = field(default_factory=Randomness)
    requests_per_second: int = 48
    """For messages. Discord allows a bot 50 in all, interaction replies apart."""


class Runtime:
    def __init__(self, config: Config, database: Database, is_member: IsMember) -> None:
        self.config = config
        self.store = Store(database)
        self.tables = Tables(self.store, config.clock, config.randomness)
        room, workers = capacity(), partial(Workers, call_later=config.clock.call_later)
        self.search_workers = workers(room.search_workers, niceness=10)
        self.drawing_workers = workers(room.drawing_workers, niceness=2, silence=3)
        # Apart, since a replay takes seconds and a job is never interrupted.
        self.replay_workers = workers(1, niceness=15)
        self.costly = CostlyWork()
        self.visits = Visits(self.tables.now)
        self.computers = Computers(self.tables, self.search_workers)
        self.reviews = Reviews(self.tables, self.search_workers, self.costly)
        self.scheduler = Scheduler(
            self.store, config.clock, self.tables.uptime, self._hourly_maintenance
        )
        self.scheduler.handlers[GAME] = GameDeadlines(self.tables, self.check_member).handle_due
        self.leagues = Leagues(self.tables, config.components)
        self.season_runner = SeasonRunner(self.leagues, is_member)
        self.scheduler.handlers[LEAGUE] = self.season_runner.handle_due
        self.store.people.other_data["leagues"] = LeagueData(self.leagues)
        self.store.people.other_data["puzzles"] = PuzzleData(self.store.puzzles, self.tables.now)
        self.is_member = is_member
        self._servers_matched = False

    @classmethod
    async def open(cls, config: Config, is_member: IsMember) -> Self:
        runtime = cls(config, await Database.open(config.database), is_member)
        try:
            await runtime.store.results.catch_up()
            await runtime.tables.open()
        except BaseException:
            await runtime.store.database.close()
            raise
        return runtime

    async def close(self) -> None:
        await self.season_runner.close()
        await self.computers.close()
        await self.costly.close()
        await self.scheduler.close()
        self.search_workers.close()
        self.drawing_workers.close()
        self.replay_workers.close()
        await self.store.database.close()

    async def check_member(self, guild_id: int, user_id: int | None) -> bool:
        """Whether someone is still on a server. If not, all their seats and leagues there learn."""
        if user_id is None or guild_id == NO_SERVER or await self.is_member(guild_id, user_id):
            return True
        for game in await self.store.games.open_of_person(user_id):
            if game.guild_id == guild_id:
                with suppress(Refusal):
                    async with self.tables.edit(game.id) as change:
                        seats.left_server(change, user_id)
        for league in await self.store.leagues.of_person(user_id):
            if league.guild_id == guild_id and league.open:
                with suppress(Refusal):
                    await games.drop(self.leagues, league.id, user_id)
        await self.store.watchers.remove(guild_id, user_id)
        await self.store.results.mark_left(user_id, guild_id, self.tables.now())
        return False

    async def probe(self, summary: GameSummary | None) -> None:
        if summary is not None:
            with suppress(Refusal):
                async with self.tables.edit(summary.id) as change:
                    control.probe(change)

    async def server_left(self, guild_id: int) -> None:
        log.info("Server %s removed the bot. Its data will be deleted in time.", guild_id)
        await self.store.housekeeping.mark_departed(guild_id, self.tables.now())
        for summary in await self.store.games.open_in_guild(guild_id):
            await self.probe(summary)

    async def match_servers(self, present: Collection[int]) -> None:
        """Catch up with the servers that removed the bot, or took it back, while it was down."""
        departed = await self.store.housekeeping.departed()
        for guild_id in departed:
            if guild_id in present:
                await self.store.housekeeping.mark_returned(guild_id)
        for guild_id in await self.store.housekeeping.guilds():
            if guild_id not in present and guild_id not in departed:
                await self.server_left(guild_id)
        self._servers_matched = True
        await self._delete_departed()

    async def _delete_departed(self) -> None:
        """Delete departed servers' data, once Discord confirms that the bot is still gone."""
        housekeeping = self.store.housekeeping
        for guild_id in await housekeeping.departed(self.tables.now() - limits.SERVER_GRACE):
            if self._servers_matched and self.tables.uptime.hears_from(guild_id):
                await housekeeping.delete_departed(guild_id)
                log.info("Deleted the data of server %s.", guild_id)

    async def _hourly_maintenance(self) -> None:
        self.season_runner.check_all()
        now, config = self.tables.now(), self.config
        try:
            await self._delete_departed()
            await asyncio.to_thread(keep_daily_backup, config.database, now, config.backups_kept)
        except StorageUnavailable as error:
            log.error("The daily backup and clean-up wait for the next hour: %s", error)
        if second := config.second_backup_folder:
            try:
                await asyncio.to_thread(
                    keep_second_copy, config.database, second, now, config.backups_kept
                )
            except StorageUnavailable as error:
                log.error("The second copy of the backup waits for the next hour: %s", error)
