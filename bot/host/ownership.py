"""Whom the bot's files belong to, when root runs a command beside a bot that is not root."""

import os
import shlex
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path


def nearest_existing(path: Path) -> Path:
    path = path.resolve()
    # Path's own `exists` raises in a folder that may not be entered.
    return next(filter(os.path.exists, (path, *path.parents)), path)


def give_to_folder_owner(path: Path, like: Path | None = None) -> None:
    """Give what root has just made to its folder's owner. For any other user this does nothing.

    Where several users may write, the owner of the file `like` says more than the folder's.
    """
    if sys.platform == "win32" or os.geteuid() != 0:
        return
    with suppress(OSError):  # FAT has no owners, and a network disk may not obey root.
        owner = path.parent.stat()
        if owner.st_mode & 0o022 and like and like.exists() and like.stat().st_uid != 0:
            owner = like.stat()
        os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def belongs_to_another(path: Path) -> bool:
    """Whether root is running a command on the files of a bot that is not root."""
    if sys.platform == "win32":
        return False
    return os.geteuid() == 0 != nearest_existing(path).stat().st_uid


def permission_fault(paths: Iterable[Path], needed: int = os.R_OK | os.W_OK) -> str | None:
    """Name what this user may not use or make, and the command that cures it."""
    effective = os.access in os.supports_effective_ids
    nearest = {nearest_existing(path): path.resolve() for path in paths}
    denied = [
        each
        for each in nearest
        if not os.access(each, needed | (os.X_OK * each.is_dir()), effective_ids=effective)
    ]
    if not denied:
        return None
    first = denied[0]
    if sys.platform == "win32":
        return f"Permission denied: this user may not use {first}. Allow it in its Properties."
    if needed & os.W_OK and os.statvfs(first).f_flag & os.ST_RDONLY:
        return f"Permission denied: {first} is on a read-only disk. Mount it for writing."
    user, owner = os.geteuid(), first.stat().st_uid
    if first in (wanted := nearest[first].parent).parents:
        return (
            f"Permission denied: user {user} may not make or enter {wanted}. Choose another "
            f"place, or run as root: install -d -o {user} {shlex.quote(str(wanted))}"
        )
    if owner == user:
        own = shlex.join(str(each) for each in denied if each.stat().st_uid == user)
        return f"Permission denied: the mode of {first} forbids it. Run: chmod u+rwX {own}"
    return (
        f"Permission denied: {first} belongs to user {owner}, and this is user {user}. Work as "
        f"that user, or hand it over as root: chown {user} {shlex.join(map(str, denied))}"
    )
