import pytest

from engine.model import errors
from tests.kit import offered, play, position, refusal, whole_turn


def test_tax_gives_one_coin_and_may_be_taken_twice():
    assert play(position(), "tax").seats[0].coins == 4
    assert play(position(coins=500), "tax", "tax").seats[0].coins == 502


@pytest.mark.parametrize("third", ["tax", "travel", "discard c01"])
def test_there_is_no_third_action(third):
    assert refusal(position(hand="c01"), "tax", "travel", third) == (errors.NoActionsLeft,)


def test_both_actions_are_owed():
    assert refusal(position(), "end") == (errors.ActionsOwed, 2)
    assert refusal(position(), "tax", "end") == (errors.ActionsOwed, 1)
    assert offered(play(position(), "tax", "tax")) == ["end"]


def test_turns_go_round_the_table():
    game, order = position(players=3), []
    for _ in range(5):
        order.append((game.turn.number, game.turn.round, game.to_move))
        game = whole_turn(game, "tax", "tax")
    assert order == [(1, 1, 0), (2, 1, 1), (3, 1, 2), (4, 2, 0), (5, 2, 1)]


def test_the_first_turn_offers_travel_tax_and_every_discard():
    assert offered(position(hand="c01 c02")) == [
        "travel",
        "tax",
        "discard c01",
        "discard c02",
        "discard c01 c02",
    ]
