import random
import subprocess
import sys
from dataclasses import replace
from itertools import islice
from math import sqrt
from statistics import fmean, stdev

import pytest

from engine import Record, RecordError, parse_action, play_turn, read_record, replay, start, view_of
from engine.computer import warm_up
from engine.computer.guess import guess_position
from engine.review import summary
from engine.review.game import review_game, tasks_of
from engine.review.judging import judge_turn
from engine.review.luck import weigh_deal, weigh_draws
from engine.rules.scoring import winners
from tests import kit


def turn(text):
    return tuple(map(parse_action, text.split(", ")))


def opening(turns, players=3):
    deal = kit.dealt(players, privileges=True, decrees=True)
    return Record(deal, tuple(each for each, _ in islice(kit.random_turns(deal, 5), turns)))


@pytest.fixture(autouse=True, scope="module")
def _compiled():
    warm_up()


@pytest.fixture(scope="module")
def review():
    return review_game(opening(8), seed=3)


def test_every_turn_and_pick_gets_a_verdict_with_a_legal_best_turn(review):
    assert [(v.turn, v.seat) for v in review.verdicts] == list(
        enumerate([2, 1, 0, 0, 1, 2, 0, 1], 1)
    )
    for task, verdict in zip(tasks_of(opening(8), evenly=False), review.verdicts, strict=True):
        play_turn(task.before, verdict.best)
        assert 0 <= verdict.chance <= verdict.chance + verdict.loss <= 1
    assert len(review.draws) == 9


def test_the_chart_passes_through_the_figures_of_each_turns_page(review):
    for verdict in review.verdicts:
        assert review.draws[verdict.turn].chances[verdict.seat] == pytest.approx(verdict.chance)
    last = review.verdicts[-1]
    assert review.draws[-2].chances[last.seat] == pytest.approx(last.chance + last.loss)


def kept(name):
    return read_record((kit.DATA / "reviews" / f"{name}.json").read_bytes())


@pytest.mark.slow
def test_the_turn_that_lost_the_race_is_a_turning_point_with_its_pages_figures():
    review = review_game(kept("race"))
    worst = max(review.verdicts, key=lambda verdict: verdict.cost)
    assert (39, 0, worst.chance + worst.loss, worst.chance, "turn") in summary.turning_points(
        review
    )


def test_a_runaway_winner_is_not_called_unlucky():
    record = kept("five")
    lucks = [weigh_draws(task.before, task.actions) for task in tasks_of(record, evenly=True)]
    (winner,) = winners(replay(record))
    assert abs(sum(luck[winner] for luck in (weigh_deal(record.deal).luck, *lucks))) < 0.11


def test_with_a_seed_a_verdict_does_not_depend_on_later_turns(review):
    assert review_game(opening(5), seed=3).verdicts == review.verdicts[:5]


def test_a_verdict_does_not_depend_on_the_bag_the_deck_or_a_rivals_hand():
    deal, turns = kit.dealt(), (turn("travel, buy 0"),)
    other = deal._replace(bag=deal.bag[::-1], deck=deal.deck[:3] + deal.deck[:2:-1], salt="other")
    one, another = (review_game(Record(each, turns), seed=1) for each in (deal, other))
    assert one.verdicts == another.verdicts
    assert one.draws != another.draws


def last_tile():
    """Seat 0 wins by buying it. Otherwise seat 1 does."""
    position = kit.position(steps=14, markets={0: "amber3 - - - - - -"})
    return view_of(kit.with_seat(position, 1, steps=14), 0)


@pytest.mark.parametrize("effort", [1, 0.0001])
def test_passing_over_a_win_is_a_blunder_however_thin_the_review(effort):
    verdict = judge_turn(last_tile(), turn("tax, tax"), 0, effort)
    assert (verdict.label, str(verdict.best[-1])) == ("blunder", "buy 1")
    assert verdict.loss > 0.9


@pytest.mark.parametrize("played", ["buy 1", "tax, buy 1"])
def test_any_winning_turn_costs_nothing(played):
    verdict = judge_turn(last_tile(), turn(played), 0)
    assert (verdict.chance, verdict.loss, verdict.label) == (1, 0, None)


def test_a_turn_that_draws_nothing_has_no_luck():
    assert weigh_draws(start(kit.dealt()), turn("tax, travel")) == (0, 0)


def test_luck_is_zero_on_average_over_the_draws_that_could_come():
    view, rng = view_of(start(kit.dealt()), 0), random.Random(0)
    played = turn(f"travel, discard {kit.ids(view.hand)}")
    luck = [weigh_draws(guess_position(view, rng), played)[0] for _ in range(40)]
    assert stdev(luck) > 0.01
    assert abs(fmean(luck)) < 3.5 * stdev(luck) / sqrt(len(luck))


@pytest.mark.parametrize(("evenly", "most"), [(True, 50), (False, 75)])
def test_a_very_long_game_is_given_little_more_work_than_a_usual_one(evenly, most):
    record = Record(kit.dealt(), (turn("tax, tax"),) * 2000)
    assert 0 < sum(task.effort for task in tasks_of(record, evenly=evenly)) < most


@pytest.mark.parametrize("evenly", [True, False])
def test_25_rounds_get_full_effort(evenly):
    def efforts(turns):
        record = Record(kit.dealt(3), (turn("tax, tax"),) * turns)
        return [task.effort for task in tasks_of(record, evenly=evenly)]

    assert efforts(10) + efforts(75) == [1] * 85
    longer = efforts(76)
    thinned = [turn for turn, effort in enumerate(longer, 1) if effort < 1]
    assert thinned == ([*range(1, 68)] if evenly else [76])


@pytest.mark.parametrize(("seed", "first_effort"), [(0, 1), (None, 0.125)])
def test_only_an_unseeded_review_thins_a_long_games_first_turn(seed, first_effort):
    tasks = []
    record = Record(kit.dealt(), (turn("tax, tax"),) * 200)
    review_game(record, seed, progress=lambda given: tasks.extend(given) or [])
    assert (len(tasks), tasks[0].effort) == (200, first_effort)


def test_an_illegal_turn_is_refused_before_any_work():
    record = opening(4)
    with pytest.raises(RecordError) as caught:
        review_game(replace(record, turns=(*record.turns, turn("tax"))), progress=pytest.fail)
    assert caught.value.turn == 5


def test_importing_the_review_loads_no_numerical_library():
    code = "import sys, engine.review.game; sys.exit(bool({'numba', 'numpy'} & {*sys.modules}))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
