from random import Random
from statistics import fmean

import pytest

from engine import parse_action, play_turn, view_of
from engine.computer.analysis import analyse, evaluate_turns, measure
from engine.computer.searcher import Searcher
from tests.engine.computer.games import movers_view, positions, with_other_secrets
from tests.kit import play, position, with_seat

WORK = 8000
SLOW = pytest.mark.slow


def turn(*words):
    return tuple(map(parse_action, words))


@pytest.mark.parametrize(
    ("players", "every"), [(2, 14), (5, 35), *(pytest.param(n, 7, marks=SLOW) for n in (2, 5))]
)
def test_an_included_turn_meets_every_world_however_bad_it_is(players, every):
    for current in positions(players, 1)[::every]:
        view = movers_view(current)
        worst = evaluate_turns(view)[-1].actions
        found = analyse(view, 3, WORK, include=[worst])
        (kept,) = (each for each in found if each.actions == worst)
        assert len(kept.chances) == max(len(each.chances) for each in found) >= 2
        assert all(0 <= chance <= 1 + 1e-9 for each in found for chance in each.chances)
        assert all(play_turn(current, each.actions) != current for each in found)


def test_an_included_turn_takes_the_place_of_the_same_turn_in_another_order():
    view = movers_view(position())
    found = [each.actions for each in analyse(view, 0, WORK, include=[turn("travel", "tax")])]
    assert turn("travel", "tax") in found
    assert turn("tax", "travel") not in found


def test_turns_share_their_worlds_and_another_seed_gives_others():
    view, twins = movers_view(position()), [turn("travel", "tax"), turn("tax", "travel")]
    one, other = measure(view, twins, 1, WORK)
    assert one.chances == other.chances != measure(view, twins, 2, WORK)[0].chances
    assert len(set(one.chances)) > 1


def test_values_rest_on_the_view_alone():
    for current in positions(3, 2)[::8]:
        other = with_other_secrets(current, Random(0))
        assert analyse(movers_view(other), 1, WORK) == analyse(movers_view(current), 1, WORK)


def evaluate_view(view):
    searcher = Searcher(view)
    return searcher.evaluate(searcher.position)


def test_half_a_turn_is_refused():
    with pytest.raises(ValueError, match="whole turn"):
        measure(movers_view(position()), [turn("tax")], 0, WORK)


def test_a_finished_game_has_exact_standings():
    over = play(position(markets={0: "amber3 - - - - - -"}, steps=14), "buy 1")
    assert [evaluate_view(view_of(over, seat)) for seat in (0, 1)] == [(1, 3), (0, -3)]


def test_amber_raises_a_seats_chance_and_lowers_its_rivals():
    level = with_seat(position(steps=9), 1, steps=9)
    ahead = with_seat(level, 0, tiles="amber2 amber2 amber2")
    assert evaluate_view(view_of(ahead, 0)).chance > evaluate_view(view_of(level, 0)).chance + 0.1
    assert evaluate_view(view_of(ahead, 1)).chance < evaluate_view(view_of(level, 1)).chance - 0.1


@pytest.mark.parametrize("players", [2, pytest.param(4, marks=SLOW), pytest.param(6, marks=SLOW)])
def test_the_seats_chances_add_up_to_about_one(players):
    game = [current for seed in range(4) for current in positions(players, seed)]
    sums = [
        sum(evaluate_view(view_of(each, s)).chance for s in range(players)) for each in game[::5]
    ]
    assert fmean(sums) == pytest.approx(1, abs=0.15)
