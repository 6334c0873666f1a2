"""All the stores over one database."""

from bot.storage.database import Database
from bot.storage.games import GameStore
from bot.storage.outbox import OutboxStore
from bot.storage.people import PeopleStore
from bot.storage.results import ResultStore
from bot.storage.upkeep import UpkeepStore


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.games = GameStore(database)
        self.people = PeopleStore(database)
        self.outbox = OutboxStore(database)
        self.results = ResultStore(database)
        self.upkeep = UpkeepStore(database)
