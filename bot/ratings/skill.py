"""What one game does to its players' ratings: OpenSkill's Plackett-Luce model, made fair."""

from collections.abc import Iterator, Mapping, Sequence
from math import lcm
from statistics import fmean
from typing import Final, NamedTuple

from openskill.models import PlackettLuce

from bot.ratings.results import Result

_MODEL: Final = PlackettLuce()
_POINTS: Final = 40
"""To one unit of the model's skill."""


class Skill(NamedTuple):
    rating: int
    sigma: float


NEWCOMER: Final = Skill(1000, _MODEL.sigma)


class _ModelChange(NamedTuple):
    gain: float
    """In points of rating, not yet rounded."""
    sigma: float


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
    """Return each person's change: the model's, except that a better place never pays less."""
    places = _people_by_place(field)
    # The model undervalues ties, so a tie counts as the mean of the orders that would break it.
    outcomes = [_model_changes(order, skills) for order in _orders_without_ties(places)]
    gains = {user: fmean(each[user].gain for each in outcomes) for user in outcomes[0]}

    best_first = []
    for tied in places:
        best_first += sorted(tied, key=lambda user: -gains[user])
    fair_gains = _pooled_where_rising([gains[user] for user in best_first])

    changes = {}
    for user, gain in zip(best_first, fair_gains, strict=True):
        won = user in places[0]
        points = max(0, round(gain)) if won else round(gain)
        changes[user] = Skill(points, fmean(each[user].sigma for each in outcomes))
    return changes


def _people_by_place(field: Sequence[Result]) -> list[list[int]]:
    """List the people who share each place, from the first place down."""
    places = sorted({result.place for result in field})
    return [[result.user_id for result in field if result.place == place] for place in places]


def _orders_without_ties(places: list[list[int]]) -> Iterator[list[int]]:
    """Rotate those who tie, until each has stood equally often at each spot that they share."""
    for rotation in range(lcm(*map(len, places))):
        order = []
        for tied in places:
            first = rotation % len(tied)
            order += tied[first:] + tied[:first]
        yield order


def _model_changes(order: list[int], skills: Mapping[int, Skill]) -> dict[int, _ModelChange]:
    """Ask the model about a game that ended in this order, with no ties."""
    before = [_MODEL.rating(skills[user].rating / _POINTS, skills[user].sigma) for user in order]
    after = _MODEL.rate([[each] for each in before])
    return {
        user: _ModelChange(new.mu * _POINTS - skills[user].rating, new.sigma - skills[user].sigma)
        for user, (new,) in zip(order, after, strict=True)
    }


def _pooled_where_rising(gains: Sequence[float]) -> list[float]:
    """Even out the gains wherever a better place would gain less than a worse one."""
    pools: list[list[float]] = []
    for gain in gains:
        pools.append([gain])
        while len(pools) > 1 and fmean(pools[-2]) < fmean(pools[-1]):
            pools[-2:] = [pools[-2] + pools[-1]]
    return [fmean(pool) for pool in pools for _ in pool]
