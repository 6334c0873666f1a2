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
