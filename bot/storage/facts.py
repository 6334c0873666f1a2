"""The facts in a database file that the bot has not opened, such as a backup. These calls block."""

import sqlite3
from collections.abc import Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import Final

from bot.storage.schema import DURABLY, connect_read_only

LIVED: Final = "lived"
"""The seconds for which the bot had really run."""
BACKUP_NUMBER: Final = "backup_number"
"""In a backup, its number. In a restored database, the highest that was known at the restore."""
FRESH_START: Final = "fresh_start"
"""The number of the last backup whose games the host chose to leave behind."""


def stored_number(path: Path, name: str, *, at_rest: bool = False) -> int | None:
    """Return a fact that is a whole number, or ``None`` if it is missing, garbled or unreadable."""
    with suppress(sqlite3.Error), closing(connect_read_only(path, at_rest=at_rest)) as connection:
        sql = "SELECT CAST(value AS TEXT) FROM facts WHERE name = ?"
        for (value,) in connection.execute(sql, (name,)):
            if value and value.isascii() and value.isdigit() and len(value) <= 20:
                return int(value)
    return None


def lived_since(backup: Path, database: Path) -> int:
    """Return the seconds for which the bot has run since it made a backup."""
    return (stored_number(database, LIVED) or 0) - (stored_number(backup, LIVED) or 0)


def store_numbers(path: Path, facts: Mapping[str, int]) -> None:
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executescript(DURABLY)
        rows = [(name, str(number)) for name, number in facts.items()]
        connection.executemany("INSERT OR REPLACE INTO facts VALUES (?, ?)", rows)
