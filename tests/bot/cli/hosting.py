"""A host's folder with a database in it, and days that pass over it."""

import re
import sqlite3
from contextlib import closing, suppress

from typer.testing import CliRunner

from bot.cli import build_app
from bot.storage.backups import backups_in, keep_daily_backup, keep_second_copy
from bot.storage.errors import StorageUnavailable
from bot.storage.facts import LIVED, store_numbers
from bot.storage.schema import migrate
from bot.tables.model.limits import DAY

NOON = 1_772_366_400  # 1 March 2026


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def contents(path):
    return [sql(path, f"SELECT * FROM {table}") for table in ("games", "deals", "turns")]


def back_up(database, day, lived, kept=3, second=None):
    """The bot's hourly work, on that day by the calendar and after so many days of running."""
    with suppress(sqlite3.DatabaseError):  # A test may have ruined it.
        store_numbers(database, {LIVED: int(lived * DAY)})
    keep_daily_backup(database, NOON + day * DAY, kept, second)
    if second:
        keep_second_copy(database, second, kept)


def days_pass(database, days, kept=3, second=None):
    """Run all day on each of those days. Returns how many days' backups were refused."""
    refused = 0
    for day in days:
        try:
            back_up(database, day, day, kept, second)
        except StorageUnavailable:
            refused += 1
    return refused


def start_empty(database, games=0):
    """Put a new database in its place, with so many lobbies."""
    database.write_bytes(b"")
    migrate(database, 0)
    open_lobbies(database, games)


def open_lobbies(database, games):
    for number in range(games):
        sql(
            database,
            "INSERT INTO games (id, guild_id, channel_id, status, computer_to_move, state)"
            f" VALUES ('new{number}', 1, {number}, 'lobby', 0, '{{}}')",
        )


def names(place):
    """The backups beside a database, or in a second folder: newest first, by label and day."""
    folder = (place if place.is_dir() else place.parent) / "trakty.db.backups"
    return [re.sub(r"-\d{6}(-n\d+)?\.db", "", file.name) for file in backups_in(folder)]


def trakty(*arguments):
    result = CliRunner().invoke(build_app(arguments[:1]), arguments)
    return result.exit_code, result.output
