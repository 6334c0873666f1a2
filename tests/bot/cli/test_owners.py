"""Commands that root runs beside a bot which is not root, and permissions that the bot lacks."""

import os
import shlex
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from bot.cli.support.start_checks import Effect, start_faults
from bot.host.settings import load_settings
from bot.storage.backups import backups_of
from tests.bot.cli.hosting import days_pass, trakty
from tests.standin import TOKEN
from tests.standin.process import BotProcess

pytestmark = pytest.mark.skipif(os.geteuid() != 0, reason="only root can give files away")

USER = 1000


@contextmanager
def not_root():
    os.seteuid(USER)
    try:
        yield
    finally:
        os.seteuid(0)


@pytest.fixture
def tmp_path():
    """A folder that `USER` can reach, which pytest's own is not."""
    with tempfile.TemporaryDirectory() as folder:
        os.chown(folder, USER, USER)
        yield Path(folder)


def not_the_users(folder):
    return [
        each
        for each in folder.rglob("*")
        if (each.stat().st_uid, each.stat().st_gid) != (USER, USER)
    ]


async def test_all_that_root_makes_belongs_to_the_folders_owner(
    standin, database, second, tmp_path
):
    for each in database, second:
        os.chown(each, USER, USER)
    places = {"TRAKTY_DB": "new/data/trakty.db", "TRAKTY_SECOND_BACKUP_FOLDER": str(second)}
    host = BotProcess(standin, tmp_path, XDG_CACHE_HOME=str(tmp_path / "cache"), **places)
    for arguments, wanted in (
        (["setup"], "It is saved"),
        (["restore", "trakty.db"], "Restored"),
        (["erase", "5"], "5"),
        (["health"], "ealthy"),
        (["doctor"], "is sound"),
        (["backup"], "my cloud"),
        (["restore", "latest"], "before-restore"),
    ):
        _, output = await host.command(*arguments, typed=f"{TOKEN}\n")
        assert "Traceback" not in output
        assert (wanted in output, not_the_users(tmp_path)) == (True, [])


def test_in_a_folder_that_is_open_to_all_the_databases_owner_counts(database, tmp_path):
    os.chown(tmp_path, 0, 0)
    tmp_path.chmod(0o777)
    os.chown(database, USER, USER)
    assert (trakty("backup")[0], trakty("restore", "1")[0], not_the_users(tmp_path)) == (0, 0, [])


@pytest.mark.parametrize("name", ["trakty.db", "trakty.db-wal", "trakty.db.lock", "."])
def test_a_permission_fault_is_named_with_a_command_that_cures_it(database, name):
    os.chown(database, USER, USER)
    Path(name).touch()
    os.chown(name, 0, 0)
    Path(name).chmod(0o700)
    settings = load_settings()
    with not_root():
        (fault,) = start_faults(settings)
    assert (fault.effect, "Permission denied" in fault.text) == (Effect.REFUSES_START, True)
    assert "restore" not in fault.text
    subprocess.run(shlex.split(fault.text.rpartition(": ")[2]), check=True)
    with not_root():
        assert start_faults(settings) == []


@pytest.mark.parametrize(
    ("arguments", "name"),
    [
        (["backup"], "trakty.db"),
        (["health"], "trakty.db"),
        (["health"], ".env"),
        (["restore"], "trakty.db.backups"),
        (["restore", "."], "trakty.db.backups"),
        (["restore", "latest"], "trakty.db"),
    ],
)
def test_other_commands_name_it_too(database, arguments, name):
    days_pass(database, [0])
    trakty(arguments[0], "--help")  # Its imports may be where only root can read.
    Path(name).touch()
    os.chown(name, 0, 0)
    Path(name).chmod(0o700)
    with not_root():
        _, output = trakty(*arguments)
    assert output.rstrip(").\n").endswith(f"chown {USER} {Path(name).resolve()}")


def test_a_backup_that_the_bot_may_not_read_is_kept_and_named(database):
    os.chown(database, USER, USER)
    days_pass(database, [0])
    (first,) = backups_of(database)
    os.chown(first, 0, 0)
    settings = load_settings()
    with not_root():
        days_pass(database, range(1, 12))
        (fault,) = start_faults(settings)
        assert (fault.effect, str(first) in fault.text) == (Effect.WARNS, True)
    for file in database, *backups_of(database)[:-1]:
        file.unlink()
    with not_root():
        assert start_faults(settings)[0].effect is Effect.REFUSES_START


def test_root_does_not_lock_the_bot_out_of_its_settings(database):
    os.chown(database, USER, USER)
    Path(".env").touch()
    Path(".env").chmod(0o644)
    (fault,) = start_faults(load_settings())
    assert "chmod 600" in fault.text
    os.chown(".env", USER, USER)
    assert start_faults(load_settings()) == []
