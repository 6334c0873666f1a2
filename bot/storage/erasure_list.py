"""The list of erasures, which lives beside the backups and names nobody. These calls block."""

import logging
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Final

from bot.storage.errors import StorageUnavailable
from bot.storage.models.erased import ERASURE, Withdrawal

log = logging.getLogger(__name__)

FILE_NAME: Final = "erasures.txt"

_HEADING: Final = (
    "# Trakty applies this list at every start and restore. Keep it with the backups.\n"
)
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


def add_to_list(folder: Path, withdrawals: Iterable[Withdrawal]) -> None:
    """Merge into a folder's list, and return once that is on the disk."""
    before = read_list(folder)
    after = merged([*before, *withdrawals])
    if after == before:
        return
    text = _HEADING + "".join(" ".join(map(str, each)) + "\n" for each in sorted(after))
    partial = folder / f"{FILE_NAME}.partial"
    try:
        folder.mkdir(exist_ok=True)
        partial.touch(mode=0o600)
        with partial.open("w", encoding="ascii") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(folder / FILE_NAME)
    except OSError as error:
        raise StorageUnavailable(f"cannot write {folder / FILE_NAME}: {error}") from error
