import logging

import pytest

from tests.club import Club, ManualClock
from tests.standin import StandIn, point_discord_py_at


@pytest.fixture
async def standin():
    async with StandIn() as server:
        yield server
    assert server.violations == []


@pytest.fixture
def errors():
    """Errors in the log fail a test, unless it takes them out of this list."""
    found = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: found.append(handler.format(record))
    logging.getLogger().addHandler(handler)
    yield found
    logging.getLogger().removeHandler(handler)
    assert found == []


@pytest.fixture
async def club(standin, errors, tmp_path, monkeypatch):
    point_discord_py_at(standin.port, monkeypatch.setattr)
    clock = ManualClock()
    standin.now = clock.now
    club = Club(standin, clock, tmp_path / "trakty.db")
    await club.start()
    yield club
    await club.stop()
