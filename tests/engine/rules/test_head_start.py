import json
from random import Random

import pytest

from engine import (
    Record,
    check_shuffle,
    choose_turn,
    play_turn,
    read_record,
    replay,
    start,
    view_of,
    write_record,
)
from engine.computer import hint
from engine.computer.guess import guess_position
from engine.model.actions import TAX
from engine.rules.scoring import score
from tests.kit import dealt, random_turns


def ambers(position):
    return [score(seat).amber for seat in position.seats]


def test_the_printed_rules_are_the_default_and_their_record_is_as_it_was():
    written = json.loads(write_record(Record(dealt())))
    assert (written["rules"], "head_start" in written["deal"]) == (1, False)
    assert ambers(start(dealt())) == [0, 0]


@pytest.mark.parametrize("privileges", [False, True])
@pytest.mark.parametrize("players", range(2, 7))
def test_it_changes_nothing_else_in_a_deal_and_survives_a_whole_game_and_its_record(
    players, privileges
):
    deal = dealt(players, privileges=privileges, head_start=True)
    assert deal._replace(head_start=()) == dealt(players, privileges=privileges)
    assert (ambers(start(deal)), min(deal.head_start)) == (list(deal.head_start), 0)
    turns, positions = zip(*random_turns(deal, 1), strict=True)
    record = read_record(write_record(Record(deal, turns, seed="test")))
    assert (record.rules, check_shuffle(record), replay(record)) == (2, True, positions[-1])
    assert tuple(score(seat).head_start for seat in positions[-1].seats) == deal.head_start


def test_it_counts_towards_eight_amber_but_is_no_tile():
    position = start(dealt()._replace(head_start=(8, 0), decrees=("eight_amber", "eight_tiles")))
    seat = play_turn(position, [TAX, TAX]).seats[0]
    assert (seat.decrees, seat.tiles, score(seat).amber) == (("eight_amber",), (), 8)


def test_a_computer_merchant_knows_of_it():
    def view(head_start):
        return view_of(start(dealt()._replace(head_start=head_start)), 0)

    assert ambers(guess_position(view((0, 2)), Random(0))) == [0, 2]
    assert choose_turn(view((0, 99)), "normal", 0)
    assert hint(view((0, 6)), 0).chance < 0.5 < hint(view((0, 0)), 0).chance
