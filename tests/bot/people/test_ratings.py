import random
import shutil
import sqlite3
from contextlib import closing
from itertools import permutations

import pytest

from bot.ratings.skill import NEWCOMER, Skill, rated
from bot.storage.database import Database
from bot.storage.stores.results import ResultStore
from tests.bot.people.scenes import SERVER, duels, finish, store_uncounted
from tests.kit import DATA

TOTALS = ("tallies", "ratings", "rivalries")


def changes(game, skills=None):
    skills = skills or dict.fromkeys((result.user_id for result in game), NEWCOMER)
    return [result.rating and result.rating_change for result in rated(game, skills)]


def test_a_first_duel_moves_ratings_as_release_one_did():
    assert changes(finish("g", {1: 1, 2: 2})) == [105, -105]


def test_newcomers_who_share_first_place_gain_alike_and_most():
    first, second, third, *_ = changes(finish("g", {1: 1, 2: 1, 3: 3, 4: 4, 5: 5, 6: 6}))
    assert first == second > third


def test_a_better_place_never_gains_less_and_the_first_never_loses():
    chance = random.Random(0)
    for _ in range(400):
        amber = [chance.randrange(5) for _ in range(chance.randint(2, 6))]
        ranks = {n: 1 + sum(other > own for other in amber) for n, own in enumerate(amber, 1)}
        skills = {n: Skill(chance.randint(400, 1800), chance.uniform(1, 8.4)) for n in ranks}
        game = rated(finish("g", ranks), skills)
        for one, other in permutations(game, 2):
            assert one.rank >= other.rank or one.rating_change >= other.rating_change
        assert all(result.rating_change >= 0 for result in game if result.rank == 1)


def test_a_game_that_a_computer_played_can_cost_a_rating_and_not_raise_it():
    winner, loser = finish("g", {1: 1, 2: 2})
    assert changes([winner._replace(stake="loss"), loser]) == [None, None]
    assert changes([winner, loser._replace(stake="loss")]) == [105, -105]


def test_of_two_who_left_the_later_is_ahead():
    early, late = finish("g", {1: 7, 2: 7})
    assert changes([early._replace(left_at=10), late._replace(left_at=20)]) == [-105, 105]


async def with_old_results(path, games):
    await (await Database.open(path)).close()
    with closing(sqlite3.connect(path)) as connection:
        store_uncounted(connection, games)


async def totals(database):
    rows = [await database.rows(f"SELECT * FROM {table}") for table in TOTALS]
    return [pytest.approx(row) for table in rows for row in table]


async def test_catching_up_ends_the_same_wherever_it_is_cut_short(tmp_path):
    for name in ("whole", "cut"):
        await with_old_results(tmp_path / name, duels(range(1, 6), 40))
    full_history = await Database.open(tmp_path / "whole")
    await ResultStore(full_history).catch_up()
    for _ in range(3):
        cut = await Database.open(tmp_path / "cut")
        assert await ResultStore(cut).count_some(7)
        await cut.close()
    cut = await Database.open(tmp_path / "cut")
    await ResultStore(cut).catch_up()
    rows = [row for table in TOTALS for row in await cut.rows(f"SELECT * FROM {table}")]
    assert rows == await totals(full_history)
    assert sum(each.games for each in await ResultStore(cut).leaders(SERVER, 0, 0, 10)) == 80
    await full_history.close()
    await cut.close()


@pytest.mark.parametrize(("turns", "ratings"), [(1, []), (4, [1105, 895])])
async def test_release_ones_results_are_rated_if_their_game_got_under_way(tmp_path, turns, ratings):
    path = shutil.copy(DATA / "release-1" / "trakty.db", tmp_path / "trakty.db")
    state = f'{{"turns": {turns}, "seats": [{{}}, {{}}], "options": {{"privileges": false}}}}'
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(
            "INSERT INTO games (id, guild_id, channel_id, status, computer_to_move, state)"
            " VALUES ('left', ?, 1, 'cancelled', 0, ?)",
            (SERVER, state),
        )
        rows = [(1, SERVER, 1, "undecided"), (2, SERVER, 7, "lost")]
        connection.executemany("INSERT INTO results VALUES ('left', ?, ?, 1, 0, ?, ?, NULL)", rows)
        (decided,) = connection.execute(
            "SELECT count(*) FROM results WHERE outcome != 'undecided'"
        ).fetchone()
    database = await Database.open(path)
    store = ResultStore(database)
    await store.catch_up()
    assert [each.rating for each in await store.leaders(SERVER, 0, 0, 10)] == ratings
    assert await database.value("SELECT sum(games) FROM tallies") == decided > 1
    await database.close()
