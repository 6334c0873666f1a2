"""Backups go by their order and by the time that the bot has run, whatever the calendar says."""

import shutil
from pathlib import Path

import pytest

from bot.cli.support.backup_findings import backup_findings, second_folder_findings
from bot.host.settings import load_settings
from bot.storage.backup_names import number_of
from bot.storage.backups import backups_in, backups_of, keep_daily_backup
from bot.tables.model.limits import DAY
from tests.bot.cli.hosting import NOON, back_up, contents, days_pass, names, sql, trakty

WRONG = pytest.mark.parametrize("error", [365, -365])


def play(database):
    sql(database, "INSERT INTO turns SELECT game_id, max(number) + 1, '' FROM turns")


def doctors_problems():
    checks = backup_findings, second_folder_findings
    found = [finding for check in checks for finding in check(load_settings(), running=True)]
    return [finding.text for finding in found if finding.verdict == "PROBLEM"]


@WRONG
def test_a_wrong_date_deletes_nothing_and_leaves_no_mark(database, second, error):
    days_pass(database, range(5), second=second)
    before = names(database)
    back_up(database, 5 + error, lived=5, second=second)
    assert names(database)[1:] == names(second)[1:] == before
    assert doctors_problems() == []
    for day in range(5, 9):
        play(database)
        back_up(database, day, lived=day + 0.1, second=second)
        assert names(database)[0] == names(second)[0] == f"daily-2026-03-0{day + 1}"
        assert doctors_problems() == []
    assert names(database) == names(second) == [f"daily-2026-03-0{day}" for day in (9, 8, 7)]


@WRONG
@pytest.mark.parametrize("days_after", [0, 4])
def test_latest_is_the_newest_in_fact(database, error, days_after):
    back_up(database, 0, lived=0, kept=7)
    for lived, day in enumerate([error, *range(1, days_after + 1)], 1):
        play(database)
        back_up(database, day, lived, kept=7)
    newest = contents(database)
    database.unlink()
    assert (trakty("restore", "latest")[0], contents(database)) == (0, newest)


def test_restarts_under_one_date_after_another_do_not_wear_out_the_backups(database):
    days_pass(database, range(3))
    for day in 40, 80, -20, 40, 2, 80:
        back_up(database, day, lived=2.1)
    assert names(database)[3:] == [f"daily-2026-03-0{day}" for day in (3, 2, 1)]


def test_backups_go_on_while_the_date_stands_still(database):
    for lived in 0, 0.5, 1, 1.5, 2:
        back_up(database, 0, lived)
    assert list(map(number_of, backups_of(database))) == [3, 2, 1]


@pytest.mark.parametrize("lived", ["'0'", "'oops'", "'-5'", "x'ff'"])
def test_a_host_who_hardly_runs_the_bot_keeps_three_times_as_many(database, lived):
    sql(database, f"INSERT INTO facts VALUES ('lived', {lived})")
    for day in range(9):
        keep_daily_backup(database, NOON + day * DAY, kept=2)
    assert list(map(number_of, backups_of(database))) == [9, 8, 7, 6, 5, 4]


def test_backups_with_no_number_are_older_and_one_from_the_future_is_the_oldest(database):
    Path("trakty.db.backups").mkdir()
    for date in "2020-01-01", "2999-01-01", "2020-01-02":
        shutil.copy(database, f"trakty.db.backups/daily-{date}-120000.db")
    back_up(database, -9000, lived=0)
    assert [name[6:] for name in names(database)[1:]] == ["2020-01-02", "2020-01-01", "2999-01-01"]


def test_a_backup_that_the_host_named_has_its_place_in_the_order(database):
    days_pass(database, range(2))
    for target in "usb/", "usb/z.db", "usb/a.db":
        assert trakty("backup", target)[0] == 0
    found = backups_in(Path("usb"))
    assert (found[0].name, list(map(number_of, found))) == ("a.db", [5, 4, 3])


def test_the_numbers_go_on_on_a_new_machine_while_the_second_folder_is_away(database, second):
    days_pass(database, range(3), second=second)
    oldest = backups_in(second / "trakty.db.backups")[-1]
    shutil.rmtree("trakty.db.backups")
    database.unlink()
    assert trakty("restore", str(oldest))[0] == 0
    shutil.rmtree(second)
    days_pass(database, [3])
    assert list(map(number_of, backups_of(database))) == [4]


def test_doctor_calls_a_backup_overdue_by_the_time_that_the_bot_has_run(database):
    back_up(database, 0, lived=0)
    assert doctors_problems() == []
    back_up(database, 3, lived=3, kept=0)
    (told,) = doctors_problems()
    assert "overdue" in told
