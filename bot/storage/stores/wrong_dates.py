"""Correcting the times that were stored while the machine's date was wrong.

A date is known to have been wrong only afterwards: it jumped far, and later jumped back again.
"""

import json
import logging
from typing import Any, Final, NamedTuple

import aiosqlite

log = logging.getLogger(__name__)

_DAY: Final = 24 * 60 * 60
SHORTEST_JUMP: Final = 20 * 60 * 60
"""A little under a day, so that a date which is one day wrong counts."""
_FURTHEST_PROMISE: Final = 90 * _DAY
"""How far ahead a holiday's end or a league's start can have been set."""

_TIME_NAMES: Final = ("_at", "until", "since", "agreed_start", "warned_of")
_NOT_A_TIME: Final = "restored_at"
"""It names a restore, and is only ever compared with that name."""
_OF_THAT_SPELL: Final = "(ended_at IS NULL OR ended_lived >= :lived)"
_COLUMNS: Final = (
    ("results", "decided_at", f"game_id IN (SELECT id FROM games WHERE {_OF_THAT_SPELL})"),
    ("results", "left_at", f"game_id IN (SELECT id FROM games WHERE {_OF_THAT_SPELL})"),
    ("games", "ended_at", _OF_THAT_SPELL),
    ("ratings", "left_at", "1"),
    ("watchers", "told_at", "1"),
    ("outbox", "created_at", "1"),
)
_DOCUMENTS: Final = (
    ("games", "state", _OF_THAT_SPELL),
    ("leagues", "state", "1"),
    ("people", "settings", "1"),
)
_LAST_PLAYED: Final = f"""
UPDATE ratings SET played_at = coalesce((
    SELECT max(iif(left_at, left_at, decided_at)) FROM results
    WHERE user_id = ratings.user_id AND guild_id = ratings.guild_id AND rating IS NOT NULL
), 0) WHERE user_id IN (
    SELECT user_id FROM games JOIN results ON game_id = id WHERE {_OF_THAT_SPELL}
)
"""


class Jump(NamedTuple):
    """The calendar moved by more than the bot lived through."""

    before: int
    after: int
    lived: int

    @property
    def size(self) -> int:
        return self.after - self.before

    def follows_closely(self, earlier: "Jump") -> bool:
        return 0 <= self.before - earlier.after < abs(earlier.size)

    def undoes(self, earlier: "Jump") -> bool:
        """Whether this returns the calendar to where it would be without the `earlier` one."""
        opposite = earlier.size * self.size < 0
        returns = self.after >= earlier.before and 2 * abs(self.size) >= abs(earlier.size)
        return opposite and returns and self.follows_closely(earlier)


class _Shift(NamedTuple):
    """The times from `first` to `last`, stored since the bot had `lived` that long, are off."""

    first: int
    last: int
    seconds: int
    lived: int


async def note_jump(sql: aiosqlite.Connection, jump: Jump) -> None:
    """Remember a jump; or, if it undoes the one before, correct what was stored between them."""
    earlier = await _earlier_jump(sql)
    if earlier is None or not jump.undoes(earlier):
        # A night with the bot off must not hide a far greater jump that is yet to be undone.
        if not (
            earlier and jump.follows_closely(earlier) and 0 < 2 * jump.size < abs(earlier.size)
        ):
            await sql.execute("REPLACE INTO facts VALUES ('jump', ?)", (json.dumps(jump),))
        return
    seconds = jump.size
    last = jump.before + min(_FURTHEST_PROMISE, abs(seconds) // 2)
    await _correct(sql, _Shift(earlier.after, last, seconds, earlier.lived))
    if seconds < 0:  # Those days are still to come, and their puzzles must be there to try.
        first_wrong_day = max(earlier.after // _DAY, jump.after // _DAY + 1)
        await sql.execute("DELETE FROM puzzle_attempts WHERE day >= ?", (first_wrong_day,))
    await sql.execute("DELETE FROM facts WHERE name = 'jump'")
    log.warning(
        "The date had been %.0f days wrong. Stored times are corrected.", abs(seconds) / _DAY
    )


async def _earlier_jump(sql: aiosqlite.Connection) -> Jump | None:
    for (stored,) in await sql.execute_fetchall("SELECT value FROM facts WHERE name = 'jump'"):
        try:
            return Jump(*map(int, json.loads(stored)))
        except (ValueError, TypeError):
            break
    return None


async def _correct(sql: aiosqlite.Connection, shift: _Shift) -> None:
    values = shift._asdict()
    for table, column, where in _DOCUMENTS:
        query = f"SELECT rowid, {column} FROM {table} WHERE {where} AND json_valid({column})"
        for row_id, text in await sql.execute_fetchall(query, values):
            stored = json.loads(text)
            if (corrected := _shifted(stored, shift)) != stored:
                written = json.dumps(corrected, ensure_ascii=False, separators=(",", ":"))
                update = f"UPDATE {table} SET {column} = ? WHERE rowid = ?"
                await sql.execute(update, (written, row_id))
    for table, column, where in _COLUMNS:
        await sql.execute(
            f"UPDATE {table} SET {column} = {column} + :seconds"
            f" WHERE {column} BETWEEN :first AND :last AND {where}",
            values,
        )
    await sql.execute(_LAST_PLAYED, values)


def _shifted(value: Any, shift: _Shift, name: str = "") -> Any:
    if isinstance(value, dict):
        return {key: _shifted(each, shift, key) for key, each in value.items()}
    if isinstance(value, list):
        return [_shifted(each, shift) for each in value]
    is_time = isinstance(value, int) and name.endswith(_TIME_NAMES) and name != _NOT_A_TIME
    return value + shift.seconds if is_time and shift.first <= value <= shift.last else value
