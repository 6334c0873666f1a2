"""Rate release 1's results, oldest first, and stop marking which results have been counted.

The rating is worked out here as release 2 defined it, so that later changes do not alter it.
"""

import sqlite3
from itertools import groupby, permutations
from math import lcm
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()
_POINTS = 40
_NEWCOMER = 1000, _MODEL.sigma

_UNCOUNTED = """
SELECT game_id, user_id, guild_id, decided_at, with_computers, rank, outcome, amber, stake, beaten
FROM results WHERE NOT counted ORDER BY decided_at, game_id, user_id
"""
_TALLY = """
INSERT INTO tallies VALUES (?1, ?2, ?3, ?4, 1, ?5, ?6)
ON CONFLICT (user_id, guild_id, with_computers, beaten)
DO UPDATE SET games = games + 1, wins = wins + ?5, best = coalesce(max(best, ?6), best, ?6)
"""
_RATE = """
INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, 1, ?5, ?6, 0) ON CONFLICT (user_id, guild_id)
DO UPDATE SET rating = ?3, doubt = ?4, games = games + 1, wins = wins + ?5,
    played_at = max(played_at, ?6)
"""
_MEET = """
INSERT INTO rivalries VALUES (?1, ?2, ?3, 1, ?4, ?5, ?6) ON CONFLICT (user_id, guild_id, rival_id)
DO UPDATE SET games = games + 1, ahead = ahead + ?4, behind = behind + ?5, last_game_id = ?6
"""
_COLUMNS = """game_id, user_id, guild_id, decided_at, with_computers, rank, outcome, amber, left_at,
    stake, beaten, rating, rating_change, doubt_change"""
# SQLite 3.34 cannot drop a column.
_WITHOUT_THE_MARK = (
    """CREATE TABLE counted_results (
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    -- Negative for an erased person.
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    decided_at INTEGER NOT NULL,
    with_computers INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    outcome TEXT NOT NULL CHECK (outcome IN ('won', 'lost', 'undecided')),
    amber INTEGER,
    left_at INTEGER NOT NULL,
    stake TEXT NOT NULL,
    beaten TEXT NOT NULL,
    -- The rating after the game, and what the game did to it, so that it can be taken back.
    rating INTEGER,
    rating_change INTEGER NOT NULL,
    doubt_change REAL NOT NULL,
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID""",
    f"""INSERT INTO counted_results SELECT {_COLUMNS} FROM results
    WHERE game_id IN (SELECT id FROM games)""",
    "DROP TABLE results",
    "ALTER TABLE counted_results RENAME TO results",
    "CREATE INDEX results_by_user ON results (user_id)",
    """CREATE INDEX rated_results ON results (user_id, guild_id, decided_at)
    WHERE rating IS NOT NULL""",
)


class _Row(NamedTuple):
    game_id: str
    user_id: int
    guild_id: int
    decided_at: int
    with_computers: bool
    rank: int
    outcome: str
    amber: int | None
    stake: str
    beaten: str


def migrate(sql: sqlite3.Connection) -> None:
    rows = [_Row(*row) for row in sql.execute(_UNCOUNTED)]
    for _, game in groupby(rows, lambda row: row.game_id):
        _count(sql, list(game))
    for statement in _WITHOUT_THE_MARK:
        sql.execute(statement)


def _count(sql: sqlite3.Connection, game: list[_Row]) -> None:
    for row in game:
        if row.outcome != "undecided":
            kind = row.user_id, row.guild_id, row.with_computers, row.beaten
            sql.execute(_TALLY, (*kind, row.outcome == "won", row.amber))
    at_stake = [row for row in game if row.stake != "none"]
    for own, rival in permutations(at_stake, 2):
        if not own.outcome == rival.outcome == "undecided":
            score = own.rank < rival.rank, own.rank > rival.rank
            sql.execute(_MEET, (own.user_id, own.guild_id, rival.user_id, *score, own.game_id))
    if len(at_stake) > 1 and not game[0].with_computers:
        _rate(sql, at_stake)


def _rate(sql: sqlite3.Connection, field: list[_Row]) -> None:
    query = "SELECT rating, doubt FROM ratings WHERE user_id = ? AND guild_id = ?"
    skills = {
        row: sql.execute(query, (row.user_id, row.guild_id)).fetchone() or _NEWCOMER
        for row in field
    }
    for row, (points, doubt_change) in _changes(skills).items():
        rating, doubt = skills[row][0] + points, skills[row][1] + doubt_change
        won = row.outcome == "won"
        sql.execute(_RATE, (row.user_id, row.guild_id, rating, doubt, won, row.decided_at))
        sql.execute(
            "UPDATE results SET rating = ?, rating_change = ?, doubt_change = ?"
            " WHERE game_id = ? AND user_id = ?",
            (rating, points, doubt_change, row.game_id, row.user_id),
        )


def _changes(skills: dict[_Row, tuple[int, float]]) -> dict[_Row, tuple[int, float]]:
    """A tie is the mean of its orders, a better place never pays less, and no winner loses."""
    ranks = sorted({row.rank for row in skills})
    places = [[row for row in skills if row.rank == rank] for rank in ranks]
    gains: dict[_Row, list[float]] = {row: [] for row in skills}
    doubts: dict[_Row, list[float]] = {row: [] for row in skills}
    for turn in range(lcm(*map(len, places))):
        order = [tied[(i + turn) % len(tied)] for tied in places for i in range(len(tied))]
        before = [[_MODEL.rating(skills[row][0] / _POINTS, skills[row][1])] for row in order]
        for row, (after,) in zip(order, _MODEL.rate(before), strict=True):
            gains[row].append(after.mu * _POINTS - skills[row][0])
            doubts[row].append(after.sigma - skills[row][1])

    pools: list[list[_Row]] = []

    def gain_of(pool: list[_Row]) -> float:
        return fmean(fmean(gains[row]) for row in pool)

    for row in sorted(skills, key=lambda row: (row.rank, -gain_of([row]))):
        pools.append([row])
        while len(pools) > 1 and gain_of(pools[-2]) < gain_of(pools[-1]):
            pools[-2:] = [pools[-2] + pools[-1]]
    points = {row: round(gain_of(pool)) for pool in pools for row in pool}
    points |= {row: max(0, points[row]) for row in places[0]}
    return {row: (points[row], fmean(doubts[row])) for row in skills}
