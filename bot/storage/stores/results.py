"""Results and statistics. No query here reads more rows as a server plays more games."""

from typing import Final

import aiosqlite

from bot.ratings.results import FEW_GAMES, RatingRow, Result, Rivalry, Tally
from bot.storage.database import Database
from bot.storage.models.tables import NO_SERVER, Table
from bot.storage.stores.tallying import COLUMNS, MARK_LEFT, recount

LISTED_FOR_DAYS: Final = 90
"""After a person's last rated game."""
_LAST_PLACE_COUNTED: Final = 1000
_SETTLED = f"(games >= {FEW_GAMES})"
"""As in the index `leaderboard`."""
_RESULTS = f"SELECT {COLUMNS} FROM results"
_STANDINGS = "SELECT user_id, rating, games, wins FROM ratings WHERE user_id > 0 AND games > 0"
_LEADERS = f"{_STANDINGS} AND guild_id = ? AND played_at > max(left_at, ?)"


async def save_results(sql: aiosqlite.Connection, table: Table, results: list[Result]) -> None:
    """Replace what a game counts for, within the commit that decides it."""
    before = await _stored(sql, table.id)
    # An erased person is no longer at the table, but their result stands.
    results = results + [each.unrated for each in before if each.user_id not in table.members]
    if all(each.outcome == "undecided" for each in results):
        results = []
    if _facts(results) == _facts(before) and table.open:
        return
    await sql.execute("DELETE FROM results WHERE game_id = ?", (table.id,))
    await recount(sql, before, results, over=not table.open)


async def close_results(sql: aiosqlite.Connection, game_id: str) -> None:
    """Rate those who stayed in a game that is cancelled without being read."""
    before = await _stored(sql, game_id)
    await recount(sql, before, [each.unrated for each in before], over=True)


async def _stored(sql: aiosqlite.Connection, game_id: str) -> list[Result]:
    rows = await sql.execute_fetchall(f"{_RESULTS} WHERE game_id = ?", (game_id,))
    return [Result(*row) for row in rows]


def _facts(results: list[Result]) -> set[Result]:
    return {result.unrated._replace(decided_at=0) for result in results}


def _listed_since(now: int) -> int:
    return now - LISTED_FOR_DAYS * 24 * 60 * 60


async def pseudonymise(sql: aiosqlite.Connection, user_id: int, pseudonym: int) -> None:
    await sql.execute(
        "UPDATE rivalries SET rival_id = ?2 WHERE rival_id = ?1"
        " AND user_id IN (SELECT rival_id FROM rivalries WHERE user_id = ?1)",
        (user_id, pseudonym),
    )
    for table in ("results", "tallies", "ratings", "rivalries"):
        await sql.execute(f"UPDATE {table} SET user_id = ? WHERE user_id = ?", (pseudonym, user_id))


class ResultStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def of_game(self, game_id: str) -> list[Result]:
        rows = await self._db.rows(f"{_RESULTS} WHERE game_id = ?", game_id)
        return sorted((Result(*row) for row in rows), key=lambda result: result.place)

    async def of_person(self, user_id: int) -> list[Result]:
        rows = await self._db.rows(f"{_RESULTS} WHERE user_id = ? ORDER BY decided_at", user_id)
        return [Result(*row) for row in rows]

    async def tallies(
        self, user_id: int, guild_id: int | None, *, with_solo: bool = False
    ) -> list[Tally]:
        """Return a person's totals on all servers and in solo games, or on one server."""
        rows = await self._db.rows(
            "SELECT with_computers, beaten, games, wins, best FROM tallies"
            " WHERE user_id = ?1 AND (?2 IS NULL OR guild_id IN (?2, ?3))",
            user_id,
            guild_id,
            NO_SERVER if with_solo else guild_id,
        )
        return [Tally(*row) for row in rows]

    async def standing(self, user_id: int, guild_id: int) -> RatingRow | None:
        sql = f"{_STANDINGS} AND user_id = ? AND guild_id = ?"
        return next((RatingRow(*row) for row in await self._db.rows(sql, user_id, guild_id)), None)

    async def leaders(self, guild_id: int, now: int, skip: int, most: int) -> list[RatingRow]:
        """Return a page of those who play: not known to have left, and with a recent game."""
        sql = f"{_LEADERS} ORDER BY {_SETTLED} DESC, rating DESC, games DESC, user_id"
        rows = await self._db.rows(
            f"{sql} LIMIT ? OFFSET ?", guild_id, _listed_since(now), most, skip
        )
        return [RatingRow(*row) for row in rows]

    async def mark_left(self, user_id: int, guild_id: int, now: int) -> None:
        """Take someone off the leaderboard until their next rated game."""
        await self._db.write(MARK_LEFT, user_id, guild_id, now)

    async def place_of(self, guild_id: int, now: int, row: RatingRow) -> int | None:
        """Return a place, which equals share; ``None`` if unlisted or far down a long list."""
        where = guild_id, _listed_since(now)
        if not await self._db.rows(f"{_LEADERS} AND user_id = ?", *where, row.user_id):
            return None
        sql = f"SELECT count(*) FROM ({_LEADERS} AND ({_SETTLED}, rating) > (?, ?) LIMIT ?)"
        above = await self._db.value(sql, *where, *row.merit, _LAST_PLACE_COUNTED)
        return above + 1 if above < _LAST_PLACE_COUNTED else None

    async def rating_changes(self, user_id: int, guild_id: int, most: int) -> list[int]:
        """Return a person's latest changes of rating, newest first."""
        return await self._db.column(
            "SELECT rating_change FROM results WHERE user_id = ? AND guild_id = ?"
            " AND rating IS NOT NULL ORDER BY decided_at DESC, game_id DESC LIMIT ?",
            user_id,
            guild_id,
            most,
        )

    async def rivalries(self, user_id: int, guild_id: int, most: int) -> list[Rivalry]:
        """Return a person's records against the rivals met most often."""
        rows = await self._db.rows(
            "SELECT rival_id, games, ahead, behind, last_game_id FROM rivalries"
            " WHERE user_id = ? AND guild_id = ? AND games > 0"
            " ORDER BY games DESC, ahead DESC, behind DESC, last_game_id DESC LIMIT ?",
            user_id,
            guild_id,
            most,
        )
        return [Rivalry(*row) for row in rows]
