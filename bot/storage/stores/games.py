"""Games: reading one whole, finding them, and committing a change with all that it owes."""

import json
import sqlite3
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple

import aiosqlite

from bot.ratings.results import Result
from bot.storage.database import Database
from bot.storage.errors import ChannelTaken
from bot.storage.models.subjects import Subject, SubjectCommit
from bot.storage.models.tables import NO_SERVER, Status, Table
from bot.storage.stores.outbox import enqueue
from bot.storage.stores.people import PATCH_PERSON
from bot.storage.stores.results import close_results, save_results

GAME: Final = "game"
"""A game's kind, as a subject."""


class StoredGame(NamedTuple):
    """A game's rows as text. Any of it may turn out to be damaged."""

    status: Status
    state: str
    record: str | None
    snapshot_turn: int
    snapshot: str | None
    turns: str
    """A JSON object of the turns after the snapshot, by number."""
    people: str
    """A JSON object of the members' settings, by id."""


class GameSummary(NamedTuple):
    """What is known of a game even when it cannot be loaded."""

    id: str
    guild_id: int
    channel_id: int
    host_id: int | None
    status: Status

    @property
    def solo(self) -> bool:
        return self.guild_id == NO_SERVER


@dataclass
class Commit(SubjectCommit):
    table: Table
    now: int
    before: Table | None = None
    computer_to_move: bool = False
    record: str | None = None
    turns: list[list[str]] = field(default_factory=list)
    """Those that this change finishes: several, if plans follow."""
    snapshot: tuple[int, str] | None = None
    people: dict[int, dict[str, Any]] = field(default_factory=dict)
    results: list[Result] | None = None

    @property
    def is_one_row(self) -> bool:
        """Whether only the game's own row changes, as with every action of a draft."""
        before, table = self.before, self.table
        if before is None:
            return False
        if (before.channel_id, before.members) != (table.channel_id, table.members):
            return False
        others = self.record or self.snapshot or self.posts or self.people
        return not others and self.results is None


_STORED_GAME = """
status, state, (SELECT record FROM deals WHERE game_id = games.id), snapshot_turn, snapshot,
    (SELECT json_group_object(CAST(number AS TEXT), actions) FROM turns
        WHERE game_id = games.id AND number > snapshot_turn),
    (SELECT json_group_object(CAST(user_id AS TEXT), settings)
        FROM members JOIN people USING (user_id) WHERE game_id = games.id)
"""
_AMONG = "id IN (SELECT value FROM json_each(?))"
LOAD_GAME = f"SELECT {_STORED_GAME} FROM games WHERE id = ?"
ALL_TURNS = "SELECT actions FROM turns WHERE game_id = ? ORDER BY number"
_CREATE = """
INSERT INTO games (id, guild_id, channel_id, host_id, status, ended_at, due_at, computer_to_move,
    state)
VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
"""
_SAVE = f"""{_CREATE}
ON CONFLICT (id) DO UPDATE SET channel_id = ?3, host_id = ?4, status = ?5, ended_at = ?6,
    due_at = ?7, computer_to_move = ?8, state = ?9,
    snapshot_turn = coalesce(?10, snapshot_turn), snapshot = coalesce(?11, snapshot)
"""
_DEALT_AMONG = """
SELECT games.id FROM members JOIN deals USING (game_id) JOIN games ON games.id = game_id
WHERE user_id = ?1 AND guild_id = ?2 AND CASE WHEN json_valid(state) THEN
    json_array_length(state, '$.seats') = ?4 AND json_array_length(?3) = (
        SELECT count(*) FROM json_each(state, '$.seats') AS seat WHERE seat.type = 'object'
            AND json_extract(seat.value, '$.user_id') IN (SELECT value FROM json_each(?3))
    ) END
ORDER BY games.rowid DESC LIMIT 20
"""
_SUMMARIES = "SELECT id, guild_id, channel_id, host_id, status FROM games"
_OPEN = "status IN ('lobby', 'playing')"
_OF_OPEN_MEMBER = "id IN (SELECT game_id FROM open_members WHERE user_id = ?)"
_OF_MEMBER = "id IN (SELECT game_id FROM members WHERE user_id = ?)"


class GameStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def load(self, game_id: str) -> StoredGame | None:
        return next((StoredGame(*row) for row in await self._db.look_up(LOAD_GAME, game_id)), None)

    async def load_many(self, game_ids: list[str]) -> dict[str, StoredGame]:
        """Return those games that exist, in this order."""
        sql = f"SELECT id, {_STORED_GAME} FROM games WHERE {_AMONG}"
        found = {game_id: row for game_id, *row in await self._db.rows(sql, json.dumps(game_ids))}
        return {game_id: StoredGame(*found[game_id]) for game_id in game_ids if game_id in found}

    async def all_turns(self, game_id: str) -> list[str]:
        return await self._db.column(ALL_TURNS, game_id)

    async def summary(self, game_id: str) -> GameSummary | None:
        return next(iter(await self._few_summaries("id = ?", game_id)), None)

    async def open_in_channel(self, channel_id: int) -> GameSummary | None:
        found = await self._few_summaries(f"channel_id = ? AND {_OPEN}", channel_id)
        return next(iter(found), None)

    async def open_in_guild(self, guild_id: int) -> list[GameSummary]:
        return await self._summaries(f"guild_id = ? AND {_OPEN} ORDER BY rowid", guild_id)

    async def open_of_person(self, user_id: int, *, solo: bool | None = None) -> list[GameSummary]:
        found = await self._few_summaries(f"{_OF_OPEN_MEMBER} ORDER BY rowid", user_id)
        return [summary for summary in found if solo in (None, summary.solo)]

    async def all_of_person(self, user_id: int) -> list[GameSummary]:
        return await self._summaries(f"{_OF_MEMBER} ORDER BY rowid", user_id)

    async def finished(self, channel_id: int, user_id: int | None = None) -> list[GameSummary]:
        """List the channel's finished games, and that person's anywhere, newest first."""
        return await self._summaries(
            f"(channel_id = ? OR {_OF_MEMBER}) AND status = 'finished'"
            " ORDER BY ended_at DESC, rowid DESC",
            channel_id,
            user_id,
        )

    async def dealt_among(self, guild_id: int, user_ids: list[int], seats: int) -> list[str]:
        """List a server's latest games of that size that seated all these people, newest first."""
        everyone = json.dumps(user_ids)
        return await self._db.column(_DEALT_AMONG, user_ids[0], guild_id, everyone, seats)

    async def states(self, game_ids: list[str]) -> dict[str, tuple[Status, str]]:
        """Return the status and stored state of those games that exist."""
        read = self._db.look_up if len(game_ids) == 1 else self._db.rows
        sql = f"SELECT id, status, state FROM games WHERE {_AMONG}"
        rows = await read(sql, json.dumps(game_ids))
        return {game_id: (status, state) for game_id, status, state in rows}

    async def waiting_for_computers(self) -> list[str]:
        return await self._db.column("SELECT id FROM games WHERE computer_to_move")

    async def cancel_unloaded(self, game_id: str, now: int) -> None:
        """Free a damaged game's channel. Its rows stay, for whoever can mend them."""
        async with self._db.transaction() as sql:
            cancelled = await sql.execute(
                "UPDATE games SET status = 'cancelled', ended_at = ?, due_at = NULL,"
                f" computer_to_move = 0 WHERE id = ? AND {_OPEN}",
                (now, game_id),
            )
            if cancelled.rowcount:
                await close_results(sql, game_id)
            await sql.execute(
                "DELETE FROM outbox WHERE kind = ? AND subject_id = ?", (GAME, game_id)
            )

    async def delete_solo(self, game_ids: list[str]) -> None:
        """Delete solo games, and note that it was meant: a backup may still have them."""
        async with self._db.transaction() as sql:
            for game_id in game_ids:
                await sql.execute("INSERT OR IGNORE INTO deleted_games VALUES (?)", (game_id,))
                await sql.execute("DELETE FROM games WHERE id = ?", (game_id,))

    async def deleted(self) -> list[str]:
        return await self._db.column("SELECT id FROM deleted_games")

    async def forget_deleted(self, game_ids: list[str]) -> None:
        await self._db.write(f"DELETE FROM deleted_games WHERE {_AMONG}", json.dumps(game_ids))

    async def commit(self, change: Commit, deadline: float | None = None) -> None:
        table = change.table
        if table.solo and table.status == "cancelled":  # Nobody can look at it again.
            await self.delete_solo([table.id])
            return
        if change.is_one_row:
            await self._db.write(_SAVE, *_row(change), deadline=deadline)
            return
        async with self._db.transaction(deadline) as sql:
            try:
                if change.before is None:  # Saving alone would overwrite a game with that id.
                    await sql.execute(_CREATE, _row(change)[:9])
                await sql.execute(_SAVE, _row(change))
            except sqlite3.IntegrityError as error:
                raise ChannelTaken from error
            if change.record is not None:
                await sql.execute("INSERT INTO deals VALUES (?, ?)", (table.id, change.record))
            if change.before and change.before.turns > table.turns:
                taken_back = "DELETE FROM turns WHERE game_id = ? AND number > ?"
                await sql.execute(taken_back, (table.id, table.turns))
            for number, turn in enumerate(change.turns, table.turns - len(change.turns) + 1):
                row = (table.id, number, json.dumps(turn))
                await sql.execute("INSERT INTO turns VALUES (?, ?, ?)", row)
            if change.before is None or change.before.members != table.members:
                await sql.execute("DELETE FROM members WHERE game_id = ?", (table.id,))
                members = [(table.id, user_id) for user_id in table.members]
                await sql.executemany("INSERT INTO members VALUES (?, ?)", members)
            if change.people:
                patches = [(user, json.dumps(patch)) for user, patch in change.people.items()]
                await sql.executemany(PATCH_PERSON, patches)
            if change.results is not None:
                await save_results(sql, table, change.results)
            await _enqueue_posts(sql, change)

    async def _summaries(self, where: str, *values: object) -> list[GameSummary]:
        return [
            GameSummary(*row) for row in await self._db.rows(f"{_SUMMARIES} WHERE {where}", *values)
        ]

    async def _few_summaries(self, where: str, key: object) -> list[GameSummary]:
        rows = await self._db.look_up(f"{_SUMMARIES} WHERE {where}", key)
        return [GameSummary(*row) for row in rows]


def _row(change: Commit) -> tuple[object, ...]:
    table = change.table
    where = (table.id, table.guild_id, table.channel_id, table.host_id)
    when = (table.status, table.ended_at, change.due_at, change.computer_to_move)
    snapshot = change.snapshot or (None, None)
    return *where, *when, table.model_dump_json(), *snapshot


async def _enqueue_posts(sql: aiosqlite.Connection, change: Commit) -> None:
    table = change.table
    if change.before and change.before.channel_id != table.channel_id:
        await sql.execute(
            "UPDATE outbox SET address = ?, error = NULL"
            " WHERE kind = ? AND subject_id = ? AND address = ? AND NOT direct",
            (table.channel_id, GAME, table.id, change.before.channel_id),
        )
    if change.posts:
        await enqueue(sql, Subject(GAME, table.id), change.posts, change.now)
