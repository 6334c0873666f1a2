"""Tallies and ratings, worked out from the stored results whenever they are asked for."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from openskill.models import PlackettLuce, PlackettLuceRating

from bot.storage.models.results import Result


class Totals(NamedTuple):
    games: int
    wins: int
    best: int | None


def tally(results: Iterable[Result], user_id: int, *, with_computers: bool) -> Totals:
    own = [
        result
        for result in results
        if (result.user_id, result.with_computers) == (user_id, with_computers)
        and result.outcome != "undecided"
    ]
    best = max((result.amber for result in own if result.amber is not None), default=None)
    return Totals(len(own), sum(result.outcome == "won" for result in own), best)


def ratings(results: Iterable[Result]) -> dict[int, int]:
    """Best first, from games among people only. A newcomer stands at 1000."""
    model = PlackettLuce()
    skill: dict[int, PlackettLuceRating] = defaultdict(model.rating)
    rated = (result for result in results if not result.with_computers)
    for _, rows in groupby(rated, key=lambda result: result.game_id):
        game = list(rows)
        if len(game) > 1:
            teams = [[skill[result.user_id]] for result in game]
            after = model.rate(teams, ranks=[float(result.rank) for result in game])
            skill.update(
                {result.user_id: team[0] for result, team in zip(game, after, strict=True)}
            )
    shown = {
        user: round(1000 + 40 * (each.mu - model.mu)) for user, each in skill.items() if user > 0
    }
    return dict(sorted(shown.items(), key=lambda item: -item[1]))
