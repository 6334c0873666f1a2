"""Looking for people and games in a backup of any release, and blanking a damaged one.

These calls block.
"""

import re
import sqlite3
from collections.abc import Collection
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, Final

from bot.storage.models.erased import Withdrawal, fingerprint
from bot.storage.schema import connect_read_only
from bot.storage.stores.withdrawals import APPLIED, PEOPLE

_ID: Final = re.compile(rb"(?<![0-9])[0-9]{15,20}(?![0-9])")
_NAMES: Final = rb'"user_id":%d(?:,"(?:user)?name":"(?:[^"\\]|\\.){0,200}")*'


def withdrawals_in(file: Path) -> set[Withdrawal]:
    return {Withdrawal(*row) for row in _rows(file, APPLIED)}


def people_in(file: Path) -> set[int]:
    return {user_id for query in PEOPLE for (user_id,) in _rows(file, query)}


def games_in(file: Path) -> set[str]:
    return {game_id for (game_id,) in _rows(file, "SELECT id FROM games")}


def _rows(file: Path, query: str) -> list[tuple[Any, ...]]:
    """A file that lacks the table, or cannot be read, has no rows."""
    with suppress(sqlite3.Error), closing(connect_read_only(file)) as connection:
        return connection.execute(query).fetchall()
    return []


def blank_out(file: Path, fingerprints: Collection[str]) -> None:
    """Overwrite those people's ids and names in a file that SQLite cannot read, and nothing else.

    What is left may still be of use to someone who salvages its games.
    """
    before = data = file.read_bytes()
    for user_id in {int(digits) for digits in _ID.findall(data)}:
        if user_id < 2**63 and fingerprint(user_id) in fingerprints:
            for pattern in (_NAMES % user_id, b"%d" % user_id, re.escape(user_id.to_bytes(8))):
                data = re.sub(pattern, lambda found: b" " * len(found[0]), data)
    if data != before:
        with file.open("r+b") as overwritten:
            overwritten.write(data)
