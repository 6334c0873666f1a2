"""Sheets as plain cells, and what can be wrong with them."""

from collections.abc import Mapping
from typing import Final, NamedTuple, TypeAlias

MAX_ROWS: Final = 2000
MAX_COLUMNS: Final = 64


class Unsaved(NamedTuple):
    """A formula whose value the file does not hold."""

    formula: str


Cell: TypeAlias = str | Unsaved
"""Empty if the cell is. A number is its digits, so that every kind of file is read alike."""


class Sheet(NamedTuple):
    name: str
    rows: Mapping[int, list[Cell]]
    """Those that hold anything, by their numbers from 1."""


class Fault(NamedTuple):
    kind: str
    """The message's name in the catalogue."""
    sheet: str = ""
    row: int = 0
    facts: Mapping[str, str | int] = {}


class BoxFaults(ValueError):
    """Everything that is wrong with a file."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults
