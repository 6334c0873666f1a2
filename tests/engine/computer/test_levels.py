from random import Random

import pytest

from engine import LEVELS, choose_turn, start, view_of
from engine.computer.matches import Match, play_game
from engine.model.privileges import PRIVILEGES
from tests.engine.computer.games import with_other_secrets
from tests.kit import dealt, play, position, random_turns, whole_turn, with_seat

pytestmark = pytest.mark.usefixtures("quick_search")


def chosen(current, level, seed=0):
    return [str(action) for action in choose_turn(view_of(current, current.to_move), level, seed)]


@pytest.mark.parametrize("level", LEVELS)
def test_dealing_the_secrets_again_leaves_a_seeded_choice_unchanged(level):
    game = list(random_turns(dealt(3, privileges=True, decrees=True), 1))
    for number, (_, current) in enumerate(game[:60:6]):
        other = with_other_secrets(current, Random(number))
        assert other != current
        assert chosen(other, level, number) == chosen(current, level, number)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("players", [2, pytest.param(6, marks=pytest.mark.slow)])
def test_a_game_with_both_variants_is_played_legally_to_its_end(level, players):
    rivals = ("hand-set", "runner", "easy", "normal", "normal")[: players - 1]
    result = play_game(Match((level, *rivals), 1, True, True), 0)
    assert sum(seat.win for seat in result.seats) == 1
    assert all(seat.privilege for seat in result.seats)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "privilege", [None, *(pytest.param(name, marks=pytest.mark.slow) for name in PRIVILEGES)]
)
def test_it_ends_even_a_lost_game_against_a_rival_who_never_leaves(level, privilege):
    unbeatable = " ".join(["amber3"] * 70)
    current = with_seat(position(privilege=privilege), 1, steps=1, tiles=unbeatable)
    while not current.over:
        assert current.turn.round < 60
        turn = chosen(current, level) if current.to_move == 0 else ["tax", "tax"]
        current = whole_turn(current, *turn)
    assert view_of(current).winners == (1,)


@pytest.mark.parametrize("level", LEVELS)
def test_it_buys_the_last_tile_when_that_wins(level):
    current = position(markets={0: "amber3 - - - - - -"}, steps=14, coins=0)
    assert chosen(current, level) == ["tax", "buy 1"]


@pytest.mark.parametrize("level", LEVELS)
def test_it_fulfils_first_when_the_last_tile_alone_would_lose(level):
    card = next(c for c in dealt().deck if c.any_goods and c.amber >= 3)
    tiles = " ".join(["honey3"] * 4)
    current = position(markets={0: "amber3 - - - - - -"}, steps=14, hand=card.id, tiles=tiles)
    first, second = chosen(with_seat(current, 1, tiles="amber3 amber2"), level)
    assert (first.partition("=")[0], second) == (f"fulfil {card.id}", "buy 1")


@pytest.mark.parametrize("level", LEVELS)
def test_it_takes_a_decree_that_a_rival_is_about_to(level):
    current = with_seat(position(decrees="eight_coins", coins=7, steps=0), 1, coins=7)
    assert whole_turn(current, *chosen(current, level)).seats[0].decrees == ("eight_coins",)


@pytest.mark.parametrize(
    ("privilege", "used"),
    [
        ("swap", lambda turn: turn[0].startswith("swap")),
        ("bulk_buy", lambda turn: any(len(each.split()) > 2 and "buy" in each for each in turn)),
        ("free_travel", lambda turn: len(turn) == 3),
    ],
)
@pytest.mark.parametrize("level", LEVELS)
def test_it_uses_its_privilege(level, privilege, used):
    def own_turns(seed):
        current = with_seat(start(dealt(2, seed)), 0, privilege=privilege)
        while not current.over:
            turn = chosen(current, level)
            if current.to_move == 0:
                yield turn
            current = whole_turn(current, *turn)

    assert any(used(turn) for seed in "abcdef" for turn in own_turns(seed))


@pytest.mark.parametrize("level", LEVELS)
def test_it_finishes_a_turn_that_a_person_began(level):
    begun = play(position(), "travel")
    assert whole_turn(begun, *chosen(begun, level)).to_move == 1
    assert chosen(play(begun, "tax"), level) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("stronger", "weaker"),
    [("hard", "normal"), ("normal", "easy"), ("normal", "hand-set"), ("normal", "runner")],
)
def test_the_levels_are_in_order(stronger, weaker):
    games = [play_game(Match((stronger, weaker), 7), number) for number in range(80)]
    assert sum(seat.win for game in games for seat in game.seats if seat.player == stronger) > 48


@pytest.mark.parametrize("level", LEVELS)
def test_it_plays_cards_and_piles_as_big_as_a_record_may_hold(level):
    current = position(steps=3, tiles="honey3 gem2 amber1")
    huge = current.stock.deck[0]._replace(goods=(20, 0, 20, 0), coins=10**6, amber=10**6)
    deck = tuple(huge._replace(id=f"x{n}") for n in range(1900))
    current = current._replace(stock=current.stock._replace(deck=deck, bag=("gem1",) * 2000))
    for _ in range(8):
        current = whole_turn(current, *chosen(current, level))
    assert current.turn.number == 9


def test_only_the_seat_to_move_and_a_known_level_can_be_asked():
    with pytest.raises(ValueError, match="seat to move"):
        choose_turn(view_of(position(), 1), "easy", 0)
    with pytest.raises(ValueError, match="easy, normal, hard, master"):
        choose_turn(view_of(position(), 0), "genius", 0)
