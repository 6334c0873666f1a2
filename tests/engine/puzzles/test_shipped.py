from collections import Counter
from itertools import pairwise

from engine import default_components
from engine.model.pieces import INN_TILES, STORM, STORMS
from engine.puzzles.file import PuzzleFile, practice_puzzles, shipped_puzzles, write_puzzles
from engine.puzzles.search import CLEARLY_WORSE
from engine.puzzles.themes import SHARES
from engine.puzzles.turns import after
from engine.puzzles.weeks import WEEK, difficulty

PUZZLES, PRACTICE = list(shipped_puzzles()), list(practice_puzzles())


def test_there_are_53_whole_weeks_of_different_games():
    assert len(PUZZLES) >= 53 * WEEK
    assert len(PUZZLES) % WEEK == 0
    assert len({puzzle.game for puzzle in PUZZLES}) == len(PUZZLES)


def test_every_week_runs_from_easy_to_hard_and_mixes_its_themes():
    for monday in range(0, len(PUZZLES), WEEK):
        week = PUZZLES[monday : monday + WEEK]
        assert all(difficulty(one) <= difficulty(other) for one, other in pairwise(week))
        assert len({puzzle.theme for puzzle in week}) >= 3


def test_there_are_500_other_puzzles_from_the_easiest():
    positions = {puzzle.position for puzzle in PRACTICE}
    assert len(positions - {puzzle.position for puzzle in PUZZLES}) == len(PRACTICE) >= 500
    assert sorted(PRACTICE, key=difficulty) == PRACTICE


def test_every_theme_and_table_size_has_its_share():
    themes = Counter(puzzle.theme for puzzle in PUZZLES)
    sizes = Counter(len(puzzle.position.seats) for puzzle in PUZZLES)
    assert all(themes[theme] >= share * len(PUZZLES) / 2 for theme, share in SHARES.items())
    assert min(sizes[size] for size in range(2, 7)) >= 0.15 * len(PUZZLES)


def test_each_could_be_laid_out_with_the_shipped_box():
    box = default_components()
    for puzzle in PUZZLES + PRACTICE:
        markets, seats, _, stock, *_ = puzzle.position
        rows = [*markets, stock.bag, *(seat.tiles for seat in seats)]
        tiles = Counter(tile for row in rows for tile in row if tile)
        piles = [stock.deck, stock.discards, *(seat.hand + seat.fulfilled for seat in seats)]
        assert tiles.pop(STORM) == STORMS[len(seats)]
        assert tiles - Counter([*box.tiles, *INN_TILES]) == Counter()
        assert sorted(card for pile in piles for card in pile) == sorted(box.contracts)


def test_each_has_whole_legal_answers_and_a_tempting_turn_that_fails():
    for puzzle in PUZZLES + PRACTICE:
        for turn in (*puzzle.answers, puzzle.tempting):
            reached = after(puzzle.position, turn)
            assert reached.over or not reached.turn.actions_left
        assert not puzzle.solved_by(puzzle.tempting)
        assert puzzle.margin >= CLEARLY_WORSE


def test_a_file_reads_back_the_same_and_holds_no_secret():
    cards = default_components().contracts
    assert list(PuzzleFile(write_puzzles(cards, PUZZLES))) == PUZZLES
    position = PUZZLES[0].position
    bag, deck = position.stock.bag, position.stock.deck
    rival = position.turn.seat - 1
    seats = list(position.seats)
    seats[rival], deck = seats[rival]._replace(hand=deck[:3]), deck[3:] + seats[rival].hand
    stock = position.stock._replace(bag=bag[::-1], deck=deck)
    dealt_again = PUZZLES[0]._replace(position=position._replace(seats=tuple(seats), stock=stock))
    assert write_puzzles(cards, [dealt_again]) == write_puzzles(cards, PUZZLES[:1])
