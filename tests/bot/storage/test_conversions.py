"""What the migrations make of the rows that each release stored."""

import ast
import json
import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.options.declarations import CALL, REMINDERS
from bot.storage.database import Database
from bot.storage.models.leagues import League
from bot.storage.models.people import Person
from bot.storage.models.tables import Table
from bot.storage.schema import migrations
from bot.storage.store import Store
from bot.storage.stores.results import ResultStore
from tests.bot.people.scenes import BARE_GAME, SERVER, erase, finish, store_finished
from tests.bot.storage.test_storage import run_sql
from tests.kit import DATA

STORED = sorted(DATA.glob("*/trakty.db"))


def copy_of(release, tmp_path):
    return shutil.copy(DATA / release / "trakty.db", tmp_path / "trakty.db")


async def upgrade(path):
    await (await Database.open(path)).close()


def unknown_keys(stored, model):
    """What a document holds that reading and writing it again would drop."""
    if isinstance(stored, dict):
        found = stored.keys() - model.keys()
        return found.union(*(unknown_keys(stored[k], model[k]) for k in stored.keys() - found))
    if isinstance(stored, list):
        return set().union(*map(unknown_keys, stored, model))
    return set()


@pytest.mark.parametrize("stored", STORED, ids=lambda path: path.parent.name)
async def test_todays_models_know_every_field_and_no_game_or_turn_is_lost(stored, tmp_path):
    path = shutil.copy(stored, tmp_path / "trakty.db")
    kept = ("SELECT id, status FROM games ORDER BY id", "SELECT * FROM turns")
    before = [run_sql(path, query) for query in kept]
    await upgrade(path)
    assert [run_sql(path, query) for query in kept] == before
    for table, model in (("games", Table), ("leagues", League)):
        for (text,) in run_sql(path, f"SELECT state FROM {table}"):
            read = model.model_validate_json(text).model_dump(mode="json")
            assert unknown_keys(json.loads(text), read) == set()
    for (text,) in run_sql(path, "SELECT settings FROM people"):
        assert not Person.model_validate_json(text).model_extra.keys() & {"turn_dm", "turn_ping"}


@pytest.mark.parametrize(
    "stored",
    [each for each in STORED if each.parent.name in ("release-1", "release-2", "release-3")],
    ids=lambda p: p.parent.name,
)
async def test_every_clock_stands_where_it_stood(stored, tmp_path):
    path = shutil.copy(stored, tmp_path / "trakty.db")
    query = "SELECT state FROM games ORDER BY id"
    before = [json.loads(text)["turn"] for (text,) in run_sql(path, query)]
    await upgrade(path)
    for old, (text,) in zip(before, run_sql(path, query), strict=True):
        turn = Table.model_validate_json(text).turn
        clock, watch = turn.clock, old["stopwatch"]
        assert (clock.since, clock.spent) == (watch["since"], watch["spent"])
        assert (clock.running, clock.warned) == (watch["running"], old["warned"])
        assert turn.needs_confirming == old.get("unreviewed", False)


@pytest.mark.parametrize(
    ("old", "call"),
    [({}, "ping"), ({"turn_dm": True}, "both"), ({"turn_dm": True, "turn_ping": False}, "dm")],
)
async def test_a_person_is_called_and_reminded_as_before(tmp_path, old, call):
    path = copy_of("release-3", tmp_path)
    run_sql(path, f"INSERT INTO people VALUES (7, '{json.dumps(old | {'reminder_hours': 4})}')")
    database = await Database.open(path)
    person = await Store(database).people.find(7)
    await database.close()
    assert (person[CALL], person[REMINDERS]) == (call, 4)


async def test_a_damaged_row_stays_as_it_is(tmp_path):
    path = copy_of("release-3", tmp_path)
    damage = {"games": "state", "leagues": "state", "people": "settings", "outbox": "post"}
    for table, column in damage.items():
        run_sql(path, f"UPDATE {table} SET {column} = CAST(x'7b22ff' AS TEXT)")
    await upgrade(path)
    assert run_sql(path, "SELECT DISTINCT hex(state) FROM games") == [("7B22FF",)]


