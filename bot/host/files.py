"""Opening the files that people name."""

from pathlib import Path

from engine.formats.components import MAX_COMPONENTS_BYTES, Components, default_components
from engine.formats.reading import FormatError
from engine.formats.sheets.model import BoxFaults
from renderers.text.box_sheets import read_back
from renderers.text.box_text import fault_text
from renderers.text.words import DEFAULT_LANGUAGE, words_in


def read_file(name: Path | str, limit: int) -> bytes:
    """Read a file up to one byte past the limit, which lets a reader refuse it as too large."""
    path = Path(name)
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise FormatError("there is no such file") from None
    except IsADirectoryError:
        raise FormatError("that is a folder, not a file") from None
    except OSError as error:
        raise FormatError(f"the file cannot be read ({error.strerror})") from None


def read_box(path: Path, language: str = DEFAULT_LANGUAGE) -> Components:
    """Read a box from a workbook, a CSV or TOML. What it leaves out is as in the shipped one."""
    try:
        return read_back(path.name, read_file(path, MAX_COMPONENTS_BYTES), default_components()).box
    except BoxFaults as error:
        raise FormatError(
            *(fault_text(words_in(language), each) for each in error.faults)
        ) from None
