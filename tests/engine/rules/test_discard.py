from engine.model import errors
from tests.kit import ids, play, position, refusal

HAND = position(hand="c01 c02 c03", deck="c10 c11 c12 c13")


def test_several_cards_go_in_one_action_and_nothing_is_drawn_yet():
    after = play(HAND, "discard c03 c01")
    assert (ids(after.seats[0].hand), ids(after.stock.discards)) == ("c02", "c03 c01")
    assert after.turn.actions_left == 1


def test_only_cards_in_hand_can_go_and_each_once():
    assert refusal(HAND, "discard c01 c10") == (errors.CardNotInHand, "c10")
    assert refusal(HAND, "discard c01", "discard c01") == (errors.CardNotInHand, "c01")
    assert refusal(HAND, "discard c02 c02") == (errors.NamedTwice, "c02")
    assert refusal(HAND, "discard c01 c02 c02") == (errors.NamedTwice, "c02")
