import logging

import pytest

from bot.serve import tune_interpreter
from bot.storage import database
from bot.tables.model import limits
from bot.tasks import background
from bot.workers import drawing, pool
from engine.computer import warm_up
from tests.club import Club, ManualClock
from tests.in_process_worker import InProcessWorker
from tests.offered import promised
from tests.standin import StandIn, point_discord_py_at

PINNED_BUTTONS = {
    line.removeprefix("button ").partition(":")[0]
    for line in promised()
    if line.startswith("button ")
}


@pytest.fixture(autouse=True, scope="session")
def _as_in_a_running_bot():
    tune_interpreter()
    warm_up()


@pytest.fixture(autouse=True)
def _without_needless_waits(request, monkeypatch):
    monkeypatch.setattr(database, "SYNCHRONOUS", "OFF")  # No test cuts the power.
    monkeypatch.setattr(background, "FIRST_PAUSE", 0.02)
    # Pictures go to workers, as under load, which also shows that each can be pickled.
    monkeypatch.setattr(drawing, "MOST_IN_THREAD", 0)
    if not request.node.get_closest_marker("worker_processes"):
        monkeypatch.setattr(pool, "Worker", InProcessWorker)


@pytest.fixture(autouse=True)
def _players_leave_between_turns(request, monkeypatch):
    """A test's clock stands still, but most tests are of players who have been gone for hours."""
    if not request.node.get_closest_marker("players_stay"):
        monkeypatch.setattr(limits, "HERE_FOR", 0)


@pytest.fixture
async def standin():
    async with StandIn() as server:
        yield server
    assert server.violations == []
    # A button that stays in a channel or a DM has to keep working, so it must be pinned.
    posted = (message for channel in server.channels.values() for message in channel.messages)
    names = {each["custom_id"].partition(":")[0] for m in posted for each in m.controls}
    assert names - PINNED_BUTTONS == set()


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
