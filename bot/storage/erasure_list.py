"""The list of erasures, which lives beside the backups and names nobody. These calls block."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Final

from bot.host.writing import make_folder, write_privately
from bot.storage.errors import StorageUnavailable
from bot.storage.models.erased import ERASURE, Withdrawal

FILE_NAME: Final = "erasures.txt"

_HEADING: Final = "# Every start and restore applies this list. Keep it with the backups.\n"
_LINE: Final = re.compile(r"([0-9a-f]{32}) ([a-z0-9_-]+) ([0-9]{1,18})")


def merged(withdrawals: Iterable[Withdrawal]) -> set[Withdrawal]:
    """Keep each person's latest of each kind, and nothing from before their erasure."""
    in_order = sorted(withdrawals, key=lambda each: each.number)
    latest = {(each.fingerprint, each.kind): each for each in in_order}
    return {
        each
        for each in latest.values()
        if each.number >= latest.get((each.fingerprint, ERASURE), each).number
    }


def read_list(folder: Path) -> set[Withdrawal]:
    """Read a folder's list. A missing one is empty, and a damaged line is passed over."""
    try:
        text = (folder / FILE_NAME).read_text("ascii", errors="replace")
    except (FileNotFoundError, NotADirectoryError):
        return set()
    except OSError as error:
        raise StorageUnavailable(f"cannot read {folder / FILE_NAME}: {error}") from error
    return {Withdrawal(who, kind, int(number)) for who, kind, number in _LINE.findall(text)}


def add_to_list(folder: Path, withdrawals: Iterable[Withdrawal], database: Path) -> None:
    """Merge into a database's list in a folder, and return once that is on the disk."""
    before = read_list(folder)
    after = merged([*before, *withdrawals])
    if after == before:
        return
    text = _HEADING + "".join(" ".join(map(str, each)) + "\n" for each in sorted(after))
    try:
        if not folder.parent.is_dir():  # It is never made, since it may be an unplugged disk.
            raise StorageUnavailable(f"there is no folder {folder.parent}")
        make_folder(folder, like=database)
        write_privately(folder / FILE_NAME, text.encode(), like=database)
    except OSError as error:
        raise StorageUnavailable(f"cannot write {folder / FILE_NAME}: {error}") from error
