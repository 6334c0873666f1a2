import pytest

from engine.review import summary
from engine.review.model import Draw, Review, Verdict, cost_of, label_for


def verdict(turn=1, chance=0.4, loss=0.0, amber_loss=0.0, stake=0.0, seat=0):
    label = label_for(cost_of(chance, loss, amber_loss))
    return Verdict(turn, seat, chance, (), loss, amber_loss, label, stake)


def duel(*chances):
    """A duel in which the draws account for every swing, on the line of the seat that waits."""
    lucks = [new - old for old, new in zip([chances[0], *chances], chances, strict=False)]
    draws = [Draw((c, 0.5), (luck, 0)) for c, luck in zip(chances, lucks, strict=True)]
    return Review(tuple(verdict(turn, seat=1) for turn in range(1, len(chances))), tuple(draws))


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
    assert summary.luck(duel(0.5, 0.6, 0.8), 0) == pytest.approx(0.3)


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
        pytest.param(0.3, 0, 0.2, (0, "turn"), id="a mistake"),
        pytest.param(0.6, 0.25, 0, (1, "draw"), id="a draw that helps a rival"),
        pytest.param(0.6, 0.1, 0, None, id="a draw that explains too little"),
        pytest.param(0.6, -0.3, 0, None, id="a bad draw never raises a line"),
        pytest.param(0.3, 0, 0.04, None, id="too small a mistake"),
    ],
)
def test_a_turning_point_has_a_cause_that_fits_its_direction(after, luck, loss, expected):
    draws = Draw((0.4 + loss, 0.3), (0, 0)), Draw((0.4, after), (0, luck))
    found = [
        (at.seat, at.cause) for at in summary.turning_points(Review((verdict(loss=loss),), draws))
    ]
    assert found == ([expected] if expected else [])


def test_the_costliest_turn_is_a_turning_point_however_large_the_draws():
    review = duel(0.5, 0.9, 0.9, 0.2, 0.2, 0.9, 0.9, 0.1)
    verdicts = [*review.verdicts]
    verdicts[3] = verdict(4, loss=0.1, seat=1)
    assert 4 in turns_of(review._replace(verdicts=tuple(verdicts)))
