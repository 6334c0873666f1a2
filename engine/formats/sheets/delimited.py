"""CSV files, with whichever separator a spreadsheet has chosen."""

import csv
import re
from collections.abc import Sequence
from io import StringIO
from itertools import islice
from typing import Final

from engine.formats.sheets.headings import table_of
from engine.formats.sheets.model import MAX_COLUMNS, MAX_ROWS, BoxFaults, Cell, Fault, Sheet

_SEPARATORS: Final = ",;\t|"
_SWALLOWED_ROW: Final = re.compile(r"\n[0-9 ]{0,9}[,;\t|]")
_LIKE_A_FORMULA: Final = r"'*[=+@-]"
"""An apostrophe before such text keeps a spreadsheet from working it out."""


def read_csv(name: str, text: str) -> Sheet:
    """Read it with the separator under which some row is most like a header."""
    try:
        readings = [_rows(text, separator) for separator in _SEPARATORS]
    except csv.Error:
        raise BoxFaults(Fault("damaged")) from None
    rows = max(readings, key=lambda each: max(map(table_of, islice(each.values(), 50)), default=()))
    if max(rows, default=0) > MAX_ROWS:
        raise BoxFaults(Fault("too-many-rows", name, facts={"most": MAX_ROWS}))
    for number, row in rows.items():
        if any(_SWALLOWED_ROW.search(str(cell)) for cell in row):
            raise BoxFaults(Fault("open-quote", name, number))
    return Sheet(name, rows)


def _rows(text: str, separator: str) -> dict[int, list[Cell]]:
    read = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True)
    return {
        number: [re.sub(f"^'(?={_LIKE_A_FORMULA})", "", cell.strip()) for cell in row[:MAX_COLUMNS]]
        for number, row in enumerate(read, 1)
        if "".join(row).strip()
    }


def write_csv(rows: Sequence[Sequence[object]]) -> bytes:
    text = StringIO()
    csv.writer(text).writerows(
        ["" if cell is None else re.sub(f"^(?={_LIKE_A_FORMULA})", "'", str(cell)) for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig")  # Excel takes it for UTF-8 only with that mark.
