"""Finding a sheet's table, and reading its cells by the names of their columns."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import Final, NamedTuple

from engine.formats.reading import term
from engine.formats.sheets.headings import (
    COLUMNS,
    REQUIRED,
    begins_a_total,
    column_of,
    is_for_notes,
    table_of,
)
from engine.formats.sheets.model import Cell, Fault, Sheet, Unsaved
from engine.formats.spelling import tidied

_NUMBER: Final = re.compile(r"\+?[0-9]{1,6}([.,][0-9]{1,2})?([eE]\+?[0-9]{1,2})?")
"""Three digits after the mark could be a thousand, so they are refused."""
_NOTHING: Final = ("", "-", "–", "—")
_FEWEST_HEADINGS: Final = 2


@dataclass
class Row:
    """One row of a table. What is wrong with it is added to the file's `faults`."""

    sheet: str
    number: int
    cells: dict[str, tuple[str, Cell]]
    """By column: its heading as the file has it, and the cell."""
    faults: list[Fault]
    sound: bool = True

    def refuse(self, kind: str, **facts: str | int) -> None:
        self.faults.append(Fault(kind, self.sheet, self.number, facts))
        self.sound = False

    def text(self, column: str) -> str:
        heading, cell = self.cells.get(column, ("", ""))
        if isinstance(cell, Unsaved):
            self.refuse("unsaved-formula", column=heading)
            return ""
        return tidied(cell).strip()

    def count(self, column: str, least: int, most: int, empty: int | None = 0) -> int:
        """Read a whole number. An empty cell is `empty`, or else a fault."""
        text, (heading, cell) = self.text(column), self.cells.get(column, ("", ""))
        if isinstance(cell, Unsaved) or (text in _NOTHING and empty is not None):
            return empty or 0
        number = float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else -1.0
        if number.is_integer() and least <= number <= most:
            return int(number)
        self.refuse(
            "number" if text else "empty", column=heading, value=text, least=least, most=most
        )
        return least


class FoundTable(NamedTuple):
    table: str
    sheet: str
    rows: list[Row]


def find_table(sheet: Sheet, faults: list[Fault]) -> FoundTable | None:
    """Return the table under the sheet's header. A sheet of notes has none, and is no fault."""
    headers = [n for n, row in sheet.rows.items() if table_of(row)[0] >= _FEWEST_HEADINGS]
    with_numbers = [n for n, row in sheet.rows.items() if sum(map(_is_number, row)) > 1]
    if not headers:
        if with_numbers or (sheet.rows and term(sheet.name) in COLUMNS):
            faults.append(Fault("no-header", sheet.name))
        return None
    number = max(headers, key=lambda n: table_of(sheet.rows[n])[0])
    header, table = sheet.rows[number], table_of(sheet.rows[number])[1]
    body = {
        n: row
        for n, row in sheet.rows.items()
        if n > number and row != header and (table == "places" or not _is_remark(row))
    }
    others = [n for n in headers if table_of(sheet.rows[n])[1] != table and n not in with_numbers]
    wrong = [Fault("second-table", sheet.name, n) for n in others[:1]] or [
        *(Fault("above-header", sheet.name, n) for n in with_numbers if n < number),
        *(
            Fault(kind, sheet.name, number, {"column": name})
            for kind, name in _in_header(table, header, body)
        ),
    ]
    faults += wrong
    first = 1 if _only_counts_rows(header, body) else 0
    rows = (
        _row(sheet.name, n, table, header[first:], cells[first:], faults)
        for n, cells in body.items()
    )
    return FoundTable(table, sheet.name, [] if wrong else [row for row in rows if row])


def _is_remark(row: list[Cell]) -> bool:
    """Tell whether a row under a table is its totals, or a few words and nothing else."""
    first, *others = filter(None, row)
    return begins_a_total(first) or (not others and len(str(first).split()) > 2)


def _only_counts_rows(header: list[Cell], body: dict[int, list[Cell]]) -> bool:
    """Tell whether the first column has no heading and numbers the rows."""
    column = [str(row[0]) for row in body.values()]
    counting = ([str(n) for n in range(start, start + len(column))] for start in (0, 1))
    return not header[0] and column in counting


def _in_header(
    table: str, header: list[Cell], body: dict[int, list[Cell]]
) -> Iterator[tuple[str, str]]:
    """Yield the header's faults. A column of words is notes, but one of numbers may be misspelt."""
    columns = [column_of(table, cell) for cell in header]
    for index, (cell, column) in enumerate(zip(header, columns, strict=True)):
        has_numbers = any(
            _is_number(each) for row in body.values() for each in row[index : index + 1]
        )
        if column and column in columns[:index]:
            yield "column-twice", str(cell)
        elif cell and not column and has_numbers and not is_for_notes(cell):
            yield "lost-letters" if "?" in str(cell) else "unknown-column", str(cell)
    yield from (("missing-column", each) for each in REQUIRED[table] if each not in columns)


def _row(
    sheet: str, number: int, table: str, header: list[Cell], cells: list[Cell], faults: list[Fault]
) -> Row | None:
    row = Row(sheet, number, {}, faults)
    for heading, cell in zip_longest(header, cells, fillvalue=""):
        if column := column_of(table, heading):
            row.cells[column] = str(heading), cell
        elif not heading and _is_number(cell):
            row.refuse("no-heading", value=str(cell))
    return row if any(cell for _, cell in row.cells.values()) else None


def _is_number(cell: Cell) -> bool:
    return isinstance(cell, Unsaved) or bool(re.fullmatch(r"[-+]?[0-9][0-9.,]*", cell))
