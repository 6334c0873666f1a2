"""What backups are called, and their order. It goes by their numbers, since a date can be wrong."""

import re
import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Final

from bot.storage.facts import BACKUP_NUMBER, stored_number

DAILY: Final = "daily"
LAST_GOOD: Final = "last-good"
BEFORE_RESTORE: Final = "before-restore"

_STAMP: Final = "%Y-%m-%d-%H%M%S"
_DATE_AND_NUMBER: Final = re.compile(r"(\d{4}-\d\d-\d\d-\d{6})(?:-n(\d+))?")


def backup_name(label: str, now: float, number: int) -> str:
    return f"{label}-{datetime.fromtimestamp(now, UTC):{_STAMP}}-n{number}.db"


def made_at(backup: Path) -> float:
    """Return the date of a backup, by its name if possible: copying resets a file's times."""
    if found := _DATE_AND_NUMBER.search(backup.name):
        with suppress(ValueError):
            return datetime.strptime(found[1], _STAMP).replace(tzinfo=UTC).timestamp()
    with suppress(OSError):
        return backup.stat().st_mtime
    return 0


def number_of(backup: Path) -> int:
    """Return a backup's number, or 0. One that the host has named has it only inside."""
    if (found := _DATE_AND_NUMBER.search(backup.name)) and found[2]:
        return int(found[2])
    return stored_number(backup, BACKUP_NUMBER, at_rest=True) or 0


def position(backup: Path) -> tuple[int, bool, float]:
    """Return a key that is greater for a newer backup. Of equals, one from the future is oldest."""
    date = made_at(backup)
    return number_of(backup), date <= time.time() + 1, date


def newest_first(backups: Iterable[Path]) -> list[Path]:
    return sorted(backups, key=position, reverse=True)


def is_trusted(backup: Path) -> bool:
    """Whether a backup may stand for the database. What a restore set aside was not wanted."""
    return not backup.name.startswith(BEFORE_RESTORE)
