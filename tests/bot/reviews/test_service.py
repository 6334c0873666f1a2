import asyncio

import pytest

from bot.reviews import service
from bot.tables.model.limits import DAY
from bot.workers.pool import Priority
from tests.standin.process import until


async def unheard(_done):
    pass


@pytest.fixture
def jobs(club, duel, monkeypatch):
    """The priority of each job that the thinker is given."""
    search_workers, given = club.bot.runtime.search_workers, []
    run = search_workers.run

    def noted(*arguments, priority=Priority.TURN, **options):
        given.append(priority)
        return run(*arguments, priority=priority, **options)

    monkeypatch.setattr(search_workers, "run", noted)
    return given


async def test_a_review_is_worked_out_once_with_its_progress_shown(club, duel, jobs, monkeypatch):
    monkeypatch.setattr(service, "_PROGRESS_EVERY", 0.3)
    club.sql("INSERT INTO reviews VALUES ('game1', 'damaged')")
    runtime, shares = club.bot.runtime, []

    async def heard(done):
        shares.append(done)

    game = await runtime.tables.load("game1", full_history=True)
    waiting = asyncio.create_task(runtime.reviews.of(game, duel.ola.id, heard))
    reply = duel.jan.slash(duel.channel, "review")
    page = await reply.result
    assert (page.content[0], page.labels) == ("⏳", ["Refresh"])
    await reply
    review = await waiting
    assert "accuracy" in page.content
    assert 0 <= shares[0] < shares[-1] <= 1
    assert jobs == [Priority.REVIEW] * (1 + len(review.verdicts))
    ((stored,),) = club.sql("SELECT review FROM reviews")
    assert not any(str(fact) in stored for fact in ("Ola", "Jan", duel.ola.id, duel.jan.id))
    assert await runtime.reviews.of(game, duel.ola.id, unheard) == review
    assert len(jobs) == 1 + len(review.verdicts)


@pytest.mark.worker_processes
async def test_a_restart_or_a_killed_worker_loses_only_time(club, duel, jobs):
    runtime = club.bot.runtime
    game = await runtime.tables.load("game1", full_history=True)
    waiting = asyncio.create_task(runtime.reviews.of(game, duel.ola.id, unheard))
    await until(lambda: jobs)
    await club.restart()
    assert (await waiting, club.sql("SELECT * FROM reviews")) == (None, [])

    runtime = club.bot.runtime
    waiting = asyncio.create_task(runtime.reviews.of(game, duel.ola.id, unheard))
    await until(lambda: runtime.search_workers.jobs and runtime.search_workers.processes)
    runtime.search_workers.processes[0].kill()
    review = await waiting
    assert len(review.verdicts) == 39
    await club.restart()
    assert await club.bot.runtime.reviews.store.find("game1") == review


async def test_a_review_is_deleted_with_its_game(club, judged):
    await judged.ola.press(await judged.ola.slash(judged.channel, "review"), "Share")
    club.discord.remove_bot(judged.channel.guild)
    await club.settle()
    await club.wait_weeks(31 * DAY)
    assert club.sql("SELECT game_id FROM reviews UNION SELECT game_id FROM shared_pages") == []
