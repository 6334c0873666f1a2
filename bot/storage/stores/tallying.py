"""Adding games' results to the running totals and ratings, and taking them back out."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Final

import aiosqlite

from bot.storage.models.ratings import NEWCOMER, Skill, rated
from bot.storage.models.results import Result

COLUMNS: Final = ", ".join(Result._fields)

_SAVE = f"REPLACE INTO results ({COLUMNS}, counted) VALUES ({'?, ' * len(Result._fields)} 1)"
_SKILLS = """
SELECT guild_id, user_id, rating, doubt FROM json_each(?) CROSS JOIN ratings
    ON user_id = json_extract(value, '$[0]') AND guild_id = json_extract(value, '$[1]')
"""
_TALLY = """
INSERT INTO tallies VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
ON CONFLICT DO UPDATE SET games = games + ?5, wins = wins + ?6,
    best = coalesce(max(best, ?7), best, ?7)
"""
_RATE = f"""
INSERT INTO ratings VALUES (?1, ?2, {NEWCOMER.rating} + ?3, {NEWCOMER.sigma} + ?4, ?5, ?6)
ON CONFLICT DO UPDATE SET rating = rating + ?3, doubt = doubt + ?4, games = games + ?5,
    wins = wins + ?6
"""
_MEET = """
INSERT INTO rivalries VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
ON CONFLICT DO UPDATE SET games = games + ?4, ahead = ahead + ?5, behind = behind + ?6,
    last_game_id = ?7
"""


async def count(sql: aiosqlite.Connection, games: Sequence[Sequence[Result]]) -> None:
    """Rate the games in the order given, and store them."""
    people = {(result.user_id, result.guild_id) for game in games for result in game}
    skills: dict[int, dict[int, Skill]] = defaultdict(lambda: defaultdict(lambda: NEWCOMER))
    for guild_id, user_id, *skill in await sql.execute_fetchall(_SKILLS, [json.dumps([*people])]):
        skills[guild_id][user_id] = Skill(*skill)
    done = []
    for game in games:
        known = skills[game[0].guild_id]
        done.append(rated(game, known))
        for result in done[-1]:
            rating, sigma = known[result.user_id]
            known[result.user_id] = Skill(
                rating + result.rating_change, sigma + result.doubt_change
            )
    await sql.executemany(_SAVE, [result for game in done for result in game])
    await _add(sql, done, 1)


async def take_back(sql: aiosqlite.Connection, game: Sequence[Result]) -> None:
    await _add(sql, [game], -1)


async def _add(sql: aiosqlite.Connection, games: Sequence[Sequence[Result]], sign: int) -> None:
    tallies, ratings = [], []
    for r in (result for game in games for result in game):
        who, score = (r.user_id, r.guild_id), (sign, sign * (r.outcome == "won"))
        if r.outcome != "undecided":
            tallies.append((*who, r.with_computers, r.beaten, *score, r.amber))
        if r.rating is not None:
            ratings.append((*who, sign * r.rating_change, sign * r.doubt_change, *score))
    await sql.executemany(_TALLY, tallies)
    await sql.executemany(_RATE, ratings)
    await sql.executemany(_MEET, [row for game in games for row in _meetings(game, sign)])


def _meetings(game: Sequence[Result], sign: int) -> Iterator[tuple[int | str, ...]]:
    for own, rival in permutations((each for each in game if each.stake != "none"), 2):
        unearned = any(
            a.stake == "loss" and a.place <= b.place for a, b in permutations((own, rival))
        )
        if not unearned and not own.outcome == rival.outcome == "undecided":
            score = sign, sign * (own.place < rival.place), sign * (own.place > rival.place)
            yield own.user_id, own.guild_id, rival.user_id, *score, own.game_id
