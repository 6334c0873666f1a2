"""A verdict's losses and label, in positions with a known answer and on scripted worlds."""

from statistics import fmean

import pytest

from engine import parse_action, view_of
from engine.computer.analysis import ValuedTurn
from engine.review import judging
from engine.review.judging import judge_turn
from engine.review.model import cost_of, label_for
from tests import kit
from tests.engine.computer.games import inn_race


def turn(text):
    return tuple(map(parse_action, text.split(", ")))


def test_a_turn_that_wins_at_once_is_the_best_whatever_amber_it_leaves():
    won = kit.position(
        steps=14, markets={0: "amber3 - - - - - -"}, hand="c13", tiles="honey2 honey3"
    )
    verdict = judge_turn(view_of(won, 0), turn("buy 1"), 0)
    assert verdict[2:7] == (1, turn("buy 1"), 0, 0, None)


def test_a_seat_with_no_chance_is_taught_in_amber():
    lost = kit.position(5, steps=9, hand="c13", tiles="honey2 honey3")
    lost = kit.with_seat(lost, 1, steps=14, coins=20, tiles="amber3 " * 12)
    verdict = judge_turn(view_of(lost, 0), turn("tax, discard c13"), 0)
    assert (verdict.loss, verdict.by_amber) == (0, True)
    assert verdict.amber_loss > 2
    assert verdict.label in ("mistake", "blunder")


def test_nobody_is_told_to_end_the_game_as_a_loss():
    lost = kit.with_seat(kit.position(steps=14, markets={0: "amber3 - - - - - -"}), 1, steps=14)
    view = view_of(kit.with_seat(lost, 1, tiles="amber3 " * 5), 0)
    assert parse_action("buy 1") not in judge_turn(view, turn("tax, tax"), 0).best


def test_doing_nothing_loses_all_that_was_at_stake_and_the_best_turn_none_of_it():
    view = view_of(kit.position(), 0)
    idle = judge_turn(view, turn("tax, tax"), 0)
    best = judge_turn(view, idle.best, 0)
    assert idle.cost == idle.stake > 0.04
    assert (best.cost, best.stake) == (0, pytest.approx(idle.stake, abs=0.06))


def test_the_best_turn_is_found_by_search_unless_the_effort_is_small():
    view, played = view_of(inn_race(), 0), turn("travel, buy 1")
    verdict = judge_turn(view, played, 0, effort=0.25)
    assert (verdict.best, verdict.label) == (turn("travel, buy 3"), "blunder")
    assert judge_turn(view, played, 0, effort=0.2).best == played


def test_the_best_turn_loses_nothing():
    played = turn("travel, buy 3")
    verdict = judge_turn(view_of(inn_race(), 0), played, 0)
    assert verdict[:7] == (1, 0, pytest.approx(1, abs=0.05), played, 0, 0, None)


@pytest.mark.parametrize(
    ("chance", "loss", "amber_loss", "label"),
    [
        (0.4, 0.039, 0.66, None),
        (0.4, 0.04, 0, "inaccuracy"),
        (0.4, 0.079, 1.3, "inaccuracy"),
        (0.4, 0.08, 0, "mistake"),
        (0.4, 0.149, 2.4, "mistake"),
        (0.4, 0.15, 0, "blunder"),
        (0.0, 0, 0.7, "inaccuracy"),
        (0.0, 0, 1.4, "mistake"),
        (0.95, 0, 2.6, "blunder"),
        (0.96, 0, 3.8, None),
        (0.96, 0, 4, "inaccuracy"),
    ],
)
def test_either_loss_earns_a_label_and_amber_counts_less_in_a_won_game(
    chance, loss, amber_loss, label
):
    assert label_for(cost_of(chance, loss, amber_loss)) == label


@pytest.fixture
def judged(monkeypatch):
    """Judge an idle turn whose chance is 30% and 50% in alternate worlds, with a margin of -1.

    Each argument is one measurement: how much more chance the rival turn has in each world.
    """

    def judge(*measurements, amber=0.5, effort=0.2, **mover):
        def valued(actions, chances, margin):
            margins = (margin,) * len(chances)
            return ValuedTurn(actions, fmean(chances), margin, tuple(chances), margins)

        def measure(_view, turns, seed, work, to_the_end):
            gaps = measurements[len(judge.calls)]
            judge.calls.append((seed, work, to_the_end))
            own = [0.5 if world % 2 else 0.3 for world in range(len(gaps))]
            rival = [chance + gap for chance, gap in zip(own, gaps, strict=True)]
            return [valued(turns[0], own, -1), *(valued(t, rival, amber - 1) for t in turns[1:])]

        judge.calls = []
        monkeypatch.setattr(judging, "measure", measure)
        return judge_turn(view_of(kit.position(**mover), 0), turn("tax, tax"), 0, effort)

    return judge


