"""Daily backups, and the commands that make and restore one."""

import os
import shutil
import time
from pathlib import Path

import pytest

from bot.storage.backups import backups_of, lost_games
from bot.storage.inspection import count_games
from bot.storage.integrity import damage_in
from bot.storage.restoring import restore
from bot.tables.model.limits import DAY
from tests.bot.cli.hosting import NOON, contents, days_pass, names, sql, start_empty, trakty

PAGE = 4096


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
    start_empty(database)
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


def test_a_game_that_was_deleted_on_purpose_is_no_loss(database, caplog):
    days_pass(database, range(2))
    sql(database, "CREATE TABLE deleted_games (id TEXT PRIMARY KEY)")
    sql(database, "INSERT INTO deleted_games SELECT id FROM games")
    sql(database, "DELETE FROM games")
    days_pass(database, range(2, 5))
    assert ([count_games(file) for file in backups_of(database)], caplog.text) == ([(0, 0)] * 3, "")


def test_a_damaged_backup_stands_in_for_none_and_rotates_out_in_its_turn(database):
    days_pass(database, range(2), kept=2)
    backups_of(database)[0].write_bytes(b"ruined" * 1000)
    days_pass(database, [2], kept=2)
    assert names(database)[-1] == "daily-2026-03-01"
    days_pass(database, [3], kept=2)
    assert names(database) == ["daily-2026-03-04", "daily-2026-03-03"]


def test_a_backup_that_cannot_be_opened_is_never_taken_for_damaged(database):
    days_pass(database, [0])
    (first,) = backups_of(database)
    first.unlink()
    first.symlink_to("a disk that is away")
    days_pass(database, range(1, 12))
    assert (first.is_symlink(), len(names(database))) == (True, 4)


def test_a_restore_through_a_link_replaces_what_it_leads_to(database, tmp_path):
    before = contents(database)
    days_pass(database, [0])
    (tmp_path / "disk").mkdir()
    real = database.rename(tmp_path / "disk" / "games.db")
    database.symlink_to(real)
    sql(database, "DELETE FROM games")
    assert (trakty("restore", "1")[0], contents(real), database.is_symlink()) == (0, before, True)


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
    "typed", ["2", " #2", "daily-2026-03-01-120000-n1", "Daily-2026-03-01-120000-n1.db"]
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
