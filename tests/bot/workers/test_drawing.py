"""A quiet bot draws in its own process, and a busy one in workers."""

import asyncio
import os
from functools import partial

import pytest

from bot.ui.screens import views
from bot.workers import drawing
from bot.workers.drawing import MOST_IN_THREAD, REST_AFTER, DrawingWorkers
from bot.workers.pool import IDLE_CHECK_EVERY, WorkerCrashed
from renderers.drawing.canvas import Canvas, Rect
from tests.bot.workers import jobs
from tests.club import ManualClock
from tests.standin.process import until

pytestmark = pytest.mark.worker_processes


@pytest.fixture(autouse=True)
def _with_the_thread(monkeypatch, _without_needless_waits):
    monkeypatch.setattr(drawing, "MOST_IN_THREAD", MOST_IN_THREAD)


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture
def gate(tmp_path):
    yield tmp_path / "gate"
    (tmp_path / "gate").touch()


@pytest.fixture
def workers(clock):
    hired = DrawingWorkers(1, clock.call_later)
    yield hired
    hired.close()


def pass_time(clock, seconds):
    end = clock.now() + seconds
    while clock.ring_next(end):
        pass


async def fill_the_thread(workers, gate):
    held = partial(jobs.wait_for, gate)
    tasks = [asyncio.create_task(workers.draw(held)) for _ in range(MOST_IN_THREAD)]
    await until(gate.with_suffix(".reached").exists)
    return tasks


async def test_a_quiet_game_has_its_pictures_and_starts_no_process(club):
    board = await club.deal()
    panel = await club.ola.slash(club.channel, "play")
    assert (len(board.files), len(panel.files)) == (1, 1)
    assert club.bot.runtime.drawing_workers.processes == []


async def test_a_picture_that_fails_in_the_thread_becomes_text(club, errors, monkeypatch):
    monkeypatch.setattr(views, "draw_board", divmod)
    board = await club.deal()
    assert (board.files, board.pinged, "Watchtower" in board.content) == ([], (club.ola.id,), True)
    assert errors.pop().startswith("board-game1.png could not be drawn")


async def test_a_press_is_answered_while_the_thread_draws_for_another(club, gate):
    await club.deal()
    held = asyncio.create_task(club.bot.runtime.drawing_workers.draw(partial(jobs.wait_for, gate)))
    await until(gate.with_suffix(".reached").exists)
    assert "Learn" in " ".join((await club.jan.slash(club.channel, "help")).labels)
    assert not held.done()
    gate.touch()
    await held


async def test_a_crowd_starts_a_worker_which_draws_everything_until_it_is_idle(
    workers, clock, gate
):
    crowd = await fill_the_thread(workers, gate)
    worker = await workers.draw(os.getpid)
    gate.touch()
    assert set(await asyncio.gather(*crowd)) == {os.getpid()}
    assert await workers.draw(os.getpid) == worker != os.getpid()
    pass_time(clock, 2 * IDLE_CHECK_EVERY)
    assert (await workers.draw(os.getpid), workers.processes) == (os.getpid(), [])


async def test_the_thread_forgets_its_stamps_only_after_a_rest(workers, clock):
    drawn = []

    def with_a_stamp():
        Canvas(9, 9).part(drawn_once, Rect(0, 0, 9, 9))

    def drawn_once(_canvas, _rect):
        drawn.append(clock.now())

    began = clock.now()
    for pause in (REST_AFTER - 1, REST_AFTER - 1, REST_AFTER, 0):
        await workers.draw(with_a_stamp)
        pass_time(clock, pause)
    assert drawn == [began, clock.now()]


async def test_the_thread_goes_on_until_the_worker_has_answered(workers, gate):
    first = asyncio.create_task(workers.run(jobs.wait_for, gate))
    await until(lambda: workers.processes)
    assert await workers.draw(os.getpid) == os.getpid()
    gate.touch()
    await first


async def test_a_stuck_thread_costs_its_picture_and_the_next_goes_to_a_worker(
    workers, gate, monkeypatch
):
    monkeypatch.setattr(drawing, "LONGEST_IN_THREAD", 0.5)
    with pytest.raises(WorkerCrashed):
        await workers.draw(partial(jobs.wait_for, gate))
    assert await workers.draw(os.getpid) != os.getpid()
