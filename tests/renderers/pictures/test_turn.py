"""The turn's picture shows what a player decides by, and nothing that they may not know."""

from io import BytesIO

import pytest
from PIL import Image

from engine.model.actions import END_TURN
from engine.rules.apply import apply
from engine.rules.legal import legal_actions
from renderers.pictures.rivals import draw_rivals
from renderers.pictures.turn.contracts import places_of
from renderers.pictures.turn.sample import draw_sample_turn
from renderers.pictures.turn.turn import draw_turn, turn_canvas
from renderers.text.words import words_in
from renderers.wants import Need
from tests.kit import CARDS, position, with_seat
from tests.renderers.scenes import random_game, scene_of

EN = words_in("en")


def drawn(shown, **more):
    return draw_turn(scene_of(shown, 0, **more), EN)


@pytest.mark.parametrize(
    ("seat", "change"),
    [
        (0, {"coins": 4}),
        (0, {"tiles": "honey1 honey1"}),
        (0, {"hand": "c01"}),
        (0, {"privilege": "swap"}),
        (1, {"steps": 3}),
        (1, {"fulfilled": "c01"}),
    ],
)
def test_each_fact_of_a_seat_shows(seat, change):
    base = position(steps=2, tiles="honey2")
    assert drawn(with_seat(base, seat, **change)) != drawn(base)


def test_a_rival_on_the_way_home_differs_from_one_on_the_way_out():
    assert drawn(with_seat(position(), 1, steps=3)) != drawn(with_seat(position(), 1, steps=11))


@pytest.mark.parametrize(
    ("steps", "places"),
    [(0, {1, 2, 3}), (2, {2, 3, 4}), (6, {6, 7}), (9, {5, 4, 3}), (13, {1}), (14, set())],
)
def test_this_market_and_the_next_two_show(steps, places):
    base = drawn(position(steps=steps))
    emptied = {p: drawn(position(steps=steps, markets={p: "- - - -"})) for p in range(1, 8)}
    assert {place for place, picture in emptied.items() if picture != base} == places


def test_the_inns_stock_and_the_decrees_show():
    assert drawn(position(markets={0: "amber3 - - - - - -"})) != drawn(position())
    assert drawn(position(decrees="reach_bay")) != drawn(position(decrees="eight_coins"))


@pytest.mark.parametrize("change", [{"coins": 4}, {"tiles": "gem2"}, {"privilege": "swap"}])
def test_what_a_rival_holds_is_in_the_picture_of_rivals(change):
    before, after = (scene_of(p, 0) for p in (position(), with_seat(position(), 1, **change)))
    assert draw_rivals(before, EN) != draw_rivals(after, EN)


def test_a_contract_has_a_place_for_each_icon_and_a_discount_waives_one_that_is_short():
    needs = Need("honey", 1, 2), Need("wood", 0, 2)
    states = [(place.kind, place.state) for place in places_of(needs, missing=2)]
    assert states == [
        ("honey", "held"),
        ("honey", "lacking"),
        ("wood", "lacking"),
        ("wood", "waived"),
    ]


@pytest.mark.parametrize("terms", [{"goods": (9, 9, 9, 9)}, {"goods": (0,) * 4, "any_goods": 30}])
def test_a_contract_too_long_for_places_still_shows_what_is_held(terms):
    def shown(tiles):
        base = position(tiles=tiles)
        own = base.seats[0]._replace(hand=(CARDS["c01"]._replace(**terms),))
        return Image.open(BytesIO(drawn(base._replace(seats=(own, base.seats[1])))))

    one, two = shown("honey1"), shown("honey2")
    cards = (0, 0, one.width, one.height - 80)
    assert one.crop(cards).tobytes() != two.crop(cards).tobytes()


def test_no_rivals_hand_and_no_order_of_the_bag_shows():
    one = with_seat(position(), 1, hand="c01 c02 c03")
    other = with_seat(one, 1, hand="c40 c41 c42")
    assert drawn(one) == drawn(other._replace(stock=other.stock._replace(bag=one.stock.bag[::-1])))


def test_no_action_changes_the_pictures_size():
    for before, _ in [*random_game(4, True)[:5], *random_game(4, True)[5::25]]:
        actions = [action for action in legal_actions(before) if action != END_TURN]
        shown = [before, *(apply(before, action) for action in actions[::3])]
        assert len({turn_canvas(scene_of(each, before.turn.seat), EN).size for each in shown}) == 1


def test_the_sample_that_warms_up_drawing_is_a_picture():
    assert draw_sample_turn().startswith(b"\x89PNG")
