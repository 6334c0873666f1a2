"""A box from any file that may hold one: a workbook, a CSV or TOML."""

import re
from pathlib import PurePath
from typing import Final, NamedTuple

from engine.formats.components import MAX_COMPONENTS_BYTES, Components, read_components
from engine.formats.reading import FormatError, decode
from engine.formats.sheets.delimited import read_csv
from engine.formats.sheets.model import BoxFaults, Fault
from engine.formats.sheets.reading import read_sheets
from engine.formats.sheets.xlsx import read_workbook

_UNREAD: Final = {
    "photograph": ".png .jpg .jpeg .heic .webp .gif .bmp .pdf",
    "other-spreadsheet": ".ods .xls .xlsb .numbers",
}
"""By the fault that says what to send in their place."""
_TOML_TABLE: Final = re.compile(r"^[ \t]{0,20}\[[^],;\n]{1,40}]", re.MULTILINE)


class BoxFile(NamedTuple):
    box: Components
    tables: list[str]
    """Those that the file held. It is empty for TOML."""


def check_name_and_size(name: str, size: int) -> None:
    """Refuse a file that need not even be fetched."""
    for fault, suffixes in _UNREAD.items():
        if PurePath(name).suffix.lower() in suffixes.split():
            raise BoxFaults(Fault(fault))
    if size > MAX_COMPONENTS_BYTES:
        raise BoxFaults(Fault("too-large", facts={"most": MAX_COMPONENTS_BYTES // 1024}))


def read_box_file(name: str, data: bytes, base: Components) -> BoxFile:
    """Read a file, or raise ``BoxFaults``. What it leaves out stays as it is in `base`."""
    check_name_and_size(name, len(data))
    if data.startswith(b"PK\x03\x04"):
        return BoxFile(*read_sheets(read_workbook(data), base))
    try:
        text = decode(data, MAX_COMPONENTS_BYTES)
    except FormatError:
        raise BoxFaults(Fault("other-format")) from None
    suffix = PurePath(name).suffix.lower()
    if suffix == ".csv" or (suffix != ".toml" and not _TOML_TABLE.search(text)):
        return BoxFile(*read_sheets([read_csv(name, text)], base))
    try:
        return BoxFile(read_components(text, base), [])
    except FormatError as error:
        raise BoxFaults(*(Fault("toml", facts={"text": each}) for each in error.faults)) from None
