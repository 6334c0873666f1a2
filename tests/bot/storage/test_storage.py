import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from bot.storage import database, schema
from bot.storage.backups import backup_folder, copy_database
from bot.storage.database import Database
from bot.storage.errors import CannotOpen, StorageUnavailable
from bot.storage.inspection import last_heartbeat
from bot.storage.integrity import damage_in
from bot.storage.restoring import restore
from tests.club import NOON


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


@pytest.fixture
async def path(tmp_path):
    await (await Database.open(tmp_path / "trakty.db")).close()
    run_sql(tmp_path / "trakty.db", "INSERT INTO facts VALUES ('kept', 'yes')")
    return tmp_path / "trakty.db"


async def test_commits_are_durable_and_the_file_is_private(monkeypatch, path):
    monkeypatch.undo()  # Other tests do not wait for the disk.
    wanted = "journal_mode", "synchronous", "fullfsync", "checkpoint_fullfsync"
    opened = await Database.open(path)
    async with opened.transaction() as sql:
        modes = [await sql.execute_fetchall(f"PRAGMA {p}") for p in wanted]
    await opened.close()
    assert (modes, path.stat().st_mode & 0o777) == ([[("wal",)], [(2,)], [(1,)], [(1,)]], 0o600)


@pytest.mark.parametrize(
    ("change", "cause"),
    [("user_version = 99", "newer release"), ("application_id = 1", "another program")],
)
async def test_a_database_that_is_not_ours_to_change_is_refused_untouched(path, change, cause):
    run_sql(path, f"PRAGMA {change}")
    before = path.read_bytes()
    with pytest.raises(CannotOpen, match=cause):
        await Database.open(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("works", [True, False])
async def test_a_migration_is_backed_up_first_and_applied_whole_or_not_at_all(
    path, monkeypatch, works
):
    known = schema.migrations()
    script = path.with_name("9999_later.sql")
    script.write_text("DELETE FROM facts;\n" + ("" if works else "SELECT * FROM nowhere;"))
    for module in (schema, database):
        monkeypatch.setattr(module, "migrations", lambda: (*known, script))
    if works:
        await (await Database.open(path)).close()
    else:
        with pytest.raises(CannotOpen, match="nowhere"):
            await Database.open(path)
    (backup,) = backup_folder(path).iterdir()
    assert dict(run_sql(backup, "SELECT * FROM facts")) == {"kept": "yes", "backup_number": "1"}
    assert len(run_sql(path, "SELECT * FROM facts")) == (not works)
    assert schema.stored_version(path) == len(known) + works


async def test_a_look_up_sees_each_commit_at_once_and_nothing_else(path):
    async def seen():
        return await opened.look_up("SELECT value FROM facts WHERE name = 'kept'")

    async def fail_half_way():
        async with opened.transaction() as sql:
            await sql.execute("UPDATE facts SET value = 'half'")
            assert await seen() == [("yes",)]
            await sql.execute("SELECT * FROM nowhere")

    opened = await Database.open(path)
    try:
        with pytest.raises(StorageUnavailable, match="nowhere"):
            await fail_half_way()
        assert await seen() == [("yes",)]
        with pytest.raises(StorageUnavailable, match="JSON"):  # It must not keep its snapshot.
            await opened.look_up("SELECT json(iif(key, 'x', 1)) FROM facts, json_each('[1, 2]')")
        run_sql(path, "UPDATE facts SET value = 'from another connection'")
        assert await seen() == [("from another connection",)]
        await opened.write("DELETE FROM facts")
        assert await seen() == []
    finally:
        await opened.close()


def test_a_copy_is_on_the_disk_before_its_name_is_and_both_before_the_return(path, monkeypatch):
    target, flushed = path.with_name("copy.db"), []
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(
        os, "fsync", lambda fd: flushed.append((os.fstat(fd).st_ino, target.exists()))
    )
    copy_database(path, target)
    assert flushed == [(target.stat().st_ino, False), (path.parent.stat().st_ino, True)]


@pytest.mark.parametrize(
    "name", [r"\\nas\gry 100%\łąka#1?.db", r"\\?\UNC\nas\gry\a.db", r"Z:\gry\a.db"]
)
def test_sqlite_is_given_a_windows_path_exactly(path, monkeypatch, name):
    monkeypatch.chdir(path.parent)
    shutil.copy(path, name)  # Here it is only an odd name for a file.
    with closing(sqlite3.connect(schema.read_only_uri(PureWindowsPath(name)), uri=True)) as opened:
        assert opened.execute("SELECT * FROM facts").fetchall() == [("kept", "yes")]


@pytest.mark.parametrize(
    ("seen", "outage", "beat"),
    [
        ("'oops'", "1, 1000", None),
        ("'1000 oops'", "1, 1000", None),
        ("1000", "'oops', 1000", (1000, 0)),
        ("1000", "1, 'oops'", (1000, 0)),
        ("1000", "400, 1000", (1000, 600)),
    ],
)
def test_the_heartbeat_ignores_a_row_with_text_for_a_time(path, seen, outage, beat):
    run_sql(path, f"INSERT INTO facts VALUES ('last_seen', {seen})")
    run_sql(path, f"INSERT INTO outages VALUES ('shard 0/1', {outage})")
    assert last_heartbeat(path) == beat


def test_restoring_over_a_ruined_database_keeps_its_bytes(path, tmp_path):
    backup = shutil.copy(path, tmp_path / "backup.db")
    path.write_bytes(b"ruined" * 1000)
    kept = restore(backup, path, NOON)
    assert (kept.read_bytes(), damage_in(path)) == (b"ruined" * 1000, None)
    facts = dict(run_sql(path, "SELECT * FROM facts"))
    assert (facts["kept"], facts["restored"]) == ("yes", str(int(NOON)))


@pytest.mark.parametrize("content", [None, b"", b"not a database" * 100])
def test_a_bad_backup_replaces_nothing(path, tmp_path, content):
    if content is not None:
        (tmp_path / "bad.db").write_bytes(content)
    before = path.read_bytes()
    with pytest.raises(CannotOpen, match=r"bad\.db"):
        restore(tmp_path / "bad.db", path, NOON)
    assert path.read_bytes() == before
