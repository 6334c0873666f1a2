"""What one game does to its players' ratings: OpenSkill's Plackett-Luce model, made fair."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from math import lcm
from statistics import fmean
from typing import Final, NamedTuple

from openskill.models import PlackettLuce

from bot.storage.models.results import Result

_MODEL: Final = PlackettLuce()
_POINTS: Final = 40
"""To one unit of the model's skill."""


class Skill(NamedTuple):
    rating: int
    sigma: float


NEWCOMER: Final = Skill(1000, _MODEL.sigma)


def rated(game: Sequence[Result], skills: Mapping[int, Skill]) -> list[Result]:
    """The same results, with a rating on those that move one. Only games among people do."""
    field = [each for each in game if each.stake != "none" and not each.with_computers]
    while len(field) > 1:
        changes = _changes(field, skills)
        unearned = [r for r in field if r.stake == "loss" and changes[r.user_id].rating >= 0]
        if not unearned:
            return [_moved(r, skills, changes[r.user_id]) if r in field else r for r in game]
        field = [each for each in field if each not in unearned]
    return list(game)


def _moved(result: Result, skills: Mapping[int, Skill], change: Skill) -> Result:
    rating = skills[result.user_id].rating + change.rating
    return result._replace(rating=rating, rating_change=change.rating, doubt_change=change.sigma)


def _changes(field: Sequence[Result], skills: Mapping[int, Skill]) -> dict[int, Skill]:
    """Return each person's change. A tie is the mean of its orders: the model undervalues ties."""
    ranked = sorted(field, key=lambda result: result.place)
    places = [[r.user_id for r in tied] for _, tied in groupby(ranked, lambda r: r.place)]
    orders = [
        _in_order(
            [tied[(i + turn) % len(tied)] for tied in places for i in range(len(tied))], skills
        )
        for turn in range(lcm(*map(len, places)))
    ]
    gains = {user: fmean(order[user][0] for order in orders) for user in orders[0]}
    users = [user for tied in places for user in sorted(tied, key=lambda user: -gains[user])]
    changes = {}
    for user, gain in zip(
        users, _pooled_where_rising([gains[user] for user in users]), strict=True
    ):
        points = max(0, round(gain)) if user in places[0] else round(gain)
        changes[user] = Skill(points, fmean(order[user][1] for order in orders))
    return changes


def _in_order(users: list[int], skills: Mapping[int, Skill]) -> dict[int, tuple[float, float]]:
    before = [_MODEL.rating(skills[user].rating / _POINTS, skills[user].sigma) for user in users]
    after = _MODEL.rate([[each] for each in before])
    return {
        user: (new.mu * _POINTS - skills[user].rating, new.sigma - skills[user].sigma)
        for user, (new,) in zip(users, after, strict=True)
    }


def _pooled_where_rising(gains: Sequence[float]) -> list[float]:
    """Even out the gains wherever a better place would gain less than a worse one."""
    pools: list[list[float]] = []
    for gain in gains:
        pools.append([gain])
        while len(pools) > 1 and fmean(pools[-2]) < fmean(pools[-1]):
            pools[-2:] = [pools[-2] + pools[-1]]
    return [fmean(pool) for pool in pools for _ in pool]
