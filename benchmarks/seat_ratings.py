"""Whether always sitting first earns a rating among equals.

Ten equal players play 50 duels each, and one of them sits first in all of theirs. The first seat
wins 71% of duels, as it does among computer merchants of every level but easy.
"""

from pathlib import Path
from random import Random
from statistics import fmean, stdev

from benchmarks.size import sized
from bot.ratings.results import Result
from bot.ratings.seats import seat_advantages
from bot.ratings.skill import NEWCOMER, Skill, rated
from engine import default_components, make_deal

PLAYERS, DUELS_EACH, RUNS = 10, 50, 200
FIRST_SEAT_WINS = 0.71


def lead_of_the_first_player(seed: int, *, allowed_for: bool = True) -> float:
    """Return player 0's rating at the end, less the mean of the others'."""
    box, rng = default_components(), Random(seed)
    advantages = seat_advantages(make_deal(box.tiles, box.contracts, 2, "any"))
    skills = dict.fromkeys(range(PLAYERS), NEWCOMER)
    for _ in range(DUELS_EACH):
        everyone = rng.sample(range(PLAYERS), PLAYERS)
        for first in range(0, PLAYERS, 2):
            pair = sorted(everyone[first : first + 2], key=bool)
            ranks = (1, 2) if rng.random() < FIRST_SEAT_WINS else (2, 1)
            duel = [
                Result(
                    "", player, 0, 0, False, rank, "won" if rank == 1 else "lost", None
                )._replace(seat_advantage=advantage * allowed_for)
                for player, rank, advantage in zip(pair, ranks, advantages, strict=True)
            ]
            for each in rated(duel, skills):
                rating, sigma = skills[each.user_id]
                skills[each.user_id] = Skill(rating + each.rating_change, sigma + each.doubt_change)
    return skills.pop(0).rating - fmean(skill.rating for skill in skills.values())


async def mean_lead(_: Path) -> dict[str, float]:
    runs = range(sized(RUNS, 2))
    leads = [lead_of_the_first_player(seed) for seed in runs]
    ignored = [lead_of_the_first_player(seed, allowed_for=False) for seed in runs]
    return {
        "mean lead in rating (reach: under 25)": fmean(leads),
        "its standard error": stdev(leads) / len(leads) ** 0.5,
        "mean lead if the seat were ignored": fmean(ignored),
    }
