import pytest

from engine.model import errors
from tests.kit import offered, play, position, refusal, row

MARKET = {1: "honey1 nuts2 gem1 amber2"}


@pytest.mark.parametrize(("slot", "tile"), list(enumerate(row(MARKET[1]))))
def test_a_tile_costs_its_slots_price(slot, tile):
    merchant = play(position(markets=MARKET, steps=1), f"buy {slot}").seats[0]
    assert (merchant.tiles, merchant.coins) == ((tile,), 3 - slot)


def test_the_same_market_serves_on_the_way_back():
    assert play(position(markets=MARKET, steps=13), "buy 1").seats[0].tiles == ("nuts2",)


def test_nothing_slides_until_the_turn_ends():
    after = play(position(markets=MARKET, steps=1), "buy 0")
    assert after.markets[1] == row("- nuts2 gem1 amber2")
    assert refusal(after, "buy 0") == (errors.EmptySlot, 0)
    assert play(after, "buy 1").seats[0].coins == 2


def test_a_price_must_be_paid_in_full():
    poor = position(markets=MARKET, steps=1, coins=2)
    assert refusal(poor, "buy 3") == (errors.NotEnoughCoins, 3, 2)
    assert offered(poor, "buy") == ["buy 0", "buy 1", "buy 2"]
    assert play(poor, "tax", "buy 3").seats[0].coins == 0


def test_storms_cannot_be_bought():
    stormy = position(markets={1: "storm storm wood1 -"}, steps=1)
    assert refusal(stormy, "buy 1") == (errors.StormNotForSale, 1)
    assert offered(stormy, "buy") == ["buy 2"]


def test_a_market_has_no_slot_four():
    assert refusal(position(steps=1, coins=9), "buy 4") == (errors.NoSuchSlot, 4)
