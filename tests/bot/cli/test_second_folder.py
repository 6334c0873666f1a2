"""Backups that outlive the machine."""

import shlex
import shutil
from collections import namedtuple
from pathlib import Path

import pytest

from bot.cli.support.backup_findings import backup_findings, second_folder_findings
from bot.host.settings import load_settings
from bot.storage.backups import backups_in
from bot.storage.errors import StorageUnavailable
from bot.storage.integrity import damage_in
from tests.bot.cli.hosting import back_up, contents, names, sql, trakty
from tests.bot.cli.test_doctor import problems
from tests.bot.cli.test_process import dealt_game
from tests.standin.process import BotProcess, until


def days_pass(database, second, days):
    for day in days:
        back_up(database, day, day, kept=2, second=second)


def copies(second):
    return backups_in(second / "trakty.db.backups")


def lose_the_machine(database):
    shutil.rmtree("trakty.db.backups")
    database.unlink()


def test_copies_rotate_there_and_other_files_are_left_alone(database, second):
    (second / "daily-2020-01-01-000000.db").write_text("somebody else's")
    days_pass(database, second, range(5))
    assert names(second) == ["daily-2026-03-05", "daily-2026-03-04"]
    assert contents(copies(second)[0]) == contents(database)
    assert (second / "daily-2020-01-01-000000.db").exists()


def test_a_copy_that_a_sync_cut_short_is_made_again(database, second):
    days_pass(database, second, [0])
    (copy,) = copies(second)
    copy.write_bytes(copy.read_bytes()[:5000])
    days_pass(database, second, [0])
    assert damage_in(copy) is None


def test_a_missing_folder_is_not_made_and_is_caught_up_once_it_is_back(database, second):
    second.rmdir()
    with pytest.raises(StorageUnavailable, match="no folder"):
        days_pass(database, second, [0])
    status, output = trakty("backup")
    assert (status, "Saved" in output, "No second copy" in output) == (1, True, True)
    second.mkdir()
    days_pass(database, second, [0])
    assert names(second) == ["daily-2026-03-01"]


@pytest.mark.parametrize(
    "typed", ["latest", " Latest", "1", "my cloud", "my cloud/trakty.db.backups/"]
)
def test_one_command_restores_on_a_new_machine(database, second, monkeypatch, typed):
    days_pass(database, second, [0])
    sql(database, "DELETE FROM turns WHERE number > 3")
    assert trakty("backup")[0] == 0
    before = contents(database)
    lose_the_machine(database)
    if "cloud" in typed:
        monkeypatch.delenv("TRAKTY_SECOND_BACKUP_FOLDER")
    assert (trakty("restore", typed)[0], contents(database)) == (0, before)


def test_a_new_machine_that_was_started_too_early_spoils_nothing(database, second):
    before = contents(database)
    days_pass(database, second, range(2))
    shutil.rmtree("trakty.db.backups")
    sql(database, "DELETE FROM games")
    days_pass(database, second, range(2, 8))
    assert names(second)[2:] == ["last-good-2026-03-02"]
    assert (trakty("restore", "latest")[0], contents(database)) == (0, before)


def test_latest_passes_over_a_damaged_copy(database, second):
    days_pass(database, second, range(2))
    lose_the_machine(database)
    copies(second)[0].write_bytes(b"ruined" * 1000)
    status, output = trakty("restore", "latest")
    assert (status, "daily-2026-03-01" in output.splitlines()[0]) == (0, True)
    assert "daily-2026-03-02-120000-n2.db cannot be used" in output


def test_a_trial_game_on_the_new_machine_does_not_hide_the_real_ones(database, second):
    before = contents(database)
    days_pass(database, second, [0])
    assert "Note" not in trakty("restore", "my cloud")[1]
    sql(database, "DELETE FROM games WHERE id > (SELECT min(id) FROM games)")
    trakty("backup")
    advice = trakty("restore", "my cloud")[1].splitlines()[-1]
    assert f"this one lacks: {len(before[0]) - 1}." in advice
    assert (trakty(*shlex.split(advice)[-2:])[0], contents(database)) == (0, before)


