import pytest

from engine.model import errors
from tests.kit import offered, play, position, refusal, row, whole_turn

MARKET = {1: "honey1 storm gem1 wood2"}


def pays(privilege, payment):
    card, _, tiles = payment.partition("=")
    before = position(privilege=privilege, hand=card, tiles=tiles.replace("+", " "))
    if offered(before, "fulfil"):
        return play(before, f"fulfil {payment}").seats[0].hand == ()
    assert refusal(before, f"fulfil {payment}")[0] is errors.PaymentShort
    return False


def test_double_tax_gives_two_coins():
    assert play(position(privilege="double_tax"), "tax", "tax").seats[0].coins == 7


class TestFreeTravel:
    holder = position(privilege="free_travel")

    @pytest.mark.parametrize(
        "turn", ["travel tax tax", "tax travel tax", "tax tax travel", "travel travel travel"]
    )
    def test_comes_before_between_or_after_the_two_actions(self, turn):
        assert whole_turn(self.holder, *turn.split()).seats[0].steps == turn.count("travel")

    def test_need_not_be_taken(self):
        assert offered(play(self.holder, "tax", "tax")) == ["travel", "end"]
        assert whole_turn(self.holder, "tax", "tax").to_move == 1

    def test_is_always_the_first_travel_so_two_actions_are_still_owed(self):
        assert refusal(self.holder, "travel", "tax", "end") == (errors.ActionsOwed, 1)

    def test_comes_once_in_each_of_the_holders_turns_only(self):
        assert refusal(self.holder, "travel", "tax", "tax", "travel") == (errors.NoActionsLeft,)
        rival = whole_turn(self.holder, "travel", "tax", "tax")
        assert refusal(rival, "tax", "tax", "travel") == (errors.NoActionsLeft,)
        assert play(whole_turn(rival, "tax", "tax"), "travel").turn.actions_left == 2

    def test_ends_at_home(self):
        home = position(privilege="free_travel", steps=14)
        assert refusal(home, "tax", "tax", "travel") == (errors.AlreadyHome,)


class TestBulkBuy:
    holder = position(privilege="bulk_buy", markets=MARKET, steps=1, coins=5)

    def test_takes_several_tiles_each_at_its_own_price_in_one_action(self):
        after = play(self.holder, "buy 3 0 2")
        assert (after.seats[0].tiles, after.seats[0].coins) == (row("gem1 honey1 wood2"), 0)
        assert after.turn.actions_left == 1

    def test_is_refused_whole(self):
        assert refusal(self.holder, "buy 0 1") == (errors.StormNotForSale, 1)
        assert refusal(self.holder, "buy 0 0") == (errors.NamedTwice, "0")
        poor = position(privilege="bulk_buy", markets=MARKET, steps=1, coins=4)
        assert refusal(poor, "buy 2 3") == (errors.NotEnoughCoins, 5, 4)

    def test_works_at_the_inn(self):
        assert play(position(privilege="bulk_buy", steps=14, coins=28), "buy 1 2 3 4 5 6 7").over

    def test_is_for_its_holder_only(self):
        other = position(markets=MARKET, steps=1)
        assert refusal(other, "buy 0 2") == (errors.PrivilegeNeeded, "bulk_buy")


@pytest.mark.parametrize(
    ("payment", "enough"),
    [
        ("c01=honey1", True),
        ("c17=honey1", True),
        ("c17=nuts1", True),
        ("c23=honey1+nuts1", False),
        ("c23=gem2+nuts1", True),
        ("c45=wood3", True),
        ("c45=wood2", False),
        ("c49=wood1+wood1", False),
    ],
)
def test_discount_waives_any_one_icon_but_never_a_tile(payment, enough):
    assert pays("discount", payment) is enough


class TestSwap:
    holder = position(privilege="swap", markets=MARKET, steps=1)

    def test_is_an_action_that_can_make_a_tile_cheaper(self):
        after = play(self.holder, "swap 3 0", "buy 0")
        assert (after.seats[0].tiles, after.seats[0].coins) == (("wood2",), 3)
        assert after.turn.actions_left == 0

    def test_moves_storms_and_causes_no_refill(self):
        after = whole_turn(self.holder, "swap 1 3", "tax")
        assert (after.markets[1], after.stock) == (
            row("honey1 wood2 gem1 storm"),
            self.holder.stock,
        )

    def test_takes_two_different_slots_with_no_gap(self):
        assert refusal(self.holder, "swap 2 2") == (errors.NamedTwice, "2")
        assert refusal(self.holder, "swap 2 4") == (errors.NoSuchSlot, 4)
        assert refusal(self.holder, "buy 0", "swap 0 3") == (errors.EmptySlot, 0)

    def test_works_at_the_inn_once_home(self):
        assert refusal(position(privilege="swap"), "swap 1 7") == (errors.InnClosed,)
        home = position(privilege="swap", steps=14)
        assert play(home, "swap 1 7", "buy 1").seats[0].tiles == ("amber3",)
        assert play(home, "swap 1 2").markets == home.markets

    def test_is_for_its_holder_only(self):
        assert refusal(position(steps=1), "swap 0 3") == (errors.PrivilegeNeeded, "swap")


@pytest.mark.parametrize(
    ("payment", "enough"),
    [
        ("c05=wood3", True),
        ("c17=wood1+cloth1", True),
        ("c17=wood3", False),
        ("c29=wood2+wood2+cloth2", False),
        ("c01=amber2", False),
    ],
)
def test_all_wild_makes_each_goods_tile_stand_for_any_one_good(payment, enough):
    assert pays("all_wild", payment) is enough


@pytest.mark.parametrize(
    ("place", "slot", "tile", "price"),
    [
        (1, 3, "wood1", 1),
        (1, 0, "wood1", 0),
        (1, 2, "gem1", 1),
        (1, 3, "amber1", 1),
        (1, 3, "wood2", 3),
        (0, 4, "amber1", 1),
        (0, 5, "amber2", 5),
    ],
)
def test_bargain_caps_a_single_icon_at_one_coin(place, slot, tile, price):
    markets = {1: f"{tile} " * 4}
    holder = position(privilege="bargain", markets=markets, steps=place or 14, coins=price)
    assert f"buy {slot}" in offered(holder)
    merchant = play(holder, f"buy {slot}").seats[0]
    assert (merchant.tiles, merchant.coins) == ((tile,), 0)


def test_big_hand_draws_back_up_to_six():
    holder = position(privilege="big_hand", hand="c01 c02", deck="c10 c11 c12 c13 c14 c15")
    assert len(whole_turn(holder, "discard c01", "tax").seats[0].hand) == 6
