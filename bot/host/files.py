"""Opening the files that people name."""

from pathlib import Path

from engine.formats.reading import FormatError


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
