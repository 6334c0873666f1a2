"""What `run` and `doctor` make of a database on a disk that will be wiped."""

from typing import NamedTuple

from bot.disks import why_wiped
from bot.settings import Settings
from bot.storage.integrity import has_games


class WipedDisk(NamedTuple):
    advice: str
    refuses_start: bool


def wiped_disk(settings: Settings) -> WipedDisk | None:
    """Return what is wrong with the database's disk, unless the host has accepted it."""
    reason = why_wiped(settings.database, chosen="database" in settings.model_fields_set)
    if reason is None or settings.allow_temporary_disk:
        return None
    overrule = "To accept the risk, set TRAKTY_ALLOW_TEMPORARY_DISK=yes."
    if has_games(settings.database):
        return WipedDisk(
            f"The games will be lost. First save them with `trakty backup`, and copy that file "
            f"off this machine. {reason}, and keep TRAKTY_DB on it. {overrule}",
            refuses_start=False,
        )
    return WipedDisk(
        f"The bot will not start, since every game would be lost. {reason}, and keep TRAKTY_DB on "
        f"it. {overrule}",
        refuses_start=True,
    )
