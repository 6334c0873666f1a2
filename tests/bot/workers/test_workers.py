import asyncio
import os
import signal
import sys
import threading
import time
from functools import partial

import pytest

from bot.workers.pool import IDLE_CHECK_EVERY, Priority, WorkerCrashed, Workers
from tests.bot.workers import jobs
from tests.club import ManualClock
from tests.standin.process import until

pytestmark = pytest.mark.worker_processes
with_signals = pytest.mark.skipif(sys.platform == "win32", reason="There is no SIGSTOP.")


@pytest.fixture
def hire():
    hired = []

    def make(most=1, **options):
        hired.append(Workers(most, 0, **options))
        return hired[-1]

    yield make
    for workers in hired:
        workers.close()


async def occupy(workers, gate, priority=Priority.REVIEW):
    task = asyncio.create_task(workers.run(jobs.wait_for, gate, priority=priority))
    await until(gate.with_suffix(".reached").exists)
    return task


async def test_turns_go_before_replies_and_replies_before_reviews(hire, tmp_path):
    workers, order = hire(), []
    first = await occupy(workers, tmp_path / "gate")

    async def ask(name, priority):
        order.append(await workers.run(str, name, priority=priority))

    asked = [
        asyncio.create_task(ask(f"{priority.name} {number}", priority))
        for number in (1, 2)
        for priority in reversed(Priority)
    ]
    await until(lambda: workers.jobs == 7)
    (tmp_path / "gate").touch()
    await asyncio.gather(first, *asked)
    assert order == [f"{kind} {n}" for kind in ("TURN", "REPLY", "REVIEW") for n in (1, 2)]


async def test_of_several_workers_one_is_kept_from_reviews(hire, tmp_path):
    workers = hire(2)
    first = await occupy(workers, tmp_path / "gate")
    second = asyncio.create_task(
        workers.run(jobs.wait_for, tmp_path / "gate", priority=Priority.REVIEW)
    )
    await until(lambda: workers.jobs == 2)
    assert await workers.run(jobs.divide, 2) == 0.5
    assert not first.done()
    (tmp_path / "gate").touch()
    await asyncio.gather(first, second)


async def test_a_job_cancelled_while_it_waits_never_starts(hire, tmp_path):
    workers = hire()
    first = await occupy(workers, tmp_path / "gate")
    unwanted = asyncio.create_task(workers.run(os.mkdir, tmp_path / "made"))
    await until(lambda: workers.jobs == 2)
    unwanted.cancel()
    first.cancel()
    (tmp_path / "gate").touch()
    assert await workers.run(jobs.divide, 4, priority=Priority.REVIEW) == 0.25
    assert not (tmp_path / "made").exists()


async def test_the_caller_gets_a_jobs_error_and_the_log_its_traceback(hire, caplog):
    workers = hire()
    before = await workers.run(os.getpid)
    with pytest.raises(ZeroDivisionError):
        await workers.run(jobs.divide, 0)
    assert "in divide\n    return 1 / number" in caplog.text
    with pytest.raises(RuntimeError, match="PickyError: this and that"):
        await workers.run(jobs.raise_what_pickle_cannot_rebuild)
    with pytest.raises(TypeError, match="cannot pickle"):
        await workers.run(threading.Lock)
    assert await workers.run(jobs.chatter) == "answer"
    assert await workers.run(os.getpid) == before


@with_signals
@pytest.mark.parametrize("size", [1, 1_000_000], ids=["small job", "job that fills the pipe"])
async def test_a_stopped_worker_costs_one_job_and_is_replaced(hire, size):
    workers = hire(silence=2)
    stopped = await workers.run(os.getpid)
    os.kill(stopped, signal.SIGSTOP)
    lost, after = await asyncio.gather(
        workers.run(len, bytes(size), within=10**6), workers.run(os.getpid), return_exceptions=True
    )
    assert isinstance(lost, WorkerCrashed)
    assert [process.pid for process in workers.processes] == [after] != [stopped]


async def test_a_slow_worker_is_not_taken_for_a_stuck_one(hire):
    assert await hire(silence=2).run(time.sleep, 2.5) is None


