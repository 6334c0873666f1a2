import random
from itertools import islice

import pytest

from engine.rules.deal import start
from engine.rules.view import view_of
from tests.kit import dealt, ids, play, position, random_turns, with_seat


def redealt(game, viewer, rng):
    """The same game to the viewer, with every secret dealt again."""
    rivals = [index for index in range(len(game.seats)) if index != viewer]
    hidden = [*game.stock.deck, *(card for index in rivals for card in game.seats[index].hand)]
    rng.shuffle(hidden)
    seats = list(game.seats)
    for index in rivals:
        hand = [hidden.pop() for _ in seats[index].hand]
        seats[index] = seats[index]._replace(hand=tuple(sorted(hand)))
    bag = tuple(rng.sample(game.stock.bag, len(game.stock.bag)))
    stock = game.stock._replace(bag=bag, deck=tuple(hidden), salt="another")
    return game._replace(seats=tuple(seats), stock=stock)


@pytest.mark.parametrize("viewer", [None, 0, 2])
def test_dealing_the_secrets_again_leaves_a_view_unchanged(viewer):
    rng = random.Random(viewer or 0)
    for _, game in islice(random_turns(dealt(3, privileges=True, decrees=True), 1), 80):
        other = redealt(game, viewer, rng)
        assert other != game
        assert view_of(other, viewer) == view_of(game, viewer)


def test_a_seat_sees_its_own_hand_and_all_that_is_open():
    game = play(
        position(hand="c01 c02 c03", tiles="amber2", deck="c30", bag="storm gem1"), "discard c02"
    )
    own, onlooker = view_of(game, 0), view_of(game)
    assert (ids(own.hand), onlooker.hand) == ("c01 c03", ())
    assert (ids(onlooker.discards), onlooker.deck_size, onlooker.bag_size) == ("c02", 1, 2)
    merchant = onlooker.seats[0]
    assert (merchant.hand_size, merchant.tiles, merchant.score.amber) == (2, ("amber2",), 2)
    assert set(own.unseen_cards) == {*game.stock.deck, *game.seats[1].hand}


def test_a_view_tells_the_stage_of_the_game_and_where_each_merchant_is():
    assert view_of(start(dealt(privileges=True))).drafting
    last_tile = position(steps=14, markets={0: "amber3 - - - - - -"})
    view = view_of(with_seat(last_tile, 1, steps=9))
    assert (view.drafting, view.to_move, view.over, view.winners) == (False, 0, False, ())
    assert [(seat.place, seat.home) for seat in view.seats] == [(0, True), (5, False)]
    view = view_of(play(last_tile, "buy 1"))
    assert (view.to_move, view.over, view.winners) == (None, True, (0,))
