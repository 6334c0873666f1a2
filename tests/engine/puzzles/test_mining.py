from random import Random

import pytest

from engine import parse_action, view_of
from engine.computer import warm_up
from engine.model.pieces import HOME, INN
from engine.puzzles.mining import puzzle_in
from engine.puzzles.model import Puzzle
from engine.puzzles.themes import SHARES, denies, theme_of
from engine.puzzles.turns import after, distinct_turns
from tests.kit import position, with_seat


@pytest.fixture(autouse=True)
def _compiled():
    warm_up()


def turn(text):
    return tuple(map(parse_action, text.split(", ")))


def last_tile(rival_fulfilled, **mover):
    """Both are home, and the rival will buy the Inn's last tile if it is left."""
    start = position(markets={INN: "amber1 - - - - - -"}, steps=HOME, coins=1, **mover)
    return with_seat(start, 1, steps=HOME, coins=5, fulfilled=rival_fulfilled)


def test_every_payment_is_a_turn_of_its_own_and_every_order_is_the_same_one():
    start = position(steps=1, coins=0, hand="c01", tiles="gem2 honey1 honey1 honey2")
    fulfilled = [after(start, each).seats[0] for each in distinct_turns(start)]
    left = [seat.tiles for seat in fulfilled if seat.fulfilled and seat.coins == 4]
    assert sorted(left) == [
        ("gem2", "honey1", "honey1"),
        ("gem2", "honey2"),
        ("honey1", "honey1", "honey2"),
    ]


def test_another_order_solves_it_and_another_payment_does_not():
    start = position(steps=1, hand="c01", tiles="gem2 honey2")
    puzzle = Puzzle(start, (turn("tax, fulfil c01=honey2"),), turn("tax, tax"), "", 0, 0, 0, 0)
    assert puzzle.solved_by(turn("fulfil c01=honey2, tax"))
    assert not puzzle.solved_by(turn("fulfil c01=gem2, tax"))
    assert not puzzle.solved_by(turn("fulfil c01=honey2, travel"))


@pytest.mark.parametrize(
    ("answer", "wrong", "theme"),
    [
        ("tax, discard c01", "tax, tax", "discard"),
        ("tax, fulfil c01=honey2", "fulfil c01=gem2, tax", "payment"),
        ("tax, fulfil c01=honey2", "tax, tax", "contract"),
        ("tax, buy 1", "tax, tax", "ending"),
        ("tax, tax", "tax, discard c01", "pace"),
    ],
)
def test_a_theme_says_what_the_answer_turns_on(answer, wrong, theme):
    start = last_tile("c13", hand="c01", tiles="gem2 honey2")
    assert theme_of(start, [turn(answer)], [turn(wrong)]) == theme


@pytest.mark.parametrize(("rival_steps", "denial"), [(11, True), (13, False)])
def test_a_purchase_denies_only_a_rival_who_could_have_had_the_tile(rival_steps, denial):
    start = position(markets={2: "amber2 storm storm storm"}, steps=12)
    start = with_seat(start, 1, steps=rival_steps, fulfilled="c17")
    assert denies(view_of(start, 0), start, turn("buy 0, travel"), 0.1, Random(0)) == denial


@pytest.mark.parametrize(
    ("rival_fulfilled", "own_fulfilled"), [("c13 c14 c15", ""), ("", "c13 c14 c15")]
)
def test_a_game_that_is_already_lost_or_won_is_no_puzzle(rival_fulfilled, own_fulfilled):
    start = last_tile(rival_fulfilled, hand="c01", tiles="honey2", fulfilled=own_fulfilled)
    assert puzzle_in(view_of(start, 0), SHARES, Random(0)) is None
