"""Finished games' reviews, and which of their pages have been shared."""

from bot.storage.database import Database
from bot.storage.models.reviews import ReviewPost, StoredReview
from bot.storage.models.subjects import Lane, Subject
from bot.storage.stores.games import GAME
from bot.storage.stores.outbox import enqueue
from engine.review.model import Review


class ReviewStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def find(self, game_id: str) -> Review | None:
        """Return the stored review. A damaged one counts as missing, and is worked out again."""
        stored = await self._db.value("SELECT review FROM reviews WHERE game_id = ?", game_id)
        try:
            return None if stored is None else StoredReview.model_validate_json(stored).review()
        except ValueError:
            return None

    async def keep(self, game_id: str, review: Review) -> None:
        """Store a review, unless its game has been deleted meanwhile."""
        sql = "INSERT OR REPLACE INTO reviews SELECT id, ? FROM games WHERE id = ?"
        await self._db.write(sql, StoredReview.of(review).model_dump_json(), game_id)

    async def share(self, game_id: str, lane: Lane, post: ReviewPost, now: int) -> bool:
        """Queue a page. Return False if it has been shared before."""
        async with self._db.transaction() as sql:
            added = await sql.execute(
                "INSERT OR IGNORE INTO shared_pages SELECT id, ? FROM games WHERE id = ?",
                (post.page, game_id),
            )
            if added.rowcount:
                await enqueue(sql, Subject(GAME, game_id), [(lane, post)], now)
        return bool(added.rowcount)
