from hashlib import sha256

from tests.kit import ids, position, whole_turn


def reshuffled(salt, number, names):
    return sorted(names, key=lambda name: sha256(f"{salt}:{number}:{name}".encode()).hexdigest())


def test_the_hand_is_drawn_back_up_to_three_from_the_top():
    before = position(hand="c01 c02 c03", deck="c30 c20 c10")
    after = whole_turn(before, "discard c01 c02", "tax")
    assert (ids(after.seats[0].hand), ids(after.stock.deck)) == ("c03 c20 c30", "c10")


def test_an_empty_deck_is_replaced_by_the_discards_this_turns_included():
    before = position(hand="c01 c02 c03", deck="c30", discards="c10 c11 c12 c13 c14")
    after = whole_turn(before, "discard c01 c02", "tax")
    order = reshuffled(before.stock.salt, 1, ["c01", "c02", "c10", "c11", "c12", "c13", "c14"])
    assert ids(after.seats[0].hand).split() == sorted(["c03", "c30", order[0]])
    assert (ids(after.stock.deck).split(), after.stock.discards) == (order[1:], ())


def test_each_reshuffle_has_its_own_order():
    before = position(hand="c01 c02 c03", deck="", discards="c10 c11 c12 c13 c14")
    before = before._replace(stock=before.stock._replace(reshuffles=1))
    after = whole_turn(before, "discard c01", "tax")
    order = reshuffled(before.stock.salt, 2, ["c01", "c10", "c11", "c12", "c13", "c14"])
    assert ids(after.stock.deck).split() == order[1:]


def test_the_reshuffle_waits_until_a_card_is_needed():
    after = whole_turn(position(hand="c01 c02 c03", deck="c30"), "discard c01", "tax")
    assert (after.stock.deck, ids(after.stock.discards), after.stock.reshuffles) == ((), "c01", 0)


def test_with_both_piles_empty_no_more_is_drawn_and_a_fulfilled_card_stays_out():
    before = position(hand="c01 c02 c03", tiles="honey2", deck="")
    after = whole_turn(before, "fulfil c01=honey2", "tax")
    assert (ids(after.seats[0].hand), after.stock.reshuffles) == ("c02 c03", 0)
