from random import Random

import pytest

from engine import LEVELS, choose_turn, play_turn, start, view_of
from engine.computer import hint, levels, search
from engine.computer.matches import Match, play_game
from engine.model.privileges import PRIVILEGES
from tests.kit import dealt, play, position, random_turns, whole_turn, with_seat


@pytest.fixture(autouse=True)
def quick_search(monkeypatch):
    monkeypatch.setattr(levels, "search", lambda *given: search.search(*given, budget=600))


def chosen(current, level, seed=0):
    return [str(action) for action in choose_turn(view_of(current, current.to_move), level, seed)]


def with_other_secrets(current, rng):
    rivals = [i for i in range(len(current.seats)) if i != current.to_move]
    cards = [*current.stock.deck, *(card for i in rivals for card in current.seats[i].hand)]
    rng.shuffle(cards)
    seats = list(current.seats)
    for i in rivals:
        seats[i] = seats[i]._replace(hand=tuple(sorted(cards.pop() for _ in seats[i].hand)))
    bag = tuple(rng.sample(current.stock.bag, len(current.stock.bag)))
    stock = current.stock._replace(bag=bag, deck=tuple(cards), salt="other")
    return current._replace(seats=tuple(seats), stock=stock)


@pytest.mark.parametrize("level", LEVELS)
def test_dealing_the_secrets_again_leaves_a_seeded_choice_unchanged(level):
    game = list(random_turns(dealt(3, privileges=True, decrees=True), 1))
    for number, (_, current) in enumerate(game[:60:6]):
        other = with_other_secrets(current, Random(number))
        assert other != current
        assert chosen(other, level, number) == chosen(current, level, number)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("players", [2, 6])
def test_a_game_with_both_variants_is_played_legally_to_its_end(level, players):
    result = play_game(Match((level, *["normal"] * (players - 1)), 1, True, True), 0)
    assert sum(seat.win for seat in result.seats) == 1
    assert all(seat.privilege for seat in result.seats)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("privilege", [None, *PRIVILEGES])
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
    current = with_seat(position(decrees="eight_coins", coins=6, steps=0), 1, coins=7)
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
    current, turns = position(privilege=privilege), []
    while not current.over:
        turns.append(chosen(current, level))
        current = whole_turn(current, *turns[-1])
    assert any(map(used, turns[::2]))


@pytest.mark.parametrize("level", LEVELS)
def test_it_finishes_a_turn_that_a_person_began(level):
    begun = play(position(), "travel")
    assert whole_turn(begun, *chosen(begun, level)).to_move == 1
    assert chosen(play(begun, "tax"), level) == []


def test_a_hint_is_a_legal_turn_with_a_reason():
    current, kinds = start(dealt(privileges=True)), set()
    while not current.over:
        found = hint(view_of(current, current.to_move), 0)
        kinds.add(found.reason.kind)
        current = play_turn(current, found.actions)
    assert {"pick", "fulfil"} <= kinds
    assert kinds & {"win", "end"}


def test_only_the_seat_to_move_and_a_known_level_can_be_asked():
    with pytest.raises(ValueError, match="seat to move"):
        choose_turn(view_of(position(), 1), "easy", 0)
    with pytest.raises(ValueError, match="easy, normal, hard"):
        choose_turn(view_of(position(), 0), "genius", 0)
