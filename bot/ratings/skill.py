"""What one game does to its players' ratings: OpenSkill's Plackett-Luce model, made fair."""

from collections.abc import Iterator, Mapping, Sequence
from math import lcm, pi, sqrt
from statistics import fmean
from typing import Final, NamedTuple

from openskill.models import PlackettLuce

from bot.ratings.results import LEAVERS_RANK, Result

_MODEL: Final = PlackettLuce()
_POINTS: Final = 40
"""To one unit of the model's skill."""


class Skill(NamedTuple):
    rating: int
    sigma: float


NEWCOMER: Final = Skill(1000, _MODEL.sigma)


class _SeatedSkill(NamedTuple):
    """A person's skill in one seat, in the model's own units."""

    mu: float
    sigma: float


class _ModelChange(NamedTuple):
    gain: float
    """In points of rating, not yet rounded."""
    sigma: float


def rated(game: Sequence[Result], skills: Mapping[int, Skill]) -> list[Result]:
    """The same results, with a rating on those that move one. Only games among people do."""
    at_stake = [each for each in game if each.stake != "none" and not each.with_computers]
    changes = _earned_changes([each for each in at_stake if each.stake != "forfeit"], skills)
    # Whoever gave up is rated only against those ahead, so outstaying another leaver pays nothing.
    for own in (each for each in at_stake if each.stake == "forfeit" or each.rank == LEAVERS_RANK):
        changes.pop(own.user_id, None)
        if ahead := [each for each in at_stake if each.place < own.place]:
            changes[own.user_id] = _changes([*ahead, own], skills)[own.user_id]
    return [_moved(r, skills, changes[r.user_id]) if r.user_id in changes else r for r in game]


def _earned_changes(field: Sequence[Result], skills: Mapping[int, Skill]) -> dict[int, Skill]:
    """Rate a field, leaving out anyone who could only lose and would not."""
    while len(field) > 1:
        changes = _changes(field, skills)
        unearned = [r for r in field if r.stake == "loss" and changes[r.user_id].rating >= 0]
        if not unearned:
            return changes
        field = [each for each in field if each not in unearned]
    return {}


def _moved(result: Result, skills: Mapping[int, Skill], change: Skill) -> Result:
    rating = skills[result.user_id].rating + change.rating
    return result._replace(rating=rating, rating_change=change.rating, doubt_change=change.sigma)


def _changes(field: Sequence[Result], skills: Mapping[int, Skill]) -> dict[int, Skill]:
    """Return each person's change: the model's, except that a better place never pays less."""
    places, seated = _people_by_place(field), _with_seats(field, skills)
    # The model undervalues ties, so a tie counts as the mean of the orders that would break it.
    outcomes = [_model_changes(order, seated) for order in _orders_without_ties(places)]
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


def _with_seats(field: Sequence[Result], skills: Mapping[int, Skill]) -> dict[int, _SeatedSkill]:
    """Add each seat's advantage to its person's skill, so that the model expects it."""
    doubts = [skills[result.user_id].sigma ** 2 + _MODEL.tau**2 for result in field]
    # The model divides skills by the root of this, but doubt does not make a seat matter less.
    spread = sum(doubts) + len(field) * _MODEL.beta**2
    # The errors in two ratings pull their expected result towards even. This makes up for that,
    # by MacKay's approximation of a logistic curve's mean under a normal error.
    scale = sqrt(spread + pi / 8 * 2 * fmean(doubts))
    return {
        result.user_id: _SeatedSkill(rating / _POINTS + scale * result.seat_advantage, sigma)
        for result in field
        for rating, sigma in [skills[result.user_id]]
    }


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


def _model_changes(order: list[int], skills: Mapping[int, _SeatedSkill]) -> dict[int, _ModelChange]:
    """Ask the model about a game that ended in this order, with no ties."""
    after = _MODEL.rate([[_MODEL.rating(*skills[user])] for user in order])
    return {
        user: _ModelChange((new.mu - skills[user].mu) * _POINTS, new.sigma - skills[user].sigma)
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
