"""The folder for compiled code, named by a hash of its sources, Python and Numba."""

import os
import platform
import sys
import tempfile
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path


@cache
def cache_folder() -> Path | None:
    """Return the first of the usual places that this user owns and can write, if there is one."""
    digest = sha256(f"{sys.version} {platform.machine()} {version('numba')}".encode())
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
