"""Release 1's database, upgraded."""

import shutil
import signal
import subprocess
import sys

import pytest

from bot.storage import schema
from bot.storage.database import Database
from bot.storage.integrity import damage_in
from tests.bot.storage.test_storage import run_sql
from tests.kit import DATA

KEPT = (
    "SELECT id, guild_id, channel_id, host_id, status, due_at FROM games",
    "SELECT * FROM deals",
    "SELECT * FROM turns",
    "SELECT * FROM members",
    "SELECT user_id FROM people",
    "SELECT game_id, user_id, rank, outcome, amber FROM results",
    "SELECT id, address, direct, post, nonce, created_at FROM outbox",
    "SELECT began_at, ended_at FROM outages",
)
KILLED_AT = """
import asyncio, os, pathlib, signal, sqlite3, sys
from bot.storage.database import Database

connect = sqlite3.connect
def doomed(*arguments, **options):
    connection = connect(*arguments, **options)
    connection.set_trace_callback(
        lambda sql: sys.argv[2] in sql and os.kill(os.getpid(), signal.SIGKILL)
    )
    return connection
sqlite3.connect = doomed
asyncio.run(Database.open(pathlib.Path(sys.argv[1])))
"""


def contents(path):
    return [sorted(run_sql(path, query), key=repr) for query in KEPT]


@pytest.mark.parametrize("statement", ["ALTER TABLE owed", "UPDATE people SET", "COMMIT"])
async def test_a_kill_in_the_middle_leaves_it_whole_and_the_next_start_finishes(
    tmp_path, statement
):
    path = shutil.copy(DATA / "release-1" / "trakty.db", tmp_path / "trakty.db")
    run_sql(path, "INSERT OR IGNORE INTO outages VALUES (5, 9)")
    before = contents(path)
    assert all(before)
    command = [sys.executable, "-c", KILLED_AT, path, statement]
    killed = subprocess.run(command, cwd=DATA.parents[1], timeout=120)  # noqa: ASYNC221
    assert killed.returncode == -signal.SIGKILL
    assert (schema.stored_version(path), contents(path)) == (1, before)

    await (await Database.open(path)).close()
    assert (schema.stored_version(path), damage_in(path)) == (len(schema.migrations()), None)
    assert contents(path) == before
    assert run_sql(path, "SELECT DISTINCT kind, subject_id FROM outbox") == [("game", "game4")]
