"""A database with no games, beside backups that have some."""

import re
import shutil

import pytest

from bot.cli.support.backup_findings import backup_findings
from bot.cli.support.start_checks import Effect, start_faults
from bot.host.settings import load_settings
from bot.storage.backups import backups_of
from bot.storage.inspection import count_games
from bot.storage.restoring import start_fresh
from tests.bot.cli.hosting import (
    back_up,
    contents,
    days_pass,
    names,
    open_lobbies,
    sql,
    start_empty,
    trakty,
)
from tests.bot.cli.test_doctor import problems
from tests.bot.cli.test_process import dealt_game
from tests.standin.process import BotProcess


def refusal():
    faults = start_faults(load_settings())
    return "".join(fault.text for fault in faults if fault.effect is Effect.REFUSES_START)


def offered(name, text):
    return re.search(f"{name}=(.+)", text)[1]


@pytest.mark.parametrize(
    "lose", [lambda path: path.unlink(), lambda path: path.write_bytes(b""), start_empty]
)
@pytest.mark.parametrize("own_backups_too", [False, True])
def test_the_start_is_refused_until_its_command_is_run(database, second, lose, own_backups_too):
    before = contents(database)
    days_pass(database, range(2), second=second)
    assert refusal() == ""
    lose(database)
    if own_backups_too:
        shutil.rmtree("trakty.db.backups")
    file = re.search('trakty restore "(.+)"', refusal())[1]
    assert "daily-2026-03-02" in file
    assert (trakty("restore", file)[0], contents(database), refusal()) == (0, before, "")


def test_a_first_start_and_backups_with_no_games_need_nothing(database, second):
    database.unlink()
    assert start_faults(load_settings()) == []
    start_empty(database)
    days_pass(database, range(2), second=second)
    database.unlink()
    assert start_faults(load_settings()) == []


def test_a_bot_whose_only_server_has_left_still_starts(database):
    trakty("backup")
    sql(database, "INSERT OR IGNORE INTO departures SELECT guild_id, 0 FROM games")
    days_pass(database, [29])
    sql(database, "DELETE FROM games")
    days_pass(database, [30])
    assert refusal() == ""


@pytest.mark.parametrize("setting", ["TRAKTY_RESTORE_FROM", "TRAKTY_START_FRESH"])
def test_a_setting_that_is_left_set_decides_nothing_about_a_later_loss(
    database, monkeypatch, setting
):
    days_pass(database, [0])
    kept = shutil.move(database, "kept")
    monkeypatch.setenv(setting, "yes")
    monkeypatch.setenv(setting, offered(setting, refusal()))
    assert refusal() == ""
    shutil.move(kept, database)
    assert start_faults(load_settings()) == []
    days_pass(database, [1])
    database.unlink()
    assert "daily-2026-03-02" in offered(setting, refusal())


def test_a_fresh_start_keeps_the_old_games_and_raises_no_alarm(database, second, caplog):
    before = contents(database)
    days_pass(database, range(3), second=second)
    database.unlink()
    start_fresh(database, second)
    assert refusal() == ""
    open_lobbies(database, 1)
    for lived in range(12):
        back_up(database, 3 + lived, lived, second=second)
    assert names(database)[3:] == names(second)[3:] == ["last-good-2026-03-03"]
    assert contents(backups_of(database)[-1]) == before
    assert [each.verdict for each in backup_findings(load_settings(), True)] == ["ok"]
    assert (refusal(), caplog.text) == ("", "")
    assert (trakty("restore", "latest")[0], count_games(database)) == (0, (1, 1))


@pytest.mark.parametrize("on_purpose", [False, True])
def test_latest_passes_over_the_small_backups_of_a_database_started_empty(database, on_purpose):
    before = contents(database)
    days_pass(database, range(2))
    start_empty(database, games=len(before[0]) + 1)
    if on_purpose:
        start_fresh(database, None)
    for lived in range(2):
        back_up(database, 2 + lived, lived)
    for _ in range(3):
        status, output = trakty("restore", "latest")
        assert (status, contents(database)) == (0, before)
        assert re.search("a newer backup.*trakty restore.*daily-2026-03-04", output)


async def test_with_no_shell_either_setting_ends_the_restart_loop(standin, tmp_path):
    bot = BotProcess(standin, tmp_path)
    async with bot:
        channel, mover = await dealt_game(standin)
        await mover.slash(channel, "tax")
        await bot.command("backup")
        await bot.stop()
    bot.database.unlink()
    status, output = await bot.command("run")
    assert (status, standin.sessions, bot.database.exists()) == (1, 1, False)
    assert "Traceback" not in output
    (told,) = problems((await bot.command("doctor"))[1])
    assert told.removeprefix("PROBLEM ") in output

    restoring = {"TRAKTY_RESTORE_FROM": offered("TRAKTY_RESTORE_FROM", output)}
    async with BotProcess(standin, tmp_path, **restoring) as restored:
        assert "One action left" in (await mover.slash(channel, "play")).content
        await restored.stop()
    bot.database.unlink()
    fresh = {"TRAKTY_START_FRESH": offered("TRAKTY_START_FRESH", (await bot.command("run"))[1])}
    async with BotProcess(standin, tmp_path, **fresh):
        assert count_games(bot.database) == (0, 0)
    async with bot:
        assert problems((await bot.command("doctor"))[1]) == []
