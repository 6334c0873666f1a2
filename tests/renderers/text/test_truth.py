"""What a player is told about their contracts, held to the rules in random positions."""

from random import Random

import pytest

from engine.model.actions import Fulfil
from engine.model.pieces import GEM, GOODS, HOME, KIND, PLACE_AT, STORM, TILES
from engine.model.privileges import DISCOUNT, PRIVILEGES
from engine.payment.payments import lack, pays
from engine.payment.solver import best_payment
from engine.rules.apply import apply
from engine.rules.legal import legal_actions
from engine.rules.scoring import score
from renderers.offers import offers
from renderers.text.hand_text import hand_lines
from renderers.text.words import words_in
from renderers.wants import completing_tiles, progress, wants
from tests.kit import CARDS, position
from tests.renderers.scenes import scene_of

EN = words_in("en")


@pytest.fixture(scope="module", params=[None, *PRIVILEGES])
def positions(request):
    rng, sold = Random(str(request.param)), [*TILES[:-1], *[STORM] * 24]
    return [
        position(
            markets={place: " ".join(rng.choices(sold, k=4)) for place in range(1, 8)},
            decrees=rng.choice(["", "three_contracts eight_coins eight_amber"]),
            steps=rng.randint(0, HOME),
            tiles=" ".join(rng.choices(TILES[:-2], k=rng.randint(0, 7))),
            hand=" ".join(rng.sample(sorted(CARDS), 3)),
            privilege=request.param,
        )
        for _ in range(40)
    ]


def missing(card, seat, *more):
    return lack(card, (*seat.tiles, *more), seat.privilege).missing


def test_the_cards_called_ready_can_be_paid_together_and_the_others_not_as_well(positions):
    for shown in positions:
        seat = shown.seats[0]
        lines = dict(zip(seat.hand, hand_lines(scene_of(shown, 0), EN), strict=True))
        ready = [card for card, line in lines.items() if "Ready!" in line]
        assert not ready or best_payment(ready, seat.tiles, seat.privilege)
        for card, line in lines.items():
            assert ("Lacks" not in line) == pays(card, seat.tiles, seat.privilege)
            if "Or this one" in line:
                assert best_payment([*ready, card], seat.tiles, seat.privilege) is None


def test_a_place_is_named_just_when_it_sells_something_that_helps(positions):
    for shown in positions:
        seat, view = shown.seats[0], scene_of(shown, 0).view
        for card, want in [(c, part) for c in seat.hand for part in wants(view, c).parts]:
            assert set(want.places) == {
                place
                for place in PLACE_AT[max(seat.steps, 1) :]
                for tile in shown.markets[place]
                if tile != STORM and missing(card, seat, tile) < missing(card, seat)
                if want.kind not in GOODS or KIND[tile] in (want.kind, GEM)
            }


def test_buying_what_a_card_lacks_pays_for_it(positions):
    for shown in positions:
        seat, view = shown.seats[0], scene_of(shown, 0).view
        for card in seat.hand:
            lacking = wants(view, card)
            tiles = [
                f"{want.kind if want.kind in GOODS else 'wood'}1"
                for want in lacking.parts
                for _ in range(want.missing)
            ]
            assert pays(card, [*seat.tiles, *tiles], seat.privilege)
            assert len(tiles) >= lacking.missing == missing(card, seat)


def test_the_pictures_counts_and_marks_agree_with_what_is_lacking(positions):
    for seat in (shown.seats[0] for shown in positions):
        for card in seat.hand:
            gap = sum(n.needed - n.held for n in progress(card, seat.tiles, seat.privilege))
            waived = seat.privilege == DISCOUNT and not card.any_tiles
            assert max(0, gap - waived) == missing(card, seat)
        assert completing_tiles(seat.hand, seat.tiles, seat.privilege) == {
            tile
            for tile in TILES
            for card in seat.hand
            if any(card.goods) and missing(card, seat) and not missing(card, seat, tile)
        }


def test_each_offer_brings_what_it_says_and_the_first_is_the_best(positions):
    for shown in positions:
        seat, gains = shown.seats[0], {}
        for action in legal_actions(shown):
            if isinstance(action, Fulfil):
                after = apply(shown, action).seats[0]
                gains[action] = score(after).amber - score(seat).amber, after.coins - seat.coins
        listed = offers(seat, shown.decrees)
        assert {offer.action: (offer.amber, offer.coins) for offer in listed} == gains
        assert not gains or gains[listed[0].action] == max(gains.values())


def test_a_gem_here_is_not_none_ahead():
    markets = dict.fromkeys(range(2, 8), "storm storm storm storm") | {1: "gem1 - - -"}
    [line] = hand_lines(scene_of(position(markets=markets, hand="c01", steps=13), 0), EN)
    assert line.endswith("Lacks 2 honey (here).")


def test_polish_lacks_in_the_genitive():
    lines = hand_lines(scene_of(position(hand="c05 c17"), 0), words_in("pl"))
    assert "Brakuje 3 miodów" in lines[0]
    assert "1 orzecha" in lines[1]
