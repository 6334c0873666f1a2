"""Daily backups, and the commands that make and restore one."""

import os
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import build_app
from bot.storage.backups import backups_of, keep_daily_backup, lost_games
from bot.storage.errors import StorageUnavailable
from bot.storage.inspection import count_games
from bot.storage.integrity import damage_in
from bot.storage.restoring import restore
from bot.storage.schema import migration_script
from bot.tables.model.limits import DAY
from tests.kit import DATA

NOON = 1_772_366_400  # 1 March 2026
PAGE = 4096


@pytest.fixture
def database(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TRAKTY_DB", str(tmp_path / "trakty.db"))
    return Path(shutil.copy(DATA / "release-1" / "trakty.db", tmp_path))


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def contents(path):
    return [sql(path, f"SELECT * FROM {table}") for table in ("games", "deals", "turns")]


def days_pass(database, days, kept=3):
    """Returns how many days' backups were refused."""
    refused = 0
    for day in days:
        try:
            keep_daily_backup(database, NOON + day * DAY, kept)
        except StorageUnavailable:
            refused += 1
    return refused


def names(database):
    return [file.name.removesuffix("-120000.db") for file in backups_of(database)]


def trakty(*arguments):
    result = CliRunner().invoke(build_app(arguments[:1]), arguments)
    return result.exit_code, result.output


@pytest.mark.parametrize("ruin", [b"", b"ruined" * 1000], ids=["emptied", "overwritten"])
def test_a_ruined_database_rotates_nothing_out(database, ruin):
    days_pass(database, range(5))
    database.write_bytes(ruin)
    assert days_pass(database, range(5, 15)) == 10
    assert names(database) == ["daily-2026-03-05", "daily-2026-03-04", "daily-2026-03-03"]


@pytest.mark.parametrize("kept", [1, 3])
def test_after_a_fresh_start_the_last_backup_with_the_games_stays(database, caplog, kept):
    before = contents(database)
    days_pass(database, range(5), kept)
    database.write_bytes(b"")
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(migration_script(0))
    days_pass(database, range(5, 15), kept)
    assert names(database)[kept:] == ["last-good-2026-03-05"]
    assert contents(backups_of(database)[-1]) == before
    assert caplog.text.count("missing or garbled") == 10


def test_whichever_page_is_zeroed_a_good_backup_stays_and_the_host_is_told(database, caplog):
    sql(database, "UPDATE deals SET record = json_set(record, '$.pad', hex(zeroblob(3000)))")
    full_history, before = database.read_bytes(), contents(database)
    passed_sqlites_check = 0
    for start in range(0, len(full_history), PAGE):
        database.write_bytes(full_history)
        days_pass(database, [0], kept=1)
        database.write_bytes(full_history[:start] + bytes(PAGE) + full_history[start + PAGE :])
        caplog.clear()
        refused = days_pass(database, [1, 2], kept=1)
        assert contents(backups_of(database)[-1]) == before
        if not refused and contents(database) != before:
            passed_sqlites_check += 1
            assert "missing or garbled" in caplog.text
        shutil.rmtree("trakty.db.backups")
    assert passed_sqlites_check


def test_what_was_meant_to_go_does_not_linger_in_a_backup(database, caplog):
    sql(database, "INSERT OR IGNORE INTO departures SELECT guild_id, 0 FROM games")
    days_pass(database, range(2))
    sql(database, "DELETE FROM games")
    days_pass(database, range(2, 5))
    assert ([count_games(file) for file in backups_of(database)], caplog.text) == ([(0, 0)] * 3, "")


def test_games_that_a_restore_undid_raise_no_alarm(database):
    shutil.copy(database, "early.db")
    sql("early.db", "DELETE FROM games")
    days_pass(database, range(2))
    restore(Path("early.db"), database, NOON + 2 * DAY)
    days_pass(database, range(3, 7))
    assert (lost_games(database), names(database)[3:]) == (None, ["before-restore-2026-03-03"])


def test_a_backup_dated_a_year_ahead_and_a_damaged_one_both_rotate_out(database):
    days_pass(database, [0, 365, 1])
    backups_of(database)[-1].write_bytes(b"ruined" * 1000)
    days_pass(database, [2], kept=2)
    assert names(database) == ["daily-2026-03-03", "daily-2026-03-02"]


def test_restore_lists_dates_and_games(database):
    games, open_ones = count_games(database)
    days_pass(database, range(2))
    sql(database, "DELETE FROM games")
    days_pass(database, [2])
    backups_of(database)[-1].write_bytes(b"")
    os.utime(backups_of(database)[-1])
    status, output = trakty("restore")
    first, second, third = output.splitlines()[1:-1]
    assert (status, games > open_ones > 0) == (0, True)
    assert first.split()[:2] == ["1", time.strftime("%Y-%m-%d", time.localtime(NOON + 2 * DAY))]
    assert first.endswith("0 games, 0 open")
    assert second.endswith(f"{games} games, {open_ones} open")
    assert third.endswith("cannot be used (it is empty)")


@pytest.mark.parametrize(
    "typed", ["2", " #2", "daily-2026-03-01-120000", "Daily-2026-03-01-120000.db"]
)
def test_restore_takes_a_number_or_a_name_and_marks_the_database(database, typed):
    before, began = contents(database), int(time.time())
    days_pass(database, [0])
    sql(database, "DELETE FROM games")
    days_pass(database, [1])
    assert (trakty("restore", typed)[0], contents(database)) == (0, before)
    ((moment,),) = sql(database, "SELECT value FROM facts WHERE name = 'restored'")
    assert began <= int(moment) <= time.time()


@pytest.mark.parametrize("typed", ["0", "2", "daily", "nowhere/x.db", ""])
def test_restore_guesses_nothing(database, typed):
    days_pass(database, [0])
    before = database.read_bytes()
    status, output = trakty("restore", typed)
    assert (status, "daily-2026-03-01" in output, database.read_bytes()) == (1, True, before)


def test_backup_makes_the_folder_that_it_is_given(database):
    status, output = trakty("backup", "usb/gry/")
    (copy,) = Path("usb/gry").iterdir()
    assert (status, "Made the folder" in output, damage_in(copy)) == (0, True, None)
    status, output = trakty("backup", f"{copy}/")
    assert (status, "is a file, not a folder" in output) == (1, True)


def test_backup_refuses_to_pass_off_a_damaged_copy(database):
    full_history = database.read_bytes()
    database.write_bytes(full_history[:PAGE] + bytes(PAGE) + full_history[2 * PAGE :])
    status, output = trakty("backup", "copy.db")
    assert (status, "damaged" in output, list(Path().glob("copy*"))) == (1, True, [])
