"""SQLite 3.34 is enough, and an older one is refused at the start."""

import ast
import re
import sqlite3

import pytest

from bot.storage.database import Database
from bot.storage.errors import CannotOpen
from tests.standin.process import ROOT

LATER_THAN_3_34 = re.compile(
    r"ON CONFLICT\s+DO|\bRETURNING\b|->>|DROP COLUMN|MATERIALIZED|\)\s*STRICT"
    r"|(RIGHT|FULL).{0,7}JOIN"
    r"|DISTINCT FROM|\b(unixepoch|jsonb\w*|concat|concat_ws|string_agg|unhex|timediff|format)\("
    r"|\b(ceil|floor|sqrt|pow|ln|exp|octet_length|if)\("
)


def test_no_sql_needs_a_later_version():
    folder = ROOT / "bot" / "storage"
    texts = [file.read_text("utf-8") for file in folder.rglob("*.sql")]
    for file in folder.rglob("*.py"):
        nodes = ast.walk(ast.parse(file.read_text("utf-8")))
        texts += [str(node.value) for node in nodes if isinstance(node, ast.Constant)]
    assert [found[0] for text in texts if (found := LATER_THAN_3_34.search(text))] == []


async def test_an_older_one_is_refused_before_anything_is_written(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    with pytest.raises(CannotOpen, match=r"needs SQLite 3\.34 or newer"):
        await Database.open(tmp_path / "trakty.db")
    assert not (tmp_path / "trakty.db").exists()
