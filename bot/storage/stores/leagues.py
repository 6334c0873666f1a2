"""Leagues: reading one, finding them, and committing a change with all that it owes."""

import sqlite3
from dataclasses import dataclass
from typing import Final, NamedTuple

from bot.storage.database import Database
from bot.storage.errors import ChannelTaken
from bot.storage.models.leagues import League, LeagueStatus
from bot.storage.models.subjects import Subject, SubjectCommit
from bot.storage.stores.outbox import enqueue

LEAGUE: Final = "league"
"""A league's kind, as a subject."""


class StoredLeague(NamedTuple):
    id: str
    status: LeagueStatus
    due_at: int | None
    state: str
    """As stored, so it may turn out to be damaged."""


class LeagueSummary(NamedTuple):
    """What is known of a league even when it cannot be loaded."""

    id: str
    guild_id: int
    channel_id: int
    status: LeagueStatus
    name: str
    season: int
    """0 until it has started."""

    @property
    def open(self) -> bool:
        return self.status in ("sign_up", "playing")


@dataclass
class LeagueCommit(SubjectCommit):
    league: League
    now: int
    members_before: dict[int, bool] | None = None


ALL_LEAGUES = "SELECT id, status, due_at, state FROM leagues"
_SUMMARIES = "SELECT id, guild_id, channel_id, status, name, season FROM leagues"
_OF_MEMBER = "id IN (SELECT league_id FROM league_members WHERE user_id = ?)"
_SAVE = """
INSERT INTO leagues VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
ON CONFLICT (id) DO UPDATE SET channel_id = ?3, status = ?4, name = ?5, season = ?6, due_at = ?7,
    state = ?8
"""


class LeagueStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def load(self, league_id: str) -> StoredLeague | None:
        rows = await self._db.rows(f"{ALL_LEAGUES} WHERE id = ?", league_id)
        return next((StoredLeague(*row) for row in rows), None)

    async def summary(self, league_id: str) -> LeagueSummary | None:
        return next(iter(await self._summaries("id = ?", league_id)), None)

    async def in_guild(self, guild_id: int) -> list[LeagueSummary]:
        return await self._summaries("guild_id = ?", guild_id)

    async def of_person(self, user_id: int) -> list[LeagueSummary]:
        return await self._summaries(_OF_MEMBER, user_id)

    async def playing(self) -> list[str]:
        return await self._db.column("SELECT id FROM leagues WHERE status = 'playing'")

    async def last_season(self, guild_id: int, name: str) -> int:
        sql = "SELECT max(season) FROM leagues WHERE guild_id = ? AND name = ?"
        return await self._db.value(sql, guild_id, name) or 0

    async def titles(self, guild_id: int | None, user_id: int) -> int:
        """The seasons that this person has won, on one server or on all."""
        count: int = await self._db.value(
            "SELECT count(*) FROM league_members JOIN leagues ON id = league_id"
            " WHERE user_id = ? AND champion AND guild_id = coalesce(?, guild_id)",
            user_id,
            guild_id,
        )
        return count

    async def cancel_unloaded(self, league_id: str) -> None:
        """Free a damaged league's channel. Its row stays, for whoever can mend it."""
        sql = "UPDATE leagues SET status = 'cancelled', due_at = NULL WHERE id = ?"
        await self._db.write(sql, league_id)

    async def erase_unloaded(self, league_id: str, user_id: int) -> None:
        """Erase a person from a damaged league by dropping its whole state. Titles stay."""
        async with self._db.transaction() as sql:
            await sql.execute(
                "UPDATE leagues SET status = 'cancelled', due_at = NULL, state = '' WHERE id = ?",
                (league_id,),
            )
            await sql.execute(
                "DELETE FROM league_members WHERE league_id = ? AND user_id = ?",
                (league_id, user_id),
            )

    async def commit(self, change: LeagueCommit) -> None:
        league = change.league
        where = (league.id, league.guild_id, league.channel_id)
        what = (league.status, league.name, league.season if league.round else 0)
        async with self._db.transaction() as sql:
            try:
                await sql.execute(_SAVE, (*where, *what, change.due_at, league.model_dump_json()))
            except sqlite3.IntegrityError as error:
                raise ChannelTaken from error
            if (members := league.members) != change.members_before:
                await sql.execute("DELETE FROM league_members WHERE league_id = ?", (league.id,))
                rows = [(league.id, *member) for member in members.items()]
                await sql.executemany("INSERT INTO league_members VALUES (?, ?, ?)", rows)
            if change.posts:
                await enqueue(sql, Subject(LEAGUE, league.id), change.posts, change.now)

    async def _summaries(self, where: str, *values: object) -> list[LeagueSummary]:
        """List the matching leagues, newest first."""
        rows = await self._db.rows(f"{_SUMMARIES} WHERE {where} ORDER BY rowid DESC", *values)
        return [LeagueSummary(*row) for row in rows]
