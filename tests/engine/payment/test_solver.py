"""The payment solver, against a brute force that shares no code with it."""

import random
from functools import cache
from itertools import combinations, product

import pytest

from engine.model.pieces import GOODS, TILES
from engine.payment import cover_search, solver
from engine.payment.payments import lack, pays, tile_cost
from engine.payment.solver import best_payment
from engine.payment.ways import ways_to_pay
from engine.rules.legal import fulfilments
from tests.kit import CARDS, cards, row

PRIVILEGES = [None, "discount", "all_wild"]


@cache
def enough(card, tiles, privilege):
    if card.any_tiles:
        return len(tiles) >= card.any_tiles
    waived = privilege == "discount"
    useful = [(tile[:-1], int(tile[-1])) for tile in tiles if not tile.startswith("amber")]
    if card.any_goods:
        return sum(icons for _, icons in useful) >= card.any_goods - waived
    needs = {good: need for good, need in zip(GOODS, card.goods, strict=True) if need}
    options = [needs if kind == "gem" or privilege == "all_wild" else [kind] for kind, _ in useful]
    for meanings in product(*options):
        have = dict.fromkeys(GOODS, 0)
        for meaning, (_, icons) in zip(meanings, useful, strict=True):
            have[meaning] += icons
        if sum(max(0, need - have[good]) for good, need in needs.items()) <= waived:
            return True
    return False


def cost(tiles, privilege):
    def icons(prefix):
        return sum(int(tile[-1]) for tile in tiles if tile.startswith(prefix))

    return icons("amber"), 0 if privilege == "all_wild" else icons("gem"), icons(""), len(tiles)


def subsets(tiles):
    return {part for size in range(len(tiles) + 1) for part in combinations(tiles, size)}


def without(tiles, part):
    rest = list(tiles)
    for tile in part:
        rest.remove(tile)
    return tuple(rest)


def spends(hand, tiles, privilege):
    if not hand:
        return {()}
    return {
        tuple(sorted(part + rest))
        for part in subsets(tiles)
        if enough(hand[0], part, privilege)
        for rest in spends(hand[1:], without(tiles, part), privilege)
    }


def sample(rng, most_tiles):
    weights = [4 if tile.endswith("1") or tile.startswith("gem") else 2 for tile in TILES]
    return tuple(sorted(rng.choices(TILES, weights, k=rng.randint(2, most_tiles))))


@pytest.mark.parametrize("privilege", PRIVILEGES)
def test_best_payment_matches_brute_force(privilege):
    rng = random.Random(1)
    paid_together = 0
    for _ in range(250):
        tiles = sample(rng, 7)
        payable = [card for card in CARDS.values() if enough(card, tiles, privilege)]
        assert payable == [card for card in CARDS.values() if pays(card, tiles, privilege)]
        hand = rng.sample(payable, min(len(payable), rng.randint(1, 3)))
        possible = spends(hand, tiles, privilege)
        found = best_payment(hand, tiles, privilege)
        assert (found is not None) == bool(possible)
        if found:
            paid_together += len(hand) > 1
            spent = tuple(sorted(tile for payment in found for tile in payment.tiles))
            assert spent in possible
            assert all(enough(CARDS[card], paid, privilege) for card, paid in found)
            assert cost(spent, privilege) == min(cost(each, privilege) for each in possible)
    assert paid_together > 20


@pytest.mark.parametrize("privilege", PRIVILEGES)
def test_ways_to_pay_are_all_the_payments_with_no_tile_to_spare(privilege):
    rng = random.Random(2)
    for _ in range(250):
        tiles, card = sample(rng, 7), rng.choice(list(CARDS.values()))
        valid = {part for part in subsets(tiles) if enough(card, part, privilege)}
        minimal = {p for p in valid if not any(without(p, [tile]) in valid for tile in p)}
        ways = list(ways_to_pay(card, tiles, privilege))
        assert sorted(ways) == sorted(minimal)
        costs = [cost(way, privilege) for way in ways]
        assert costs == sorted(costs)


