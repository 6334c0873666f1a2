"""Workbooks, by openpyxl. It is loaded only when one is read or written."""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from itertools import islice
from typing import Any, Final
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from engine.formats.sheets.model import (
    MAX_COLUMNS,
    MAX_ROWS,
    BoxFaults,
    Cell,
    Fault,
    Sheet,
    Unsaved,
)

MAX_UNPACKED: Final = 10 * 2**20
MAX_SHEETS: Final = 20
_MOST_TAGS: Final = 400_000
"""A parser spends its time and memory on each tag, however few bytes that has."""
_LONGEST_CELL: Final = 200
"""Far more than any that is used. One long text can stand in every cell."""
_ROWS_IN_EXCEL: Final = 2**20


def read_workbook(data: bytes) -> list[Sheet]:
    try:
        with warnings.catch_warnings(action="ignore"):  # Of features that only affect the looks.
            return list(_sheets(_unpacked(data)))
    except BoxFaults:
        raise
    except Exception as error:  # A damaged file makes zipfile and openpyxl fail in many ways.
        raise BoxFaults(Fault("damaged")) from error


def _unpacked(data: bytes) -> bytes:
    """Unpack within the limits, since openpyxl would trust the sizes that the file declares."""
    too_large = BoxFaults(Fault("unpacks-too-large", facts={"most": MAX_UNPACKED // 2**20}))
    file, tags = BytesIO(), 0
    with ZipFile(BytesIO(data)) as archive, ZipFile(file, "w") as copy:
        parts = archive.infolist()
        usual = all(part.compress_type in (ZIP_STORED, ZIP_DEFLATED) for part in parts)
        if not usual or "xl/workbook.xml" not in archive.namelist():
            raise BoxFaults(Fault("other-format"))
        if sum(part.file_size for part in parts) > MAX_UNPACKED:
            raise too_large
        for part in parts:
            with archive.open(part) as packed:
                content = packed.read(part.file_size)
            tags += content.count(b"<")
            copy.writestr(part.filename, content)
    if tags > _MOST_TAGS:
        raise too_large
    return file.getvalue()


def _sheets(data: bytes) -> Iterator[Sheet]:
    from openpyxl import load_workbook

    typed, stored = (
        load_workbook(BytesIO(data), read_only=True, data_only=only, keep_links=False)
        for only in (False, True)
    )
    if len(typed.worksheets) > MAX_SHEETS:
        raise BoxFaults(Fault("too-many-sheets", facts={"most": MAX_SHEETS}))
    for as_typed, as_stored in zip(typed.worksheets, stored.worksheets, strict=True):
        filled, rows = dict(_filled_rows(as_typed)), {}
        cells = as_stored.iter_rows(max_row=max(filled, default=1), max_col=MAX_COLUMNS)
        for number, row in enumerate(cells, 1):
            if number in filled:
                rows[number] = list(map(_cell, filled[number], row))
        yield Sheet(as_typed.title, {n: row for n, row in rows.items() if any(row)})


def _filled_rows(sheet: Any) -> Iterator[tuple[int, tuple[object, ...]]]:
    sheet.reset_dimensions()  # Some programs store wrong ones.
    rows = sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True)
    for number, row in enumerate(islice(rows, _ROWS_IN_EXCEL), 1):
        if row.count(None) < len(row):
            if number > MAX_ROWS:
                raise BoxFaults(Fault("too-many-rows", sheet.title, facts={"most": MAX_ROWS}))
            yield number, row


def _cell(typed: object, stored: Any) -> Cell:
    if stored.value is None:
        is_empty = typed is None or stored.data_type != "n"  # A formula may give empty text.
        return "" if is_empty else Unsaved(str(typed)[:_LONGEST_CELL])
    if isinstance(stored.value, float):
        return f"{stored.value:.12g}"  # As a spreadsheet shows it, without binary rounding.
    return str(stored.value)[:_LONGEST_CELL].strip()


def write_workbook(sheets: Mapping[str, Sequence[Sequence[object]]]) -> bytes:
    """Write sheets whose first row is their header. All text is stored as text."""
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book, file = Workbook(), BytesIO()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        for index, column in enumerate(sheet.columns, 1):
            column[0].font = Font(bold=True)
            longest = max(len(str(cell.value or "")) for cell in column)
            sheet.column_dimensions[get_column_letter(index)].width = max(10, longest + 3)
            for cell in (each for each in column if isinstance(each.value, str)):
                cell.data_type, cell.quotePrefix = "s", True
        sheet.freeze_panes = "A2"
    book.save(file)
    return file.getvalue()