async def test_a_name_that_was_typed_or_given_to_a_thread_can_be_erased(club, tmp_path):
    (release := tmp_path / "release").mkdir()
    shutil.copy(DATA / "release-3" / "discord.json", release)
    path = copy_of("release-3", release)
    named = "json_set(state, '$.name', iif(status = 'lobby', 'Stół Ewy', ''), '$.title', ?)"
    with closing(sqlite3.connect(path)) as connection, connection:
        query = f"UPDATE games SET state = {named} WHERE json_extract(state, '$.league_id') IS NULL"
        connection.execute(query, ("Trakty i Kontrakty · Zenobia",))
    _, people = await club.reopen(release)
    await erase(club, people["Ewa"], people["Ewa"].dm)
    assert "Stół Ewy" not in str(club.sql("SELECT state FROM games"))
    assert (
        club.sql("SELECT 1 FROM games WHERE status = 'finished' AND state LIKE '%Zenobia%'") == []
    )


async def test_release_ones_games_are_rated_as_they_would_have_been_when_played(tmp_path):
    chance, games = random.Random(0), []
    for number in range(60):
        people = sorted(chance.sample(range(1, 9), chance.randint(2, 6)))
        amber = [chance.randrange(4) for _ in people]
        ranks = [1 + sum(other > own for other in amber) for own in amber]
        games.append(finish(f"old{number}", dict(zip(people, ranks, strict=True)), at=number))
    old = copy_of("release-1", tmp_path)
    with closing(sqlite3.connect(old)) as connection, connection:
        for game in games:
            connection.execute(BARE_GAME, (game[0].game_id, SERVER))
            rows = [result[:8] for result in game]
            connection.executemany("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
    await upgrade(old)
    live = await Database.open(tmp_path / "live.db")
    await store_finished(live, games)
    await live.close()
    for table in ("results", "tallies", "ratings", "rivalries"):
        query = f"SELECT * FROM {table} WHERE guild_id = {SERVER}"
        assert run_sql(old, query) == [pytest.approx(row) for row in run_sql(live.path, query)]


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
    assert [each.rating for each in await store.leaders(SERVER, 0, 0, 10)] == ratings
    # Whoever stayed in the cancelled game has it counted if it moved their rating.
    assert await database.value("SELECT sum(games) FROM tallies") == decided + bool(ratings) > 1
    await database.close()


def test_no_migration_depends_on_todays_code():
    sources = [each.read_text("utf-8") for each in migrations() if each.name.endswith(".py")]
    nodes = [node for source in sources for node in ast.walk(ast.parse(source))]
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    imported |= {name.name for node in nodes if isinstance(node, ast.Import) for name in node.names}
    assert "sqlite3" in imported
    assert not {name.partition(".")[0] for name in imported} & {"bot", "engine", "renderers"}


async def test_a_holiday_that_has_begun_keeps_its_thirty_days_in_a_fast_game(club, tmp_path):
    (release := tmp_path / "release").mkdir()
    shutil.copy(DATA / "release-3" / "discord.json", release)
    changes = "'$.options.pace', 120, '$.seats[0].away_until', 1, '$.proposal', json(?)"
    with closing(sqlite3.connect(copy_of("release-3", release))) as connection, connection:
        query = f"UPDATE games SET state = json_set(state, {changes}) WHERE id = 'game2'"
        connection.execute(query, ('{"turn": 20, "agreed": [1], "declined": false}',))
        connection.execute("UPDATE leagues SET state = json_remove(state, '$.options.pace')")
    channels, _ = await club.reopen(release)
    game = await club.game(channels["running"])
    assert [game.hold_left(0), game.hold_left(1)] == [30 * 86_400, 30 * 60]
    assert game.table.proposals["cancel"].agreed == [1]
    assert club.sql("SELECT json_extract(state, '$.options.pace') FROM leagues") == [(86_400,)]