def test_paying_one_card_greedily_would_starve_the_next():
    found = best_payment(cards("c45 c01"), row("honey2 nuts2 wood3"))
    assert [str(payment) for payment in found] == ["c45=nuts2+wood3", "c01=honey2"]


def test_equal_payments_spare_the_goods_of_the_cards_kept():
    tiles = row("cloth1 honey1 nuts1 wood1")
    assert best_payment(cards("c49"), tiles, keeping=cards("c04"))[0].tiles == tiles[1:]


@pytest.mark.parametrize("privilege", PRIVILEGES)
def test_thirty_tiles_pay_every_set_of_six_cards(privilege):
    tiles = tuple(sorted((*(TILES[:14] * 3)[:28], "amber1", "amber2")))
    assert len(fulfilments(cards("c29 c39 c43 c46 c48 c51"), tiles, privilege)) == 63


def test_a_double_gem_closes_one_gap_only():
    assert lack(CARDS["c17"], ["gem2"]) == (1, {"honey": 1, "nuts": 1})
    assert lack(CARDS["c01"], ["gem2"]) == (0, {})


@pytest.mark.parametrize("privilege", [None, "discount", "all_wild"])
def test_the_estimate_for_large_payments_changes_no_cost(monkeypatch, privilege):
    rng, cards = random.Random(privilege), list(CARDS.values())

    def cost(hand, tiles, large):
        monkeypatch.setattr(cover_search, "_LARGE", large)
        solver._plan.cache_clear()
        paid = best_payment(hand, tiles, privilege)
        return paid and sum(tile_cost(tile, privilege) for each in paid for tile in each.tiles)

    for _ in range(150):
        hand, tiles = rng.sample(cards, 3), sorted(rng.choices(TILES, k=rng.randint(7, 16)))
        assert cost(hand, tiles, 0) == cost(hand, tiles, 999)


@pytest.mark.parametrize("privilege", PRIVILEGES)
def test_every_set_of_cards_that_can_be_paid_is_offered_at_its_least_cost(privilege):
    """For hands and holdings too large for the brute force, by combining each card's ways."""

    def rests(hand, tiles):
        if not hand:
            return {tiles}
        before = rests(hand[1:], tiles)
        return {without(t, way) for t in before for way in ways_to_pay(hand[0], t, privilege)}

    rng, rests = random.Random(3), cache(rests)
    for _ in range(12):
        hand = tuple(sorted(rng.sample(list(CARDS.values()), 4)))
        tiles = tuple(sorted(rng.choices(TILES, k=9)))
        least = {
            tuple(card.id for card in some): min(cost(without(tiles, t), privilege) for t in left)
            for size in range(1, 5)
            for some in combinations(hand, size)
            if (left := rests(some, tiles))
        }
        offered = {
            tuple(card for card, _ in each.payments): cost(
                [tile for _, paid in each.payments for tile in paid], privilege
            )
            for each in fulfilments(hand, tiles, privilege)
        }
        assert offered == least


@pytest.mark.parametrize("privilege", [None, "bargain"])
@pytest.mark.parametrize(("kept", "spared"), [("c01", "honey1"), ("c04", "cloth1")])
def test_an_offered_payment_spares_what_the_rest_of_the_hand_needs(privilege, kept, spared):
    tiles = row("cloth1 honey1 nuts1 wood1")
    (offer,) = fulfilments(cards(f"{kept} c49"), tiles, privilege)
    assert without(tiles, offer.payments[0].tiles) == (spared,)


def test_a_joint_payment_spares_what_the_rest_of_the_hand_needs():
    *_, both = fulfilments(cards("c02 c04 c49"), row("cloth1 honey1 nuts2 wood1 wood1"), None)
    assert str(both) == "fulfil c02=nuts2 c49=honey1+wood1+wood1"


def test_the_least_amber_is_spent_whatever_the_order_of_the_tiles():
    found = best_payment(cards("c01 c49"), row("amber3 amber2 amber1 honey2 honey1 honey1"))
    assert [str(payment) for payment in found] == ["c01=honey2", "c49=amber1+honey1+honey1"]
