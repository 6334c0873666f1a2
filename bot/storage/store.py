"""All the stores over one database."""

from bot.storage.database import Database
from bot.storage.stores.games import GameStore
from bot.storage.stores.housekeeping import HousekeepingStore
from bot.storage.stores.outbox import OutboxStore
from bot.storage.stores.people import PeopleStore
from bot.storage.stores.results import ResultStore


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.games = GameStore(database)
        self.people = PeopleStore(database)
        self.outbox = OutboxStore(database)
        self.results = ResultStore(database)
        self.housekeeping = HousekeepingStore(database)
