"""Which old daily backups may go. These calls block."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final

from bot.storage.backup_names import DAILY, LAST_GOOD, made_at
from bot.storage.errors import StorageUnavailable
from bot.storage.facts import lived_since
from bot.storage.integrity import damage_in, games_only_in

DAY: Final = 86_400
_SLACK: Final = 3600
"""Backups are tried hourly, so two may be a little under a day apart."""
_MOST_PER_KEPT: Final = 3
"""A part-time host takes long to live through `kept` days. This bounds its disk."""
_DATE_JUMP: Final = 180 * DAY


def rotate(daily: Sequence[Path], database: Path, kept: int, set_aside: Sequence[Path]) -> None:
    """Remove the old ones of a folder's `daily` backups, which are given newest first.

    One with games that neither the later ones nor those `set_aside` hold is renamed instead.
    """
    if len(daily) <= kept or _date_jumped(daily):
        return
    sound: list[Path] = []
    expired: list[tuple[Path, Path]] = []
    for file in daily:
        try:
            damage = damage_in(file)
        except StorageUnavailable:
            continue  # Nothing is known of it, so it neither goes nor stands in for another.
        outlived = len(sound) >= kept and lived_since(file, database) >= kept * DAY - _SLACK
        if outlived or len(sound) >= _MOST_PER_KEPT * kept:
            expired.append((file, sound[-1]))
        if not damage:
            sound.append(file)
    for old, following in reversed(expired):
        if games_only_in([old], but_not_in={following, sound[0], *set_aside}):
            old.rename(old.with_name(old.name.replace(DAILY, LAST_GOOD, 1)))
        else:
            old.unlink()


def _date_jumped(daily: Sequence[Path]) -> bool:
    """Whether the newest may exist only because the date is wrong, and so should displace none."""
    return all(abs(made_at(daily[0]) - made_at(file)) > _DATE_JUMP for file in daily[1:])
