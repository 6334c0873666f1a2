"""Adding games' results to the running totals and ratings, and taking them back out."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Final

import aiosqlite

from bot.ratings.recounting import recounted
from bot.ratings.results import Result
from bot.ratings.skill import NEWCOMER, Skill

COLUMNS: Final = ", ".join(Result._fields)

_SAVE = f"REPLACE INTO results ({COLUMNS}) VALUES ({', '.join('?' * len(Result._fields))})"
_SKILL = "SELECT rating, doubt FROM ratings WHERE user_id = ? AND guild_id = ?"
_TALLY = """
INSERT INTO tallies VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
ON CONFLICT (user_id, guild_id, with_computers, beaten)
DO UPDATE SET games = games + ?5, wins = wins + ?6,
    best = coalesce(max(best, ?7), best, ?7)
"""
_RATE = f"""
INSERT INTO ratings VALUES (?1, ?2, {NEWCOMER.rating} + ?3, {NEWCOMER.sigma} + ?4, ?5, ?6, ?7, 0)
ON CONFLICT (user_id, guild_id)
DO UPDATE SET rating = rating + ?3, doubt = doubt + ?4, games = games + ?5,
    wins = wins + ?6, played_at = max(played_at, ?7)
"""
MARK_LEFT = f"""
INSERT INTO ratings VALUES (?1, ?2, {NEWCOMER.rating}, {NEWCOMER.sigma}, 0, 0, 0, ?3)
ON CONFLICT (user_id, guild_id) DO UPDATE SET left_at = ?3
"""
_MEET = """
INSERT INTO rivalries VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
ON CONFLICT (user_id, guild_id, rival_id)
DO UPDATE SET games = games + ?4, ahead = ahead + ?5, behind = behind + ?6, last_game_id = ?7
"""


async def recount(
    sql: aiosqlite.Connection, before: Sequence[Result], now: Sequence[Result], *, over: bool
) -> None:
    """Take what a game counted for `before` out of the totals, and put in what it does `now`."""
    await _add(sql, before, -1)
    results = recounted(before, now, await _skills(sql, now), over=over)
    await sql.executemany(_SAVE, results)
    await _add(sql, results, 1)


async def _skills(sql: aiosqlite.Connection, game: Sequence[Result]) -> dict[int, Skill]:
    skills = {}
    for result in game:
        rows = await sql.execute_fetchall(_SKILL, (result.user_id, result.guild_id))
        skills[result.user_id] = next((Skill(*row) for row in rows), NEWCOMER)
    return skills


async def _add(sql: aiosqlite.Connection, game: Sequence[Result], sign: int) -> None:
    tallies, ratings = [], []
    for result in game:
        who, score = (result.user_id, result.guild_id), (sign, sign * (result.outcome == "won"))
        if result.outcome != "undecided" or result.rating is not None:
            tallies.append((*who, result.with_computers, result.beaten, *score, result.amber))
        if result.rating is not None:
            moved = sign * result.rating_change, sign * result.doubt_change
            ratings.append((*who, *moved, *score, result.left_at or result.decided_at))
    await sql.executemany(_TALLY, tallies)
    await sql.executemany(_RATE, ratings)
    await sql.executemany(_MEET, list(_meetings(game, sign)))


def _meetings(game: Sequence[Result], sign: int) -> Iterator[tuple[int | str, ...]]:
    for own, rival in permutations((each for each in game if each.stake != "none"), 2):
        unearned = any(
            a.stake == "loss" and a.place <= b.place for a, b in permutations((own, rival))
        )
        if not unearned and not own.outcome == rival.outcome == "undecided":
            score = sign, sign * (own.place < rival.place), sign * (own.place > rival.place)
            yield own.user_id, own.guild_id, rival.user_id, *score, own.game_id