def test_a_folder_is_read_whatever_its_database_was_called(database, second, monkeypatch):
    days_pass(database, second, [0])
    shutil.copy(database, second)
    monkeypatch.setenv("TRAKTY_DB", "games.db")
    status, output = trakty("restore", "my cloud")
    assert (status, contents("games.db")) == (0, contents(database))
    assert "trakty.db itself is there too" in output
    shutil.copytree(second / "trakty.db.backups", second / "test.db.backups")
    assert "Name one of: test.db.backups, trakty.db.backups" in trakty("restore", "my cloud")[1]


def test_a_folder_with_nothing_to_restore_says_why(database, second):
    assert "no backup or folder my clod" in trakty("restore", "my clod")[1]
    assert "my cloud has no backup in it" in trakty("restore", "my cloud")[1]
    days_pass(database, second, [0])
    copies(second)[0].write_bytes(b"")
    status, output = trakty("restore", "my cloud")
    assert (status, "cannot be used (it is empty)" in output) == (1, True)


def test_an_empty_backup_is_not_the_days_last_once_there_are_games(database, second):
    shutil.copy(database, "old.db")
    sql(database, "DELETE FROM games")
    for hour in range(2):
        days_pass(database, second, [hour / 24])
    assert trakty("restore", "old.db")[0] == 0
    for hour in range(2, 4):
        days_pass(database, second, [hour / 24])
    assert names(second) == ["daily-2026-03-01"] * 2
    assert contents(copies(second)[0]) == contents("old.db")
    assert "daily-2026-03-01-140000" in next(backup_findings(load_settings(), False)).text


def test_doctor_says_what_is_wrong_with_the_folder(database, second, monkeypatch):
    def told():
        return " ".join(map(" ".join, second_folder_findings(load_settings(), running=True)))

    assert told().startswith("note Second folder: no copy")
    days_pass(database, second, [0])
    assert told().startswith("ok")
    assert "on the database's own disk" in told()
    back_up(database, 1, 1)
    assert told().startswith("ok")
    back_up(database, 1, 1.1)
    assert "no sound copy of the latest" in told()
    monkeypatch.setattr(shutil, "disk_usage", lambda _: namedtuple("Usage", "free")(4096))
    assert "is full" in told()
    monkeypatch.setenv("TRAKTY_SECOND_BACKUP_FOLDER", str(Path()))
    assert "database's own folder" in told()
    assert "No second copy was made" in trakty("backup")[1]


async def test_play_goes_on_without_the_folder_and_the_next_start_fills_it(standin, tmp_path):
    second = tmp_path / "usb"
    bot = BotProcess(standin, tmp_path, TRAKTY_SECOND_BACKUP_FOLDER=str(second))
    async with bot:
        await until(lambda: "second copy" in bot.log.read_text())
        await dealt_game(standin)
        (told,) = problems((await bot.command("doctor"))[1])
    assert f"{second} is missing" in told
    second.mkdir()
    async with bot:
        await until(lambda: copies(second))


@pytest.mark.parametrize("name", ["", "mine.bak"])
def test_a_copy_made_by_hand_in_the_second_folder_joins_the_bots_own(database, second, name):
    days_pass(database, second, [0])
    assert trakty("backup", f"{second}/{name}")[0] == 0
    assert len(copies(second)) == 2
    assert [each.name for each in second.iterdir()] == ["trakty.db.backups"]


def test_a_folders_newest_backup_may_be_one_made_there_by_hand(database, second, monkeypatch):
    days_pass(database, second, [0])
    monkeypatch.delenv("TRAKTY_SECOND_BACKUP_FOLDER")
    trakty("backup", f"{second}/")
    lose_the_machine(database)
    assert "manual-" in trakty("restore", str(second))[1].split("(")[0]
