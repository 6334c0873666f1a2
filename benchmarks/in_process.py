"""The real bot in this process, on a clock that the benchmark moves."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from tests.club import Club, ManualClock
from tests.standin import StandIn, point_discord_py_at


@asynccontextmanager
async def club_in(folder: Path) -> AsyncIterator[Club]:
    clock = ManualClock()
    async with StandIn(clock.now, keeps_files=False) as standin:
        point_discord_py_at(standin.port)
        club = Club(standin, clock, folder / "trakty.db")
        await club.start()
        try:
            yield club
        finally:
            await club.stop()
    assert standin.violations == []
