import pytest

from engine.model import errors
from engine.rules.scoring import score
from tests.kit import CARDS, ids, offered, play, position, refusal


def holding(payment):
    card, _, tiles = payment.partition("=")
    return position(hand=card, tiles=tiles.replace("+", " "))


def test_the_rulebooks_example():
    """2 honey, 2 nuts and 3 cloth pay for any 6 goods: 3 coins, and no change."""
    before = position(hand="c46", tiles="honey2 nuts2 cloth3", coins=0)
    merchant = play(before, "fulfil c46=honey2+nuts2+cloth3").seats[0]
    assert (merchant.coins, merchant.tiles, ids(merchant.fulfilled)) == (3, (), "c46")


@pytest.mark.parametrize(
    "payment",
    [
        pytest.param("c01=honey1+honey1", id="named goods"),
        pytest.param("c01=honey3", id="overpaying"),
        pytest.param("c17=honey1+gem1", id="a gem is any good"),
        pytest.param("c23=honey2+gem2", id="a double gem is two of one good"),
        pytest.param("c17=gem1+gem2", id="gems alone"),
        pytest.param("c45=wood1+nuts1+gem2", id="any goods, mixed"),
        pytest.param("c49=amber1+gem1+wood1", id="any tiles, amber too"),
        pytest.param("c01=honey2+wood3+amber2", id="useless tiles are lost"),
    ],
)
def test_payments_that_are_enough(payment):
    before = holding(payment)
    assert len(offered(before, "fulfil")) == 1
    merchant = play(before, f"fulfil {payment}").seats[0]
    card = before.seats[0].hand[0]
    assert (merchant.tiles, merchant.hand, merchant.fulfilled) == ((), (), (card,))
    assert (merchant.coins, score(merchant).amber) == (3 + card.coins, card.amber)


@pytest.mark.parametrize(
    "payment",
    [
        pytest.param("c01=honey1", id="too few icons"),
        pytest.param("c01=nuts3", id="the wrong good"),
        pytest.param("c01=", id="nothing"),
        pytest.param("c17=gem2", id="a double gem cannot be split"),
        pytest.param("c01=honey1+amber1", id="amber is not wild"),
        pytest.param("c45=wood3+amber2", id="amber is not a good"),
        pytest.param("c49=wood3+nuts3", id="tiles are counted, not icons"),
    ],
)
def test_payments_that_fall_short(payment):
    before = holding(payment)
    assert offered(before, "fulfil") == []
    assert refusal(before, f"fulfil {payment}") == (errors.PaymentShort, CARDS[payment[:3]])


def test_several_cards_are_one_action_and_each_is_paid_separately():
    before = position(hand="c01 c17", tiles="honey1 honey3 nuts1")
    after = play(before, "fulfil c01=honey3 c17=nuts1+honey1")
    assert (after.seats[0].coins, after.turn.actions_left) == (8, 1)
    assert refusal(before, "fulfil c01=honey3 c17=nuts1") == (errors.PaymentShort, CARDS["c17"])
    assert refusal(before, "fulfil c01=honey3 c17=honey3+nuts1") == (errors.TileNotHeld, "honey3")


def test_the_card_and_the_tiles_must_be_ones_own():
    before = position(hand="c01", tiles="honey1 honey2 nuts2")
    assert refusal(before, "fulfil c02=nuts2") == (errors.CardNotInHand, "c02")
    assert refusal(before, "fulfil c01=honey1+honey1") == (errors.TileNotHeld, "honey1")
    assert refusal(before, "fulfil c01=honey2 c01=honey1") == (errors.NamedTwice, "c01")


def test_any_legal_payment_is_taken_but_a_useless_tile_is_never_offered():
    before = position(hand="c01", tiles="honey2 gem2 wood1")
    assert offered(before, "fulfil") == ["fulfil c01=honey2"]
    assert play(before, "fulfil c01=gem2").seats[0].tiles == ("honey2", "wood1")


def test_the_coins_can_be_spent_in_the_same_turn():
    before = position(markets={1: "- - - gem2"}, steps=1, coins=0, hand="c01", tiles="honey2")
    assert play(before, "fulfil c01=honey2", "buy 3").seats[0].tiles == ("gem2",)
