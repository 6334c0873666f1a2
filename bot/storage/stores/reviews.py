"""Finished games' reviews, and which of their pages have been shared."""

from bot.storage.database import Database
from bot.storage.models.reviews import StoredReview
from engine.review.model import Review


class ReviewStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def find(self, game_id: str) -> Review | None:
        """Return the stored review. An outdated or damaged one counts as missing."""
        stored = await self._db.value("SELECT review FROM reviews WHERE game_id = ?", game_id)
        try:
            return None if stored is None else StoredReview.model_validate_json(stored).review()
        except ValueError:
            return None

    async def keep(self, game_id: str, review: Review) -> None:
        """Store a review, unless its game has been deleted meanwhile."""
        sql = "INSERT OR REPLACE INTO reviews SELECT id, ? FROM games WHERE id = ?"
        await self._db.write(sql, StoredReview.of(review).model_dump_json(), game_id)

    async def is_shared(self, game_id: str, page: str) -> bool:
        sql = "SELECT 1 FROM shared_pages WHERE game_id = ? AND page = ?"
        return bool(await self._db.value(sql, game_id, page))

    async def note_shared(self, game_id: str, page: str) -> None:
        sql = "INSERT OR IGNORE INTO shared_pages SELECT id, ? FROM games WHERE id = ?"
        await self._db.write(sql, page, game_id)
