"""Working out a review once, in small jobs that wait behind live turns and hints."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Final, TypeVar, TypeVarTuple
from zlib import crc32

from bot.storage.errors import StorageUnavailable
from bot.storage.models.reviews import ReviewPost
from bot.storage.models.subjects import Lane, SubjectCommit
from bot.storage.stores.reviews import ReviewStore
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal
from bot.tables.services.tables import Tables
from bot.workers.pool import Priority, WorkerCrashed, Workers
from engine.formats.record import Record
from engine.review.game import Task, assembled, do_tasks, tasks_of
from engine.review.luck import weigh_deal
from engine.review.model import Review

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")

_MOST_TURNS_A_JOB: Final = 20
_PROGRESS_EVERY: Final = 2.0
_LONGEST_WATCH: Final = 12 * 60
"""Discord lets an answer be edited for 15 minutes."""


@dataclass
class _Work:
    task: asyncio.Task[Review] = field(init=False)
    done: float = 0.0


class Reviews:
    def __init__(self, tables: Tables, search_workers: Workers) -> None:
        self.store = ReviewStore(tables.store.database)
        self._tables = tables
        self._search_workers = search_workers
        self._under_way: dict[str, _Work] = {}

    async def of(self, game: Game, progress: Callable[[float], Awaitable[object]]) -> Review | None:
        """Return a finished game's review, or ``None`` if the wait is too long. The work goes on.

        `progress` is told the share done, now and then.
        """
        game_id = game.table.id
        if game_id not in self._under_way:
            work = self._under_way[game_id] = _Work()
            work.task = asyncio.create_task(self._obtain(game_id, game.history.record(), work))
            work.task.add_done_callback(lambda _: self._forget(game_id))
        work, shown = self._under_way[game_id], None
        for _ in range(round(_LONGEST_WATCH / _PROGRESS_EVERY)):
            await asyncio.wait([work.task], timeout=_PROGRESS_EVERY)
            if work.task.cancelled():
                break
            if work.task.done():
                return work.task.result()
            if work.done != shown:
                await progress(shown := work.done)
        return None

    async def share(self, game: Game, post: ReviewPost) -> bool:
        """Queue a page for the game's channel. Return False if it is there already."""
        table, tables = game.table, self._tables
        lane = Lane(table.channel_id, direct=False)
        if fresh := await self.store.share(table.id, lane, post, tables.now()):
            tables.store.committed(SubjectCommit(posts=[(lane, post)]))
        return fresh

    async def close(self) -> None:
        tasks = [work.task for work in self._under_way.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _forget(self, game_id: str) -> None:
        task = self._under_way.pop(game_id).task
        if not task.cancelled() and (error := task.exception()):
            log.warning("game %s: no review (%s)", game_id, type(error).__name__)

    async def _obtain(self, game_id: str, record: Record, work: _Work) -> Review:
        if stored := await self.store.find(game_id):
            return stored
        # With one seed for a game, a review that is worked out again comes out the same.
        seed, turns = crc32(game_id.encode()), []
        for job in _in_jobs(tasks_of(record, evenly=True)):
            turns += await self._search(do_tasks, job, seed)
            work.done = len(turns) / len(record.turns)
        review = assembled(await self._search(weigh_deal, record.deal, seed), turns)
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
