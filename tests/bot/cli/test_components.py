from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import build_app
from engine.formats.components import default_file

FILE = Path("components.toml")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def components(*arguments):
    result = CliRunner().invoke(build_app(["components"]), ["components", *arguments])
    return result.exit_code, result.output


def test_it_writes_the_stand_in_set_once_and_then_checks_the_edits():
    assert (components()[0], FILE.read_bytes()) == (0, default_file())
    mine = default_file().replace(b"gem1 = 7", b"gem1 = 8").replace(b"# 5 =", b"5 =")
    FILE.write_bytes(mine)
    status, output = components()
    assert (status, FILE.read_bytes()) == (0, mine)
    for fact in "93 tiles (the box has 92)", "Bród (pl)", f"TRAKTY_COMPONENTS={FILE.resolve()}":
        assert fact in output


def test_a_fault_names_the_card_and_the_file_is_kept():
    mine = default_file().replace(b"any = 8", b"any = 0")
    FILE.write_bytes(mine)
    assert components() == (1, 'components.toml: card "c48" needs nothing\n')
    assert FILE.read_bytes() == mine


def test_check_writes_nothing():
    assert components("--check") == (1, "components.toml: there is no such file\n")
    assert not FILE.exists()


def test_a_file_that_cannot_be_written():
    status, output = components("nowhere/box.toml")
    assert (status, "cannot be written" in output) == (1, True)