@pytest.mark.parametrize(("spread", "loss", "label"), [(0.19, 0.1, "mistake"), (0.2, 0, None)])
def test_a_loss_takes_two_standard_errors(judged, spread, loss, label):
    """Over 16 worlds, the standard errors are 0.049 and 0.052."""
    gaps = [0.1 + spread, 0.1 - spread] * 4
    verdict = judged(gaps, gaps)
    assert (verdict.chance, verdict.loss, verdict.amber_loss) == pytest.approx((0.4, loss, 0.5))
    assert verdict.label == label


@pytest.mark.parametrize(("more", "label"), [([0.2], None), ([0.2, 0.2], "blunder")])
def test_a_label_takes_four_worlds(judged, more, label):
    assert judged([0.2, 0.2], more).label == label


def test_a_turn_that_may_earn_a_label_is_measured_again_and_both_count(judged):
    assert judged([0.05] * 4, [0.25] * 12).loss == pytest.approx(0.2)
    (first_seed, first_work, _), (second_seed, second_work, _) = judged.calls
    assert first_seed != second_seed
    assert (first_work, second_work) == (2400, 8000)


@pytest.mark.parametrize(
    ("steps", "effort", "played_out"), [(11, 1, False), (12, 1, True), (12, 0.2, False)]
)
def test_turns_are_played_out_once_someone_is_near_home(judged, steps, effort, played_out):
    judged([0.0] * 4, amber=0, effort=effort, steps=steps)
    assert judged.calls[0][2] == played_out


@pytest.mark.parametrize(
    ("gaps", "amber", "measurements"),
    [
        pytest.param([0.035] * 4, 0.5, 1, id="surely under a label"),
        pytest.param([0.02, 0.04] * 2, 0, 2, id="within the noise of one"),
        pytest.param([0.325, -0.275] * 2, 0, 2, id="noisy, and over half way"),
        pytest.param([0.315, -0.285] * 2, 0, 1, id="noisy, and far from one"),
        pytest.param([0.0] * 4, 1.5, 2, id="in amber"),
    ],
)
def test_only_a_doubtful_turn_costs_a_second_measurement(judged, gaps, amber, measurements):
    judged(gaps, gaps, amber=amber)
    assert len(judged.calls) == measurements


@pytest.mark.parametrize(
    ("gap", "amber"),
    [
        pytest.param(-0.1, -1.0, id="better in both"),
        pytest.param(0.0, 0.0, id="equal"),
        pytest.param(0.02, -3.0, id="far more amber"),
        pytest.param(-0.02, 3.0, id="amber given up for a better chance"),
        pytest.param(0.009, 0.09, id="too close to show"),
    ],
)
def test_a_turn_that_holds_up_on_fresh_worlds_is_the_best(judged, gap, amber):
    verdict = judged([gap] * 4, [gap] * 4, amber=amber)
    assert verdict[:7] == (1, 0, pytest.approx(0.4), turn("tax, tax"), 0, 0, None)


@pytest.mark.parametrize(
    ("gap", "amber", "losses"), [(-0.005, 3.0, (0, 3)), (0.03, -1.0, (0.03, 0))]
)
def test_neither_loss_is_ever_negative(judged, gap, amber, losses):
    verdict = judged([gap] * 4, [gap] * 4, amber=amber)
    assert (verdict.loss, verdict.amber_loss) == pytest.approx(losses)


@pytest.mark.parametrize(("effort", "work"), [(1, 30_000), (0.25, 7500)])
def test_the_search_is_thinned_with_the_effort(monkeypatch, effort, work):
    asked = []

    def analyse(_view, _seed, given, include):
        asked.append(given)
        return [ValuedTurn(include[0], 0.5, 0)]

    monkeypatch.setattr(judging, "analyse", analyse)
    judge_turn(view_of(kit.position(), 0), turn("tax, tax"), 0, effort)
    assert asked == [work]
