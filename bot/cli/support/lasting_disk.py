"""Whether the database, its log and its backups are all on disks that last."""

import os
from pathlib import Path

from bot.host.disks import why_wiped
from bot.host.settings import Settings
from bot.storage.backups import backup_folder


def what_is_wiped(settings: Settings) -> str | None:
    """Say what would be lost and how to keep it, unless the host has accepted the risk."""
    if settings.allow_temporary_disk:
        return None
    database, second = settings.database, settings.second_backup_folder
    real, backups = database.resolve(), backup_folder(database)
    if reason := why_wiped(real, chosen="database" in settings.model_fields_set):
        return f"The games would be lost. {reason}, and keep TRAKTY_DB on it."
    if reason := why_wiped(Path(f"{real}-wal")):
        return (
            f"The latest turns would be lost: only the file {real.name} is mounted, and they are "
            f"in {real.name}-wal beside it. {reason}, in place of that file."
        )
    if reason := _why_folder_is_wiped(backups):
        if backups.is_symlink():
            return f"The backups would be lost, since {backups} is a link. {reason}, or unlink it."
        if database.is_symlink():
            return (
                f"The backups would be lost, since they are kept beside the link {database}, on a "
                f"disk that is wiped. Set TRAKTY_DB={real} instead."
            )
        return f"The backups would be lost. {reason}."
    # One that is missing may be an unplugged disk, and nothing is written there.
    present = second is not None and os.path.isdir(second)  # noqa: PTH112 - Path's can raise.
    if present and (reason := _why_folder_is_wiped(backup_folder(database, second))):
        return f"The second copies would be lost. {reason}, or remove TRAKTY_SECOND_BACKUP_FOLDER."
    return None


def _why_folder_is_wiped(folder: Path) -> str | None:
    return why_wiped(folder / "backup.db" if os.path.lexists(folder) else folder)
