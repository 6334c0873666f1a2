"""A draw is lucky for a seat if it leaves a better chance than the others that might have come."""

import pytest

from engine import Record, parse_action, review_game, start
from engine.computer import warm_up
from engine.review.luck import weigh_deal, weigh_draws
from tests import kit


@pytest.fixture(autouse=True)
def _compiled():
    warm_up()


def turn(text):
    return tuple(map(parse_action, text.split(", ")))


def drawing(deck, discards=""):
    """Seat 0 holds the tiles for c29, which is worth 5 amber, and nothing for the other cards."""
    own = kit.position(steps=11, hand="c03", tiles="honey3 nuts3", deck=deck, discards=discards)
    return kit.with_seat(own, 1, steps=11, tiles="amber2 amber2")


POOR = "c04 c07 c08 c11 c12"


@pytest.mark.parametrize(("deck", "sign"), [(f"c29 {POOR}", 1), (f"{POOR} c29", -1)])
def test_drawing_the_card_that_can_be_paid_is_lucky_and_missing_it_is_not(deck, sign):
    before, played = drawing(deck), turn("tax, discard c03")
    own, rivals = weigh_draws(before, played)
    assert sign * own > 0.005
    assert rivals == 0, "a rival cannot see the card"


def test_a_reshuffle_is_luck_too():
    assert abs(weigh_draws(drawing("", f"c29 {POOR}"), turn("tax, discard c03"))[0]) > 0.02


@pytest.mark.parametrize(("bag", "sign"), [("amber2 storm storm", 1), ("storm amber2 amber2", -1)])
def test_a_refill_is_luck_for_the_merchant_who_can_buy_it(bag, sign):
    before = kit.position(steps=9, coins=9, markets={5: "wood1 storm storm storm"}, bag=bag)
    before = kit.with_seat(before, 1, steps=11, coins=6)
    assert sign * weigh_draws(before, turn("buy 0, tax"))[0] > 0.005


def test_no_luck_is_counted_once_anyone_is_nearly_home():
    before = kit.with_seat(drawing(f"c29 {POOR}"), 1, steps=12)
    assert weigh_draws(before, turn("tax, discard c03")) == (0, 0)


def test_the_best_of_several_dealt_hands_is_lucky_and_the_worst_is_not():
    deals = [kit.dealt()._replace(deck=kit.dealt(seed=seed).deck) for seed in "abcdefghij"]
    worst, *_, best = sorted(map(weigh_deal, deals), key=lambda draw: draw.chances[0])
    assert worst.luck[0] < -0.02 < 0.02 < best.luck[0]


def test_a_review_has_the_deals_luck_and_then_each_turns_whatever_its_seed():
    deal, played = kit.dealt(), turn("travel, buy 0")
    for seed in (5, 6):
        draws = review_game(Record(deal, (played,)), seed=seed).draws
        assert [each.luck for each in draws] == [
            weigh_deal(deal).luck,
            weigh_draws(start(deal), played),
        ]
