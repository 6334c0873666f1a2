from tests.kit import position, row, whole_turn

MARKETS = {1: "honey1 nuts1 wood1 cloth1", 2: "honey2 nuts2 wood2 cloth2"}


def test_tiles_slide_to_the_cheap_end_and_the_cheapest_gap_fills_first():
    after = whole_turn(position(markets=MARKETS, bag="gem1 gem2 amber1", steps=1), "buy 2", "buy 0")
    assert after.markets[1] == row("nuts1 cloth1 gem1 gem2")
    assert after.stock.bag == row("amber1")


def test_a_market_is_refilled_after_the_merchant_has_moved_on():
    after = whole_turn(position(markets=MARKETS, bag="gem1 gem2", steps=1), "buy 1", "travel")
    assert after.markets[1:3] == (row("honey1 wood1 cloth1 gem1"), row(MARKETS[2]))


def test_of_two_markets_the_one_bought_from_first_is_refilled_first():
    homeward = position(markets=MARKETS, bag="gem1 gem2", steps=12, privilege="free_travel")
    after = whole_turn(homeward, "buy 0", "travel", "buy 0")
    assert (after.markets[2][3], after.markets[1][3]) == ("gem1", "gem2")


def test_storms_are_drawn_and_slid_like_any_tile_and_pile_up():
    before = position(markets={1: "storm wood1 storm nuts1"}, bag="storm gem1", steps=1)
    assert whole_turn(before, "buy 1", "tax").markets[1] == row("storm storm nuts1 storm")


def test_when_the_bag_runs_out_tiles_still_slide_and_the_dear_slots_stay_empty():
    after = whole_turn(position(markets=MARKETS, bag="gem1", steps=1), "buy 0", "buy 1")
    assert (after.markets[1], after.stock.bag) == (row("wood1 cloth1 gem1 -"), ())


def test_the_inn_takes_nothing_from_the_bag_ahead_of_a_market():
    before = position(markets=MARKETS, bag="gem1 gem2", steps=13, privilege="free_travel")
    after = whole_turn(before, "buy 0", "travel", "buy 1")
    assert (after.markets[1][3], after.markets[0][6], after.stock.bag) == ("gem1", None, ("gem2",))
