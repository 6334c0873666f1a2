import random
from itertools import permutations

from bot.ratings.skill import NEWCOMER, Skill, rated
from tests.bot.people.scenes import finish


def changes(game, skills=None):
    skills = skills or dict.fromkeys((result.user_id for result in game), NEWCOMER)
    return [result.rating and result.rating_change for result in rated(game, skills)]


def test_a_first_duel_is_worth_105_points():
    assert changes(finish("g", {1: 1, 2: 2})) == [105, -105]


def test_newcomers_who_share_first_place_gain_alike_and_most():
    first, second, third, *_ = changes(finish("g", {1: 1, 2: 1, 3: 3, 4: 4, 5: 5, 6: 6}))
    assert first == second > third


def test_a_better_place_never_gains_less_and_the_first_never_loses():
    chance = random.Random(0)
    for _ in range(400):
        amber = [chance.randrange(5) for _ in range(chance.randint(2, 6))]
        ranks = {n: 1 + sum(other > own for other in amber) for n, own in enumerate(amber, 1)}
        skills = {n: Skill(chance.randint(400, 1800), chance.uniform(1, 8.4)) for n in ranks}
        game = rated(finish("g", ranks), skills)
        for one, other in permutations(game, 2):
            assert one.rank >= other.rank or one.rating_change >= other.rating_change
        assert all(result.rating_change >= 0 for result in game if result.rank == 1)


def test_a_game_that_a_computer_played_can_cost_a_rating_and_not_raise_it():
    winner, loser = finish("g", {1: 1, 2: 2})
    assert changes([winner._replace(stake="loss"), loser]) == [None, None]
    assert changes([winner, loser._replace(stake="loss")]) == [105, -105]


def test_of_two_who_left_the_earlier_loses_and_the_later_gains_nothing():
    early, late = finish("g", {1: 7, 2: 7})
    assert changes([early._replace(left_at=10), late._replace(left_at=20)]) == [-105, None]
