from engine.model import errors
from tests.kit import offered, play, position, refusal, row, whole_turn


def test_the_inn_sells_only_to_those_who_have_come_home():
    assert refusal(position(), "buy 1") == (errors.InnClosed,)
    assert play(position(steps=13), "travel", "buy 1").seats[0].tiles == ("amber1",)


def test_its_slots_are_priced_one_to_seven():
    home = position(steps=14, coins=8)
    assert home.markets[0] == row("amber1 amber1 amber1 amber1 amber2 amber2 amber3")
    assert offered(home, "buy") == [f"buy {price}" for price in range(1, 8)]
    assert refusal(home, "buy 0") == (errors.NoSuchSlot, 0)
    assert refusal(home, "buy 8") == (errors.NoSuchSlot, 8)
    merchant = play(home, "buy 7").seats[0]
    assert (merchant.tiles, merchant.coins) == (("amber3",), 1)


def test_its_row_slides_down_to_price_one_and_is_never_refilled():
    home = position(steps=14, coins=6)
    after = whole_turn(home, "buy 1", "buy 5")
    assert after.markets[0] == row("amber1 amber1 amber1 amber2 amber3 - -")
    assert after.stock.bag == home.stock.bag
