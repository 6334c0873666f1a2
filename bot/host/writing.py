"""Making files that have the right owner and outlast a power cut. These calls block."""

import os
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from bot.host.ownership import give_to_folder_owner


def make_folder(folder: Path, like: Path | None = None) -> None:
    """Make a folder and any that are missing above it. `like` is `give_to_folder_owner`'s."""
    for each in reversed([each for each in (folder, *folder.parents) if not each.is_dir()]):
        each.mkdir(exist_ok=True)
        give_to_folder_owner(each, like)
        _flush_folder(each.parent)


def make_private_file(path: Path, like: Path | None = None) -> None:
    """Make a new, empty file that only its owner can read."""
    path.touch(mode=0o600, exist_ok=False)
    give_to_folder_owner(path, like)


def replace_durably(source: Path, target: Path) -> None:
    """Rename a finished file, and return once its content and its new name are on the disk."""
    with source.open("r+b") as file:
        _flush(file.fileno())
    source.replace(target)
    _flush_folder(target.parent)


def move_file(source: Path, target: Path) -> None:
    """Move a file, to another disk if need be."""
    shutil.move(source, target)
    give_to_folder_owner(target, like=target)
    replace_durably(target, target)


def write_privately(path: Path, content: bytes, like: Path | None = None) -> None:
    """Replace a file in one step, with one that only its folder's owner could ever read."""
    path = path.resolve()
    descriptor, name = tempfile.mkstemp(prefix=f"{path.name}.", dir=path.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
        give_to_folder_owner(Path(name), like or path)
        replace_durably(Path(name), path)
    finally:
        Path(name).unlink(missing_ok=True)


def _flush(descriptor: int) -> None:
    if sys.platform == "darwin":  # There, fsync leaves the data in the drive's own cache.
        import fcntl

        with suppress(OSError):  # A network disk may not know it.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _flush_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows and some network disks cannot flush a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _flush(descriptor)
        finally:
            os.close(descriptor)
