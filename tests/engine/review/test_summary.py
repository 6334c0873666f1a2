import pytest

from engine.review import summary
from engine.review.model import Draw, Review, Verdict


def verdict(turn=1, chance=0.4, loss=0.0, amber_loss=0.0, label=None):
    return Verdict(turn, 0, chance, (), loss, amber_loss, label)


def duel(*chances):
    return Review((), tuple(Draw((each, 1 - each), (0.01, -0.01)) for each in chances))


def test_accuracy_is_full_for_the_best_turns_and_falls_with_each_loss():
    scores = [summary.accuracy([verdict(loss=loss)]) for loss in (0, 0.01, 0.05, 0.4)]
    assert scores == sorted(set(scores), reverse=True)
    assert (scores[0], summary.accuracy([])) == (1, None)


@pytest.mark.parametrize(("chance", "counts"), [(0.01, True), (0.99, True), (0.5, False)])
def test_amber_is_judged_only_where_the_game_is_all_but_decided(chance, counts):
    assert (summary.accuracy([verdict(chance=chance, amber_loss=2)]) < 1) == counts


def test_the_costliest_turns_are_the_three_worst_with_a_label():
    losses = {1: 0.1, 2: 0.3, 3: 0.2, 4: 0.09}
    verdicts = [verdict(turn, loss=loss, label="mistake") for turn, loss in losses.items()]
    assert [v.turn for v in summary.costliest([*verdicts, verdict(5, loss=0.5)])] == [2, 3, 1]


def test_turning_points_are_large_swings_that_stand_apart():
    assert summary.turning_points(duel(0.5, 0.52, 0.8, 0.6, 0.6, 0.61, 0.1, 0.1)) == [2, 6]
    assert summary.turning_points(duel(0.5, 0.52, 0.55)) == []


def test_luck_adds_up_over_the_deal_and_every_draw():
    assert summary.luck(duel(0.5, 0.5, 0.5), 1) == pytest.approx(-0.03)


@pytest.mark.parametrize(
    ("facts", "mark"),
    [
        ({"loss": 0.04}, 0.5),
        ({"loss": 0.08, "amber_loss": 5}, 0.25),
        ({"chance": 0.01, "amber_loss": 1}, 0.5),
        ({"chance": 0.96, "loss": 0.04, "amber_loss": 2}, 0.25),
    ],
)
def test_each_4_points_lost_or_amber_in_a_decided_game_halves_the_mark(facts, mark):
    assert summary.accuracy([verdict(**facts)]) == pytest.approx(mark)
    assert summary.accuracy([verdict(**facts), verdict()]) == pytest.approx((1 + mark) / 2)


@pytest.mark.parametrize(
    ("chance", "loss", "decided"),
    [(0.02, 0.02, True), (0.02, 0.04, False), (0.94, 0.05, False), (0.96, 0, True)],
)
def test_a_game_is_decided_under_5_or_over_95_percent_after_either_turn(chance, loss, decided):
    assert verdict(chance=chance, loss=loss).decided == decided


@pytest.mark.parametrize(("after", "points"), [(0.57, []), (0.59, [1]), (0.41, [1])])
def test_a_turning_point_moves_a_chance_by_8_points(after, points):
    assert summary.turning_points(duel(0.5, after)) == points


def test_the_three_largest_swings_are_given_in_the_games_order():
    review = duel(0.5, 0.6, 0.6, 0.4, 0.4, 0.7, 0.7, 0.1)
    assert summary.turning_points(review) == [3, 5, 7]


def test_a_fall_is_a_turning_point_even_if_several_rivals_share_the_gain():
    draws = (Draw(chances, (0, 0, 0)) for chances in [(0.4, 0.3, 0.3), (0.3, 0.35, 0.35)])
    assert summary.turning_points(Review((), tuple(draws))) == [1]


@pytest.mark.parametrize(("gap", "points"), [(4, [1]), (5, [1, 6])])
def test_turning_points_stand_a_twelfth_of_a_long_game_apart(gap, points):
    assert summary.turning_points(duel(0.5, *[0.9] * gap, *[0.7] * (60 - gap))) == points
