import pytest

from engine.rules.scoring import score, winners
from tests.kit import play, position, whole_turn, with_seat

MARKET = {1: "wood1 amber1 gem1 nuts1"}


def claimed(game):
    return game.seats[0].decrees


@pytest.mark.parametrize(
    ("decree", "action", "near", "far", "reward"),
    [
        (
            "three_contracts",
            "fulfil c01=honey2",
            {"fulfilled": "c02 c03"},
            {"fulfilled": "c02"},
            (3, 0),
        ),
        (
            "eight_tiles",
            "buy 0",
            {"tiles": "amber1 gem1 " + "nuts1 " * 5},
            {"tiles": "gem2 " * 6},
            (0, 2),
        ),
        ("reach_bay", "travel", {"steps": 6}, {"steps": 5}, (2, 0)),
        ("eight_coins", "tax", {"coins": 7}, {"coins": 6}, (2, 0)),
        ("eight_amber", "buy 1", {"fulfilled": "c29 c05"}, {"fulfilled": "c29 c02"}, (0, 3)),
        ("return_home", "travel", {"steps": 13}, {"steps": 12}, (3, 0)),
    ],
)
def test_each_decrees_condition_and_reward(decree, action, near, far, reward):
    def after(changes, decrees):
        merchant = {"steps": 1, "hand": "c01", "tiles": "honey2"} | changes
        return play(position(markets=MARKET, decrees=decrees, **merchant), action)

    assert (claimed(after(far, decree)), after(far, decree).decrees) == ((), (decree,))
    won = after(near, decree)
    assert (claimed(won), won.decrees, won.turn.actions_left) == ((decree,), (), 1)
    got, plain = score(won.seats[0]), score(after(near, "").seats[0])
    assert (got.amber - plain.amber, got.coins - plain.coins) == reward


def test_only_the_first_merchant_gets_it_and_keeps_it():
    game = with_seat(position(decrees="eight_coins", markets=MARKET, steps=1, coins=7), 1, coins=7)
    game = whole_turn(whole_turn(game, "tax", "buy 3"), "tax", "tax")
    assert [seat.decrees for seat in game.seats] == [("eight_coins",), ()]


def test_it_is_claimed_on_ones_own_turn_only():
    game = whole_turn(with_seat(position(decrees="eight_coins"), 1, coins=9), "tax", "tax")
    assert game.decrees == ("eight_coins",)


def test_the_numbers_mean_or_more():
    game = position(decrees="eight_coins", coins=7, privilege="double_tax")
    assert claimed(play(game, "tax")) == ("eight_coins",)


def test_a_free_travel_claims_too():
    game = position(decrees="reach_bay", steps=6, privilege="free_travel")
    assert claimed(play(game, "tax", "tax", "travel")) == ("reach_bay",)


def test_one_reward_may_meet_another_decree_at_once():
    game = position(
        decrees="eight_coins eight_amber reach_bay", steps=6, coins=5, tiles="amber3 amber3"
    )
    assert claimed(play(game, "travel")) == ("reach_bay", "eight_amber", "eight_coins")


def test_only_the_whole_action_counts():
    """The first card takes the score to 8, and the second spends amber that brings it back to 7."""
    game = position(
        decrees="eight_amber", hand="c01 c49", tiles="honey2 amber1 amber1 amber1", fulfilled="c13"
    )
    assert claimed(play(game, "fulfil c01=honey2")) == ("eight_amber",)
    assert claimed(play(game, "fulfil c01=honey2 c49=amber1+amber1+amber1")) == ()


def test_the_games_last_action_claims_and_can_decide_it():
    game = position(
        decrees="eight_amber", markets={0: "amber3 - - - - - -"}, steps=14, fulfilled="c29"
    )
    over = play(with_seat(game, 1, fulfilled="c30 c09", coins=4), "buy 1")
    assert (claimed(over), winners(over)) == (("eight_amber",), (0,))


def test_decrees_and_privileges_are_neither_tiles_nor_contracts():
    game = position(
        decrees="reach_bay three_contracts eight_tiles",
        steps=6,
        privilege="swap",
        fulfilled="c01 c02",
        tiles="wood1 " * 7,
    )
    assert claimed(play(game, "travel", "tax")) == ("reach_bay",)
