"""Adding games' results to the running totals and ratings, and taking them back out."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Final

import aiosqlite

from bot.storage.models.ratings import NEWCOMER, Skill, rated
from bot.storage.models.results import LEAVERS_RANK, Result

COLUMNS: Final = ", ".join(Result._fields)

_SAVE = f"REPLACE INTO results ({COLUMNS}, counted) VALUES ({'?, ' * len(Result._fields)} 1)"
_SKILLS = """
SELECT guild_id, user_id, rating, doubt FROM json_each(?) CROSS JOIN ratings
    ON user_id = json_extract(value, '$[0]') AND guild_id = json_extract(value, '$[1]')
"""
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


async def count(sql: aiosqlite.Connection, games: Sequence[Sequence[Result]]) -> None:
    """Rate the games in the order given, and store them."""
    skills, done = await _skills(sql, games), []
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


async def recount(
    sql: aiosqlite.Connection, before: Sequence[Result], now: Sequence[Result], *, over: bool
) -> None:
    """Replace one game's results, so that it moves each person's rating once.

    A leaver's moves when they leave, and is not rated again. The others' move when it is `over`.
    """
    rated_before = {each.user_id: each for each in before if each.rating is not None}
    leavers = {
        each.user_id: old
        for each in now
        if (old := rated_before.get(each.user_id)) and old.rank == LEAVERS_RANK
        if each.place == old.place
    }
    # Release 2 paid those who stayed as soon as someone left. They have seen that, so it stands.
    paid = {user for user, old in rated_before.items() if over and old.rank != LEAVERS_RANK}
    undone = [
        r._replace(rating_change=0, doubt_change=0) if r.user_id in paid else r for r in before
    ]
    await _add(sql, [undone], -1)
    if not now:
        return
    skills = (await _skills(sql, [now]))[now[0].guild_id]
    field = [each for each in now if not (paid and each.user_id in leavers)]
    fresh = {each.user_id: each for each in rated(field, skills)}

    def final(result: Result) -> Result:
        if result.user_id in leavers:
            return leavers[result.user_id]
        if result.user_id in paid and fresh[result.user_id].rating is None:
            return result._replace(rating=skills[result.user_id].rating)
        return fresh[result.user_id] if over or result.rank == LEAVERS_RANK else result

    done = [final(each) for each in now]
    await sql.executemany(_SAVE, done)
    await _add(sql, [done], 1)


async def _skills(
    sql: aiosqlite.Connection, games: Sequence[Sequence[Result]]
) -> dict[int, dict[int, Skill]]:
    """Return the skills of those games' players, by server and person."""
    people = {(result.user_id, result.guild_id) for game in games for result in game}
    skills: dict[int, dict[int, Skill]] = defaultdict(lambda: defaultdict(lambda: NEWCOMER))
    for guild_id, user_id, *skill in await sql.execute_fetchall(_SKILLS, [json.dumps([*people])]):
        skills[guild_id][user_id] = Skill(*skill)
    return skills


async def _add(sql: aiosqlite.Connection, games: Sequence[Sequence[Result]], sign: int) -> None:
    tallies, ratings = [], []
    for r in (result for game in games for result in game):
        who, score = (r.user_id, r.guild_id), (sign, sign * (r.outcome == "won"))
        if r.outcome != "undecided":
            tallies.append((*who, r.with_computers, r.beaten, *score, r.amber))
        if r.rating is not None:
            moved = sign * r.rating_change, sign * r.doubt_change
            ratings.append((*who, *moved, *score, r.left_at or r.decided_at))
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
