from engine.model import errors
from tests.kit import offered, play, position, refusal, with_seat


def test_the_road_leads_to_the_bay_and_back_in_fourteen_steps():
    places = [play(position(steps=steps), "travel").seats[0].place for steps in range(14)]
    assert places == [1, 2, 3, 4, 5, 6, 7, 6, 5, 4, 3, 2, 1, 0]


def test_turning_round_at_the_bay_is_free():
    merchant = play(position(steps=6), "travel", "travel").seats[0]
    assert (merchant.steps, merchant.place, merchant.coins) == (8, 6, 3)


def test_a_merchant_who_is_home_travels_no_more():
    assert refusal(position(steps=13), "travel", "travel") == (errors.AlreadyHome,)
    assert offered(position(steps=14), "travel") == []


def test_merchants_never_block_each_other():
    after = play(with_seat(position(), 1, steps=1), "travel")
    assert [merchant.place for merchant in after.seats] == [1, 1]
