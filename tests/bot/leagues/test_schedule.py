from itertools import combinations, permutations

import pytest

from bot.leagues.limits import MOST_PLAYERS
from bot.leagues.schedule import schedule
from bot.options.declarations import SEATS


def rivals(tables, player):
    return {other for table in tables if player in table for other in table} - {player}


def most_rivals_in_a_ring(count, size):
    return max(
        len({(one - other) % count for one, other in permutations((0, *offsets), 2)})
        for offsets in combinations(range(1, count), size - 1)
    )


@pytest.mark.parametrize("size", SEATS.choices)
def test_everyone_takes_each_seat_once_and_meets_the_most_rivals_that_a_ring_allows(size):
    for count in range(size, MOST_PLAYERS + 1):
        tables = schedule(range(count), size)
        assert all(len(set(table)) == size for table in tables)
        for seat in range(size):
            assert sorted(table[seat] for table in tables) == list(range(count))
        (met,) = {len(rivals(tables, player)) for player in (0, count // 2, count - 1)}
        if met < min(count - 1, size * (size - 1)):
            assert met == most_rivals_in_a_ring(count, size)


@pytest.mark.parametrize(("count", "size", "rounds"), [(9, 2, 4), (40, 4, 2), (200, 4, 6)])
def test_later_rounds_bring_only_new_rivals_while_there_are_enough(count, size, rounds):
    played = []
    for _ in range(rounds):
        played += schedule(range(count), size, played)
    assert len(rivals(played, 0)) == rounds * size * (size - 1)


def test_a_round_after_people_have_dropped_out_still_avoids_old_rivals():
    first = schedule(range(40), 4)
    stayers = [player for player in range(40) if player not in (3, 17, 30)]
    second = schedule(stayers, 4, first)
    assert sorted(table[2] for table in second) == stayers
    again = sum(len(rivals(first, each) & rivals(second, each)) for each in stayers)
    assert again < len(stayers)  # Of 12 rivals each. Closing the ring's gaps makes a few repeat.


def test_too_few_for_a_table_are_refused():
    with pytest.raises(ValueError, match="3 players"):
        schedule(range(3), 4)