async def test_a_job_past_its_time_is_ended(hire, tmp_path):
    workers = hire()
    with pytest.raises(WorkerCrashed):
        await workers.run(jobs.wait_for, tmp_path / "never", within=0.2)
    assert await workers.run(jobs.divide, 1) == 1


async def test_turns_are_played_during_a_warm_up_and_reviews_wait_for_it(hire, tmp_path):
    workers = hire()
    workers.warm_up(partial(jobs.prepare, tmp_path / "gate"), (tmp_path / "gate").exists)
    review = asyncio.create_task(workers.run(jobs.is_prepared, priority=Priority.REVIEW))
    await until(lambda: workers.jobs == 1)
    assert await workers.run(jobs.is_prepared) is False
    (tmp_path / "gate").touch()
    assert await review is True
    (worker,) = workers.processes
    worker.kill()
    await until(worker.poll)
    assert await workers.run(jobs.is_prepared) is True


async def test_a_cached_warm_up_waits_for_the_first_job(hire, tmp_path):
    workers = hire()
    workers.warm_up(partial(jobs.prepare, tmp_path), tmp_path.exists)
    assert (workers.warming, workers.processes) == (False, [])
    assert await workers.run(jobs.is_prepared) is True


async def test_a_failed_warm_up_holds_up_nothing(hire, caplog):
    workers = hire()
    workers.warm_up(partial(jobs.divide, 0), lambda: False)
    assert await workers.run(jobs.divide, 1, priority=Priority.REVIEW) == 1
    assert "could not be warmed up" in caplog.text
    assert len(workers.processes) == 1


def let_pass(clock, checks):
    limit = clock.time + checks * IDLE_CHECK_EVERY
    while clock.ring_next(limit):
        pass


async def test_an_idle_worker_stops_a_busy_one_stays_and_the_next_is_warm(hire, tmp_path):
    clock = ManualClock()
    workers = hire(2, call_later=clock.call_later)
    workers.warm_up(partial(jobs.prepare, tmp_path), tmp_path.exists)
    busy = await occupy(workers, tmp_path / "gate")
    await workers.run(os.getpid)
    first, second = workers.processes
    let_pass(clock, 1)
    assert workers.processes == [first, second]
    let_pass(clock, 1)
    assert (workers.processes, second.poll() is None) == ([first], False)
    (tmp_path / "gate").touch()
    assert await busy == first.pid
    let_pass(clock, 2)
    assert (workers.processes, clock.timers) == ([], [])
    assert await workers.run(jobs.is_prepared) is True


async def test_a_cache_lost_during_a_rest_is_made_again_while_turns_go_on(hire, tmp_path):
    clock, cache = ManualClock(), tmp_path / "cache"
    workers = hire(call_later=clock.call_later)
    cache.touch()
    workers.warm_up(partial(jobs.prepare, cache), cache.exists)
    await workers.run(os.getpid)
    let_pass(clock, 2)
    cache.unlink()
    assert await workers.run(jobs.is_prepared) is False
    cache.touch()
    assert await workers.run(jobs.is_prepared, priority=Priority.REVIEW) is True


async def test_a_worker_whose_warm_up_cannot_be_cached_is_kept(hire, tmp_path):
    clock = ManualClock()
    workers = hire(call_later=clock.call_later)
    workers.warm_up(partial(jobs.prepare, tmp_path), lambda: False)
    warm = await workers.run(os.getpid, priority=Priority.REVIEW)
    let_pass(clock, 5)
    assert await workers.run(os.getpid) == warm


async def test_closing_ends_every_worker_and_every_wait(hire, tmp_path):
    workers = hire()
    asked = [await occupy(workers, tmp_path / "gate"), asyncio.create_task(workers.run(os.getpid))]
    workers.warm_up(partial(jobs.prepare, tmp_path / "other"), lambda: False)
    await until((tmp_path / "other.reached").exists)
    processes = workers.processes
    workers.close()
    await asyncio.wait(asked)
    assert isinstance(asked[0].exception(), WorkerCrashed)
    assert asked[1].cancelled()
    assert [process.poll() is not None for process in processes] == [True, True]
