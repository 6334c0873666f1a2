"""Working out a review once, in small jobs that wait behind live turns and hints."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import Final, TypeVar, TypeVarTuple

from bot.storage.errors import StorageUnavailable
from bot.storage.stores.reviews import ReviewStore
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal
from bot.tables.services.tables import Tables
from bot.tasks.costly import CostlyWork
from bot.workers.pool import Priority, WorkerCrashed, Workers
from engine.review.game import USUAL_SEED, Task, assembled, do_tasks, tasks_of
from engine.review.luck import weigh_deal
from engine.review.model import Review

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")

_MOST_TURNS_A_JOB: Final = 20
_PROGRESS_EVERY: Final = 2.0
_LONGEST_WATCH: Final = 12 * 60
"""Discord lets an answer be edited for 15 minutes."""


class Reviews:
    def __init__(self, tables: Tables, search_workers: Workers, costly: CostlyWork) -> None:
        self.store = ReviewStore(tables.store.database)
        self._search_workers = search_workers
        self._costly = costly
        self._share_done: dict[str, float] = {}

    async def of(
        self, game: Game, user_id: int, progress: Callable[[float], Awaitable[object]]
    ) -> Review | None:
        """Return a finished game's review, or ``None`` if the wait is too long.

        `progress` is told the share done, now and then.
        """
        game_id, shown = game.table.id, None
        if stored := await self.store.find(game_id):
            return stored
        work = partial(self._work_out, game)
        waiting = asyncio.create_task(self._costly.run(user_id, ("review", game_id), work))
        try:
            for _ in range(round(_LONGEST_WATCH / _PROGRESS_EVERY)):
                await asyncio.wait([waiting], timeout=_PROGRESS_EVERY)
                if waiting.done():
                    return None if waiting.cancelled() else waiting.result()
                if (done := self._share_done.get(game_id, 0.0)) != shown:
                    await progress(shown := done)
        finally:
            waiting.cancel()  # Work that has begun goes on.
        return None

    async def _work_out(self, game: Game) -> Review:
        game_id, record = game.table.id, game.history.record()
        if stored := await self.store.find(game_id):
            return stored
        seed, turns = USUAL_SEED, []
        try:
            for job in _in_jobs(tasks_of(record, evenly=True)):
                turns += await self._search(do_tasks, job, seed)
                self._share_done[game_id] = len(turns) / len(record.turns)
            deal = await self._search(weigh_deal, record.deal)
            review = assembled(deal, turns, game.history.position)
        finally:
            self._share_done.pop(game_id, None)
        with suppress(StorageUnavailable):  # Whoever is waiting can still read it.
            await self.store.keep(game_id, review)
        return review

    async def _search(
        self, function: Callable[[*Arguments], Answer], *arguments: *Arguments
    ) -> Answer:
        for _ in range(2):
            with suppress(WorkerCrashed):
                return await self._search_workers.run(
                    function, *arguments, priority=Priority.REVIEW
                )
        raise Refusal("review-failed")


def _in_jobs(tasks: Iterable[Task]) -> Iterator[list[Task]]:
    """Group tasks into jobs of about one turn's work, so that a live turn never waits long."""
    job: list[Task] = []
    for task in tasks:
        job.append(task)
        if len(job) == _MOST_TURNS_A_JOB or sum(each.effort for each in job) >= 1:
            yield job
            job = []
    if job:
        yield job
