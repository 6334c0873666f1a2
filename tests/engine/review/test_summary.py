import pytest

from engine.review import summary
from engine.review.hindsight import with_hindsight
from engine.review.model import Draw, Review, Verdict, cost_of, label_for


def verdict(turn=1, chance=0.4, loss=0.0, amber_loss=0.0, stake=0.0, seat=0):
    label = label_for(cost_of(chance, loss, amber_loss))
    return Verdict(turn, seat, chance, (), loss, amber_loss, label, stake)


def duel(*chances):
    """A duel in which the draws account for every swing."""
    lucks = [new - old for old, new in zip([chances[0], *chances], chances, strict=False)]
    draws = [Draw((c, 1 - c), (luck, -luck)) for c, luck in zip(chances, lucks, strict=True)]
    return Review(tuple(verdict(turn) for turn in range(1, len(chances))), tuple(draws))


def turns_of(review):
    return [point.turn for point in summary.turning_points(review)]


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        pytest.param([], None, id="no turns"),
        pytest.param([{}], 1, id="nothing at stake"),
        pytest.param([{"stake": 0.2}], 1, id="the best"),
        pytest.param([{"loss": 0.05, "stake": 0.2}], 0.75, id="a quarter lost"),
        pytest.param([{"amber_loss": 1, "stake": 0.12}], 0.5, id="in amber"),
        pytest.param([{"loss": 0.1, "stake": 0.1}, {}, {}, {}], 0, id="idle, and free turns"),
        pytest.param([{"loss": 0.01, "stake": 0.01}, {"stake": 0.19}], 0.95, id="weighed"),
        pytest.param([{"loss": 0.3, "stake": 0.1}], 0, id="worse than idle"),
        pytest.param([{"loss": 0.3}], 0, id="where idling was best"),
    ],
)
def test_accuracy_is_the_share_won_of_what_hung_on_the_turns(turns, expected):
    assert summary.accuracy([verdict(**each) for each in turns]) == pytest.approx(expected)


def test_the_costliest_turns_are_the_three_worst_in_either_currency():
    costs = [{"loss": 0.1}, {"amber_loss": 4}, {"loss": 0.3}, {"loss": 0.09}]
    verdicts = [verdict(turn, **each) for turn, each in enumerate(costs, 1)]
    assert [v.turn for v in summary.costliest(verdicts)] == [3, 2, 1]


def test_a_loss_too_small_for_a_label_is_still_among_the_costliest():
    assert [v.turn for v in summary.costliest([verdict(1), verdict(2, amber_loss=0.3)])] == [2]


def test_turning_points_are_large_swings_that_stand_apart():
    assert turns_of(duel(0.5, 0.52, 0.8, 0.6, 0.6, 0.61, 0.1, 0.1)) == [2, 6]
    assert turns_of(duel(0.5, 0.52, 0.55)) == []


def test_luck_adds_up_over_the_deal_and_every_draw():
    assert summary.luck(duel(0.5, 0.6, 0.8), 1) == pytest.approx(-0.3)


@pytest.mark.parametrize(("after", "points"), [(0.57, []), (0.59, [1]), (0.41, [1])])
def test_a_turning_point_moves_a_chance_by_8_points(after, points):
    assert turns_of(duel(0.5, after)) == points


def test_the_three_largest_swings_are_given_in_the_games_order():
    assert turns_of(duel(0.5, 0.6, 0.6, 0.4, 0.4, 0.7, 0.7, 0.1)) == [3, 5, 7]


@pytest.mark.parametrize(("gap", "points"), [(4, [1]), (5, [1, 6])])
def test_turning_points_stand_a_twelfth_of_a_long_game_apart(gap, points):
    assert turns_of(duel(0.5, *[0.9] * gap, *[0.7] * (60 - gap))) == points


@pytest.mark.parametrize(
    ("after", "luck", "loss", "expected"),
    [
        pytest.param((0.2, 0.4, 0.4), (0, 0, 0), 0.2, (0, "turn"), id="the mover's fall"),
        pytest.param((0.2, 0.6, 0.2), (0, 0, 0), 0.2, (1, "rival"), id="one rival's gain"),
        pytest.param((0.2, 0.4, 0.4), (-0.15, 0.1, 0.05), 0.12, (0, "draw"), id="mostly the draw"),
        pytest.param((0.8, 0.1, 0.1), (0.4, -0.2, -0.2), 0.1, (0, "draw"), id="a lucky mistake"),
        pytest.param((0.8, 0.1, 0.1), (0, 0, 0), 0.4, None, id="a mistake never raises its maker"),
        pytest.param((0.8, 0.1, 0.1), (-0.4, 0.2, 0.2), 0, None, id="nor does a bad draw"),
        pytest.param((0.2, 0.4, 0.4), (0, 0, 0), 0.04, None, id="too small to be the cause"),
    ],
)
def test_a_turning_point_has_a_cause_that_fits_its_direction(after, luck, loss, expected):
    review = Review((verdict(loss=loss),), (Draw((0.4, 0.3, 0.3), (0, 0, 0)), Draw(after, luck)))
    found = [(point.seat, point.cause) for point in summary.turning_points(review)]
    assert found == ([expected] if expected else [])


def test_hindsight_leaves_a_chart_that_luck_and_losses_account_for():
    draws = [Draw((0.5, 0.3, 0.2), (0, 0, 0)), Draw((0.1, 0.55, 0.35), (0.1, -0.05, -0.05))]
    corrected = with_hindsight(draws, [verdict(loss=0.5)])
    assert corrected[0].chances == pytest.approx(draws[0].chances)
    assert corrected[1] == draws[1]


def test_hindsight_spreads_a_surprise_over_the_turns_before_it():
    draws = [Draw((0.5, 0.5), (0, 0))] * 3 + [Draw((1, 0), (0, 0))]
    corrected = with_hindsight(draws, [verdict(turn, seat=turn % 2) for turn in (1, 2, 3)])
    assert [draw.chances[0] for draw in corrected] == pytest.approx([0.608, 0.68, 0.8, 1])
    assert all(sum(draw.chances) == pytest.approx(1) for draw in corrected)
