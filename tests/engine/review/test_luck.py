"""A good draw is good luck for its player, and as much bad luck for the rest."""

from statistics import stdev

import pytest

from engine import Record, parse_action, play_turn, review_game, start
from engine.computer import warm_up
from engine.review.luck import chances_in, weigh_deal, weigh_draws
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
    draw = weigh_draws(before, played, 0)
    assert sign * draw.luck[0] > 0.005
    assert draw.luck[1] == pytest.approx(-draw.luck[0])
    assert draw.chances == chances_in(play_turn(before, played))


def test_a_reshuffle_is_luck_too():
    assert abs(weigh_draws(drawing("", f"c29 {POOR}"), turn("tax, discard c03"), 0).luck[0]) > 0.02


@pytest.mark.parametrize(("bag", "sign"), [("amber2 storm storm", 1), ("storm amber2 amber2", -1)])
def test_a_refill_is_luck_for_the_merchant_who_can_buy_it(bag, sign):
    before = kit.position(steps=9, coins=9, markets={5: "wood1 storm storm storm"}, bag=bag)
    before = kit.with_seat(before, 1, steps=11, coins=6)
    assert sign * weigh_draws(before, turn("buy 0, tax"), 0).luck[0] > 0.005


def test_the_turn_that_ends_the_game_has_no_luck_and_settles_the_chances():
    before = kit.position(steps=14, markets={0: "amber3 - - - - - -"})
    assert weigh_draws(before, turn("buy 1"), 0) == ((1, 0), (0, 0))


def test_more_effort_steadies_the_estimate_and_any_gives_one():
    def spread(effort):
        before, played = drawing(f"c29 {POOR}"), turn("tax, discard c03")
        return stdev(weigh_draws(before, played, seed, effort).luck[0] for seed in range(8))

    assert 0 < 2 * spread(1) < spread(0.001)


def test_the_best_of_several_dealt_hands_is_lucky_and_the_worst_is_not():
    deals = [kit.dealt()._replace(deck=kit.dealt(seed=seed).deck) for seed in "abcdefghij"]
    worst, *_, best = sorted(deals, key=lambda deal: chances_in(start(deal))[0])
    assert weigh_deal(worst, 0).luck[0] < -0.02
    assert weigh_deal(best, 0).luck[0] > 0.02
    assert weigh_deal(best, 0).chances == chances_in(start(best))


def test_a_review_has_the_deals_luck_and_then_each_turns():
    deal, played = kit.dealt(), turn("travel, buy 0")
    draws = review_game(Record(deal, (played,)), seed=5).draws
    assert (draws[0].luck, draws[1]) == (
        weigh_deal(deal, 5).luck,
        weigh_draws(start(deal), played, 5),
    )
    assert weigh_deal(deal, 5) != weigh_deal(deal, 6)


def test_the_seat_that_leads_has_the_greater_chance():
    chances = chances_in(kit.with_seat(kit.position(3), 2, tiles="amber3 amber3 amber3 amber3"))
    assert chances[2] > 0.5
    assert sum(chances) == pytest.approx(1)


def test_near_the_end_the_chart_sees_who_will_empty_the_inn():
    """Seat 1 is behind, but holds a ready card and the coins for the last tile."""
    before = kit.position(steps=9, tiles="amber2 amber2", markets={0: "amber1 - - - - - -"})
    ready = kit.with_seat(before, 1, steps=14, hand="c13", tiles="honey2 honey3")
    assert weigh_draws(ready, turn("tax, tax"), 0) == ((0, 1), (0, 0))


def test_near_the_end_the_card_that_wins_the_game_is_all_luck():
    def luck(deck):
        before = kit.position(
            steps=14, hand="c03", tiles="honey3 nuts3", deck=deck, markets={0: "amber1 - - - - - -"}
        )
        before = kit.with_seat(before, 0, hand="c03 c04 c07")
        before = kit.with_seat(before, 1, steps=11, coins=9, tiles="amber2 amber2")
        return weigh_draws(before, turn("tax, discard c03"), 0).luck[0]

    assert luck("c29 c08 c11 c12") > 0.5 > -0.1 > luck("c08 c11 c12 c29")
