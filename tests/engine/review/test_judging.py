"""A verdict's loss and label, in positions with a known answer and on scripted worlds."""

from statistics import fmean

import pytest

from engine import parse_action, view_of
from engine.computer.analysis import ValuedTurn
from engine.review import judging
from engine.review.judging import judge_turn, label_for
from tests import kit
from tests.engine.computer.games import inn_race


def turn(text):
    return tuple(map(parse_action, text.split(", ")))


def test_amber_left_behind_in_a_won_game_is_lost_but_gets_no_label():
    won = kit.position(
        steps=14, markets={0: "amber3 - - - - - -"}, hand="c13", tiles="honey2 honey3"
    )
    verdict = judge_turn(view_of(won, 0), turn("buy 1"), 0)
    assert verdict.best == turn("fulfil c13=honey2+honey3, buy 1")
    assert (verdict.chance, verdict.loss, verdict.amber_loss, verdict.label) == (1, 0, 4, None)


def test_the_best_turn_is_found_by_search_unless_the_effort_is_small():
    view, played = view_of(inn_race(), 0), turn("travel, buy 1")
    verdict = judge_turn(view, played, 0, effort=0.25)
    assert (verdict.best, verdict.label) == (turn("travel, buy 3"), "blunder")
    assert judge_turn(view, played, 0, effort=0.2).best == played


def test_the_best_turn_loses_nothing():
    played = turn("travel, buy 3")
    verdict = judge_turn(view_of(inn_race(), 0), played, 0)
    assert verdict == (1, 0, pytest.approx(1, abs=0.05), played, 0, 0, None)


def test_a_lucky_estimate_from_a_few_worlds_is_not_labelled():
    close_race = kit.with_seat(kit.position(steps=9), 1, steps=10)
    view, played = view_of(close_race, 0), turn("travel, travel")
    verdicts = [judge_turn(view, played, seed, effort=0.001) for seed in range(30)]
    labelled = {verdict.label is not None for verdict in verdicts if verdict.loss >= 0.04}
    assert labelled == {False, True}


@pytest.mark.parametrize(
    ("loss", "label"),
    [
        (0.039, None),
        (0.04, "inaccuracy"),
        (0.079, "inaccuracy"),
        (0.08, "mistake"),
        (0.149, "mistake"),
        (0.15, "blunder"),
    ],
)
def test_labels_start_at_4_8_and_15_points(loss, label):
    assert label_for(loss, 0) == label


@pytest.fixture
def judged(monkeypatch):
    """Judge an idle turn whose chance is 30% and 50% in alternate worlds, with a margin of -1.

    Each argument is one measurement: how much more chance the rival turn has in each world.
    """

    def judge(*measurements, amber=2.0, effort=0.2):
        def valued(actions, chances, margin):
            margins = (margin,) * len(chances)
            return ValuedTurn(actions, fmean(chances), margin, tuple(chances), margins)

        def measure(_view, turns, seed, work):
            gaps = measurements[len(judge.calls)]
            judge.calls.append((seed, work))
            own = [0.5 if world % 2 else 0.3 for world in range(len(gaps))]
            rival = [chance + gap for chance, gap in zip(own, gaps, strict=True)]
            return valued(turns[0], own, -1.0), valued(turns[1], rival, amber - 1.0)

        judge.calls = []
        monkeypatch.setattr(judging, "measure", measure)
        return judge_turn(view_of(kit.position(), 0), turn("tax, tax"), 0, effort)

    return judge


@pytest.mark.parametrize(("spread", "label"), [(0.19, "mistake"), (0.2, None)])
def test_a_label_takes_two_standard_errors(judged, spread, label):
    """Over 16 worlds, the standard errors are 0.049 and 0.052."""
    gaps = [0.1 + spread, 0.1 - spread] * 4
    verdict = judged(gaps, gaps)
    assert (verdict.chance, verdict.loss, verdict.amber_loss) == pytest.approx((0.4, 0.1, 2))
    assert verdict.label == label


@pytest.mark.parametrize(("more", "label"), [([0.2], None), ([0.2, 0.2], "blunder")])
def test_a_label_takes_four_worlds(judged, more, label):
    assert judged([0.2, 0.2], more).label == label


def test_a_turn_that_may_earn_a_label_is_measured_again_and_both_count(judged):
    assert judged([0.05] * 4, [0.25] * 12).loss == pytest.approx(0.2)
    (first_seed, first_work), (second_seed, second_work) = judged.calls
    assert first_seed != second_seed
    assert (first_work, second_work) == (2000, 10_000)


@pytest.mark.parametrize(
    ("gaps", "measurements"),
    [
        pytest.param([0.035] * 4, 1, id="surely under a label"),
        pytest.param([0.02, 0.04] * 2, 2, id="within the noise of one"),
        pytest.param([0.325, -0.275] * 2, 2, id="noisy, and over half way"),
        pytest.param([0.315, -0.285] * 2, 1, id="noisy, and far from one"),
    ],
)
def test_only_a_doubtful_turn_costs_a_second_measurement(judged, gaps, measurements):
    judged(gaps, gaps)
    assert len(judged.calls) == measurements


@pytest.mark.parametrize(("gap", "amber"), [(-0.1, -1.0), (0.0, 0.0), (0.01, -3.0)])
def test_a_turn_that_holds_up_on_fresh_worlds_is_the_best(judged, gap, amber):
    verdict = judged([gap] * 4, amber=amber)
    assert verdict == (1, 0, pytest.approx(0.4), turn("tax, tax"), 0, 0, None)


@pytest.mark.parametrize(
    ("gap", "amber", "losses"), [(-0.01, 3.0, (0, 3)), (0.03, -1.0, (0.03, 0))]
)
def test_neither_loss_is_ever_negative(judged, gap, amber, losses):
    verdict = judged([gap] * 4, amber=amber)
    assert (verdict.loss, verdict.amber_loss) == pytest.approx(losses)


@pytest.mark.parametrize(("effort", "work"), [(1, 36_000), (0.25, 9000)])
def test_the_search_is_thinned_with_the_effort(monkeypatch, effort, work):
    def analyse(_view, _seed, given, include):
        assert given == work
        return [ValuedTurn(include[0], 0.5, 0)]

    monkeypatch.setattr(judging, "analyse", analyse)
    assert judge_turn(view_of(kit.position(), 0), turn("tax, tax"), 0, effort).chance == 0.5
