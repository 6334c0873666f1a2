"""What sets the levels apart, with master at its real budget."""

from collections import Counter
from functools import cache
from statistics import fmean

import pytest

from engine import choose_turn
from engine.computer import hint
from engine.computer.analysis import analyse, evaluate_turns
from engine.computer.searcher import Searcher
from engine.model.actions import Buy, Discard, Fulfil, Tax
from tests.engine.computer.games import inn_race, movers_view, positions
from tests.kit import position, with_seat


def chosen(current, level, seeds):
    """Count the turns that the level plays under that many seeds."""
    view = movers_view(current)
    return Counter(", ".join(map(str, choose_turn(view, level, seed))) for seed in range(seeds))


def in_round(number, current):
    return current._replace(turn=current.turn._replace(round=number))


def test_master_searches_and_finds_a_win_that_the_evaluator_misses():
    view = movers_view(inn_race())
    assert str(evaluate_turns(view)[0].actions[-1]) == "buy 1"
    assert chosen(inn_race(), "master", 4) == {"travel, buy 3": 4}
    assert hint(view, 0).chance > 0.9


def test_master_spends_its_whole_budget():
    view = movers_view(position(steps=3))
    best, found = analyse(view, 1, 180_000)[0], hint(view, 1)
    assert (found.actions, found.chance) == (best.actions, best.chance)
    assert len(best.chances) > 50


def test_hard_searches_in_about_one_turn_of_three():
    turns = chosen(inn_race(), "hard", 240)
    assert set(turns) == {"travel, buy 1", "travel, buy 3"}
    assert 68 <= turns["travel, buy 3"] <= 92


@pytest.mark.parametrize(("number", "searches"), [(26, True), (27, False)])
def test_master_searches_until_round_26(number, searches):
    view = movers_view(in_round(number, position(steps=3)))
    assert (hint(view, 1).chance != hint(view, 2).chance) == searches


@cache
def habits(level):
    """Count the level's actions in three games' positions, and the mean amber that it loses."""
    views = [movers_view(each) for seed in (1, 2, 3) for each in positions(2, seed, False, False)]
    kinds, losses = Counter(), []
    for seed, view in enumerate(views):
        turn, searcher = choose_turn(view, level, seed), Searcher(view)
        kinds.update(map(type, turn))
        best = searcher.ranked_turns()[0].evaluation
        losses.append(best.margin - searcher.evaluate(searcher.after(turn)).margin)
    return kinds, fmean(losses)


def test_easy_gives_away_more_amber_than_normal_and_hard_almost_none():
    easy, normal, hard = (habits(level)[1] for level in ("easy", "normal", "hard"))
    assert hard < 0.05
    assert 0.2 < normal < 0.4
    assert 0.55 < easy < 0.9


def test_the_lower_levels_tax_and_buy_too_much_and_seldom_discard():
    easy, normal, hard = (habits(level)[0] for level in ("easy", "normal", "hard"))
    assert easy[Tax] > 2 * normal[Tax] > 6 * hard[Tax]
    assert min(easy[Buy], normal[Buy]) > hard[Buy]
    assert 3 * max(easy[Discard], normal[Discard]) < hard[Discard]


def test_easy_may_overlook_a_card_that_it_can_fulfil_but_not_two_rounds_running():
    ready = with_seat(position(steps=14, coins=0, hand="c13", tiles="honey2 honey3"), 1, steps=9)
    on_the_road = with_seat(ready, 0, steps=11)

    def fulfilled(current):
        view = movers_view(current)
        return sum(Fulfil in map(type, choose_turn(view, "easy", seed)) for seed in range(30))

    assert fulfilled(in_round(8, on_the_road)) < 6 < fulfilled(in_round(9, on_the_road))
    assert fulfilled(in_round(8, ready)) > 12


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_lower_levels_do_not_always_play_the_same_turn(level):
    assert len(chosen(position(steps=14, coins=6), level, 30)) > 1


def test_normal_sometimes_jumps_at_a_decree_that_could_wait():
    current = with_seat(position(decrees="eight_coins", coins=6), 1, coins=0)
    assert str(evaluate_turns(movers_view(current))[0].actions[0]) == "travel"
    assert chosen(current, "normal", 40)["tax, tax"] >= 4
