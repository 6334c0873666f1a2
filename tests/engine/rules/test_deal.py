from collections import Counter
from hashlib import sha256
from itertools import chain

import pytest

from engine.formats.components import default_components
from engine.rules.deal import commitment, make_deal, new_seed, start
from tests.kit import dealt, ids

BOX = default_components()
RICH = {"honey3", "nuts3", "wood3", "cloth3", "gem2", "amber2"}


@pytest.mark.parametrize(
    ("players", "storms", "decrees"), [(2, 24, 3), (3, 22, 3), (4, 20, 3), (5, 18, 4), (6, 16, 4)]
)
def test_the_set_up(players, storms, decrees):
    for seed in range(10):
        deal = dealt(players, str(seed), privileges=True, decrees=True)
        assert [len(market) for market in deal.markets] == [4] * 7
        assert not RICH.intersection(chain(*deal.markets[:3]))
        assert (deal.bag.count("storm"), len(deal.bag)) == (storms, 64 + storms)
        assert Counter(chain(*deal.markets, deal.bag)) == Counter(BOX.tiles + ("storm",) * storms)
        assert sorted(deal.deck) == sorted(BOX.contracts)
        assert (len(set(deal.privileges)), len(set(deal.decrees))) == (8, decrees)


def test_everyone_starts_at_the_inn_with_three_coins_and_the_next_three_cards():
    deal = dealt(3)
    game = start(deal)
    for index, seat in enumerate(game.seats):
        assert (seat.steps, seat.coins, seat.tiles) == (0, 3, ())
        assert set(seat.hand) == set(deal.deck[3 * index : 3 * index + 3])
    assert (game.to_move, game.stock.deck) == (0, deal.deck[9:])
    assert (game.privileges, game.decrees) == ((), ())


def test_the_derivation_never_changes():
    """Records that were exported long ago must still pass the shuffle check."""
    deal = dealt(2, "test", privileges=True, decrees=True)
    assert deal.markets[0] == ("cloth1", "nuts1", "gem1", "cloth1")
    assert ids(deal.deck[:3]) == "c06 c34 c08"
    assert deal.salt == "cd3c59d6932935d55122a9592f18337b"
    whole = [*chain(*deal.markets), *deal.bag, ids(deal.deck), *deal.privileges, *deal.decrees]
    assert sha256(" ".join(whole).encode()).hexdigest()[:16] == "f63da70d852880e6"
    assert commitment("test") == "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"


def test_the_order_of_a_sets_lines_does_not_matter():
    assert make_deal(BOX.tiles[::-1], BOX.contracts[::-1], 4, "test") == dealt(4)


def test_a_seed_has_128_bits_and_its_own_deal():
    first, second = new_seed(), new_seed()
    assert len(bytes.fromhex(first)) == 16
    assert dealt(2, first).bag != dealt(2, second).bag


@pytest.mark.parametrize(
    ("tiles", "players", "cause"),
    [
        (BOX.tiles, 1, "2 to 6 players"),
        (BOX.tiles, 7, "2 to 6 players"),
        (("wood1",) * 27, 2, "too few tiles"),
        (("wood1",) * 11 + ("wood3",) * 40, 2, "too few tiles"),
    ],
)
def test_a_game_that_cannot_be_dealt(tiles, players, cause):
    with pytest.raises(ValueError, match=cause):
        make_deal(tiles, BOX.contracts, players, "test")
