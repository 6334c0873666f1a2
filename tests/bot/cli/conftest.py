import shutil
from pathlib import Path

import pytest

from tests.kit import DATA


@pytest.fixture
def database(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TRAKTY_DB", str(tmp_path / "trakty.db"))
    monkeypatch.setenv("TRAKTY_ALLOW_TEMPORARY_DISK", "yes")
    return Path(shutil.copy(DATA / "release-1" / "trakty.db", tmp_path))


@pytest.fixture
def second(tmp_path, monkeypatch):
    folder = tmp_path / "my cloud"
    folder.mkdir()
    monkeypatch.setenv("TRAKTY_SECOND_BACKUP_FOLDER", f' "{folder}/" ')
    return folder
