"""Everything that runs the tables, opened and closed as one."""

from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Self

from bot.boxes.previews import Previews
from bot.leagues.leagues import Leagues
from bot.leagues.season_runner import SeasonRunner
from bot.people.allowances import Allowances
from bot.people.fronts import Fronts
from bot.people.visits import Visits
from bot.people.withdrawals import Withdrawals
from bot.reviews.service import Reviews
from bot.storage.database import Database
from bot.storage.errors import CannotOpen, StorageUnavailable
from bot.storage.store import Store
from bot.storage.stores.games import GAME
from bot.storage.stores.leagues import LEAGUE
from bot.tables.model.environment import Clock, IsMember, Randomness
from bot.tables.services.boxes import Boxes
from bot.tables.services.computers import Computers
from bot.tables.services.deadlines import GameDeadlines
from bot.tables.services.scheduler import Scheduler
from bot.tables.services.tables import Tables
from bot.tasks.costly import CostlyWork
from bot.upkeep.application import Application
from bot.upkeep.backups import Backups
from bot.upkeep.membership import Membership
from bot.upkeep.servers import Servers
from bot.workers.capacity import capacity
from bot.workers.drawing import DrawingWorkers
from bot.workers.pool import Workers
from engine.formats.components import Components, default_components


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
        self.tables = Tables(
            self.store, config.clock, config.randomness, takes_new_games=config.takes_new_games
        )
        room, workers = capacity(), partial(Workers, call_later=config.clock.call_later)
        self.search_workers = workers(room.search_workers, niceness=10)
        self.drawing_workers = DrawingWorkers(room.drawing_workers, config.clock.call_later)
        # Apart, since a replay or a workbook takes seconds and a job is never interrupted.
        self.replay_workers = workers(1, niceness=15)
        self.costly = CostlyWork()
        self.visits = Visits(self.tables.now)
        self.fronts = Fronts()
        self.computers = Computers(self.tables, self.search_workers)
        self.reviews = Reviews(self.tables, self.search_workers, self.costly)
        self.scheduler = Scheduler(self.store, config.clock, self.tables.uptime)
        self.boxes = Boxes(self.store.boxes, config.components)
        self.previews = Previews()
        self.leagues = Leagues(self.tables, self.boxes)
        self.season_runner = SeasonRunner(self.leagues, is_member)
        self.membership = Membership(self.leagues, is_member)
        self.scheduler.handlers[GAME] = GameDeadlines(self.tables, self.membership.check).handle_due
        self.scheduler.handlers[LEAGUE] = self.season_runner.handle_due
        self.allowances = Allowances(self.tables.uptime)
        self.withdrawals = Withdrawals(self.leagues, config.second_backup_folder)
        self.backups = Backups(
            self.tables, self.withdrawals, config.backups_kept, config.second_backup_folder
        )
        self.servers = Servers(self.tables)
        self.application = Application(
            self.store.housekeeping, self.servers, config.move_to_application
        )
        self.scheduler.hourly += [
            self.season_runner.check_all,
            self.servers.delete_departed,
            self.withdrawals.forget_closed_puzzles,
            self.backups.keep_up,
        ]

    @classmethod
    async def open(cls, config: Config, is_member: IsMember) -> Self:
        runtime = cls(config, await Database.open(config.database), is_member)
        try:
            await runtime.tables.open()
            await runtime.withdrawals.catch_up()
        except BaseException as error:
            await runtime.close()
            if isinstance(error, StorageUnavailable):
                raise CannotOpen(f"The bot cannot start: {error}") from error
            raise
        return runtime

    async def close(self) -> None:
        await self.backups.close()
        await self.season_runner.close()
        await self.computers.close()
        await self.costly.close()
        await self.scheduler.close()
        self.search_workers.close()
        self.drawing_workers.close()
        self.replay_workers.close()
        await self.store.database.close()
