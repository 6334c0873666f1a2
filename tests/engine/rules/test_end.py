import pytest

from engine.model import errors
from engine.rules.scoring import Score, ranks, score, winners
from tests.kit import ids, offered, play, position, refusal, row, whole_turn, with_seat

LAST_TILE = {0: "amber3 - - - - - -", 1: "honey1 nuts1 wood1 cloth1"}


@pytest.mark.parametrize("further", ["tax", "end"])
def test_the_inns_last_tile_ends_the_game_at_once(further):
    over = play(position(markets=LAST_TILE, steps=14), "buy 1")
    assert (over.over, over.to_move, offered(over)) == (True, None, [])
    assert refusal(over, further) == (errors.GameOver,)


def test_there_is_no_last_draw_slide_or_refill():
    before = position(markets=LAST_TILE, steps=13, privilege="free_travel", hand="c01")
    over = whole_turn(before, "buy 0", "travel", "buy 1")
    assert (over.markets[1], ids(over.seats[0].hand)) == (row("- nuts1 wood1 cloth1"), "c01")
    assert over.stock == before.stock


def test_an_emptied_market_ends_nothing():
    after = play(position(markets={1: "gem1 - - -"}, steps=1), "buy 0")
    assert (after.over, winners(after)) == (False, ())


def test_amber_comes_from_contracts_tiles_and_decrees():
    game = with_seat(
        position(), 0, fulfilled="c05 c29", tiles="amber2 amber1 gem2", decrees=("reach_bay",)
    )
    assert score(game.seats[0]) == Score(contracts=7, tiles=3, decrees=2, coins=3, tiles_held=3)
    assert score(game.seats[0]).amber == 12


@pytest.mark.parametrize(
    ("rival", "expected"),
    [
        pytest.param({"fulfilled": "c13", "coins": 0}, (1,), id="the most amber"),
        pytest.param({"fulfilled": "c05", "coins": 50}, (0,), id="coins are not amber"),
        pytest.param({"fulfilled": "c09", "coins": 3}, (1,), id="then coins"),
        pytest.param({"fulfilled": "c09", "coins": 1, "tiles": "gem1 gem1"}, (0,), id="not tiles"),
        pytest.param({"fulfilled": "c09", "coins": 2, "tiles": "gem1 gem1"}, (1,), id="then tiles"),
        pytest.param({"fulfilled": "c09", "coins": 2, "tiles": "gem2"}, (0, 1), id="then shared"),
    ],
)
def test_who_wins(rival, expected):
    """Seat 0 ends with 3 amber, 2 coins and one tile."""
    before = with_seat(position(markets=LAST_TILE, steps=14), 1, **rival)
    assert winners(play(before, "buy 1")) == expected


def test_level_seats_share_a_place():
    assert ranks([Score(amber, 0, 0, 0, 0) for amber in (5, 9, 5, 1)]) == (2, 1, 2, 4)


def test_not_even_an_empty_turn_follows_the_end():
    with pytest.raises(errors.GameOver):
        whole_turn(play(position(markets=LAST_TILE, steps=14), "buy 1"))
