"""How many workers this machine, or this container's share of it, has room for."""

import math
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Final, NamedTuple

from loky import cpu_count  # type: ignore[import-untyped]

OWN_GROUPS = Path("/proc/self/cgroup")
GROUPS = Path("/sys/fs/cgroup")

MEGABYTES_TO_COMPILE: Final = 400
"""For the bot, the worker that compiles, and one each that thinks and draws meanwhile."""
_BASE_MEGABYTES: Final = 350
"""For the bot and one worker of each kind."""
_SEARCH_MEGABYTES: Final = 130
_DRAWING_MEGABYTES: Final = 60


class Capacity(NamedTuple):
    cores: int
    megabytes: float
    """Infinite where it is not known."""

    @property
    def search_workers(self) -> int:
        spare = self.megabytes - _BASE_MEGABYTES - _DRAWING_MEGABYTES * (self.drawing_workers - 1)
        return self._fitting(4, spare / _SEARCH_MEGABYTES)

    @property
    def drawing_workers(self) -> int:
        return self._fitting(2, (self.megabytes - _BASE_MEGABYTES) / _DRAWING_MEGABYTES)

    def _fitting(self, most: int, room_for_more: float) -> int:
        """One core is left to the bot itself, and there is always one worker."""
        return max(1, int(min(most, self.cores - 1, 1 + room_for_more)))


def capacity() -> Capacity:
    return Capacity(cpu_count(), min(_installed_bytes(), *_limits(), math.inf) / 1e6)


def _installed_bytes() -> float:
    if sys.platform != "win32":
        with suppress(OSError, ValueError):
            return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    return math.inf


def _limits() -> list[int]:
    """Read the memory limit of this process's control group and of each above it, in v1 or v2."""
    limits = []
    with suppress(OSError):
        for line in OWN_GROUPS.read_text().splitlines():
            _, controller, name = line.split(":", 2)
            if controller in ("", "memory"):
                group = Path(name.lstrip("/"))
                file = "memory.limit_in_bytes" if controller else "memory.max"
                for each in (group, *group.parents):
                    with suppress(OSError, ValueError):  # Out of sight, or "max".
                        limits.append(int((GROUPS / controller / each / file).read_text()))
    return limits
