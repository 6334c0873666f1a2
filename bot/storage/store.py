"""All the stores over one database."""

from collections.abc import Callable

from bot.storage.database import Database
from bot.storage.models.subjects import SubjectCommit
from bot.storage.stores.boxes import BoxStore
from bot.storage.stores.deadlines import DeadlineStore
from bot.storage.stores.games import GameStore
from bot.storage.stores.housekeeping import HousekeepingStore
from bot.storage.stores.leagues import LeagueStore
from bot.storage.stores.outbox import OutboxStore
from bot.storage.stores.people import PeopleStore
from bot.storage.stores.puzzles import PuzzleStore
from bot.storage.stores.results import ResultStore
from bot.storage.stores.servers import ServerStore
from bot.storage.stores.watchers import WatcherStore
from bot.storage.stores.withdrawals import WithdrawalStore


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.games = GameStore(database)
        self.people = PeopleStore(database)
        self.outbox = OutboxStore(database)
        self.results = ResultStore(database)
        self.housekeeping = HousekeepingStore(database)
        self.servers = ServerStore(database)
        self.boxes = BoxStore(database)
        self.leagues = LeagueStore(database)
        self.watchers = WatcherStore(database)
        self.puzzles = PuzzleStore(database)
        self.withdrawals = WithdrawalStore(database)
        self.deadlines = DeadlineStore(database)
        self.listeners: list[Callable[[SubjectCommit], None]] = []

    def committed(self, commit: SubjectCommit) -> None:
        """Wakes whatever the commit gave work to: the outbox, the scheduler or a computer."""
        for listener in self.listeners:
            listener(commit)
