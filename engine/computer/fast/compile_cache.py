"""The folder for compiled code, and checksums of what it holds.

Numba runs whatever it finds there, so a damaged file would crash each process that loads it.
"""

import logging
import os
import platform
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Literal

from filelock import FileLock
from platformdirs import user_cache_path

log = logging.getLogger(__name__)


@cache
def cache_folder() -> Path | None:
    """Return the first of the usual places that this user owns and can write, if there is one.

    Its name is a hash of all that the code depends on, so a moved disk is not taken to be ready.
    """
    versions = sys.version, version("numba"), version("llvmlite"), _processor()
    digest = sha256(repr(versions).encode())
    for source in sorted(Path(__file__).parent.glob("*.py")):
        digest.update(source.read_bytes())
    user = os.getuid() if sys.platform != "win32" else 0
    homes = [
        user_cache_path("trakty", appauthor=False),
        Path(tempfile.gettempdir(), f"trakty-{user}"),
    ]
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        homes.insert(0, Path(chosen, "trakty"))
    for home in homes:
        folder = home / f"compiled-{digest.hexdigest()[:16]}"
        try:
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
            if home.lstat().st_uid == user:  # What is kept here gets run.
                folder.mkdir(exist_ok=True)
                tempfile.TemporaryFile(dir=folder).close()
                return folder
        except OSError:
            continue
    return None


def _processor() -> list[str]:
    with suppress(OSError):
        first = Path("/proc/cpuinfo").read_text().partition("\n\n")[0]
        traits = "model name", "flags", "Features", "CPU part"
        return [platform.machine(), *(x for x in first.splitlines() if x.startswith(traits))]
    return [platform.machine(), platform.processor()]


def condition(folder: Path, name: str) -> Literal["intact", "missing", "damaged"]:
    """Compare a function's files with the checksum that was stored when they were written."""
    try:
        stored = (folder / f"{name}.sha256").read_bytes()
        return "intact" if stored == _checksum(folder, name) else "damaged"
    except FileNotFoundError:
        return "missing"
    except OSError:
        return "damaged"


@contextmanager
def checked(folder: Path, name: str) -> Iterator[None]:
    """Lock the folder while a function is loaded or compiled. Files not known intact go first."""
    folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # A cleaner may have been by.
    folder.mkdir(exist_ok=True)
    stored = folder / f"{name}.sha256"
    with FileLock(folder / "lock"):  # One compiles, and all load.
        if (found := condition(folder, name)) == "damaged":
            log.warning("The compiled code of %s is damaged, and will be compiled again.", name)
        if found != "intact":
            for file in (stored, *_files(folder, name)):
                file.unlink(missing_ok=True)
        yield
        if condition(folder, name) != "intact":
            stored.write_bytes(_checksum(folder, name))


def _files(folder: Path, name: str) -> list[Path]:
    """List the index and the code, which Numba names ``module.function-…``."""
    return sorted(folder.glob(f"*.{name}-*"))


def _checksum(folder: Path, name: str) -> bytes:
    digest = sha256()
    for file in _files(folder, name):
        digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest().encode()
