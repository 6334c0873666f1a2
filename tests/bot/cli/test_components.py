from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli import build_app
from bot.host.settings import Settings
from engine.formats.components import default_components, default_file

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


def test_each_fault_gets_a_line():
    FILE.write_bytes(default_file().replace(b"any = 8", b"any = 0").replace(b"gem2", b"gem4"))
    status, output = components("--sheet", "sheet.png")
    first, second = output.splitlines()
    assert (status, "gem4" in first, "c48" in second) == (1, True, True)
    assert not Path("sheet.png").exists()


def test_the_sheet_shows_each_edit():
    def sheet(old=b"", new=b"", language="en"):
        FILE.write_bytes(default_file().replace(old, new, 1))
        assert components("--sheet", "sheet.png", "--lang", language)[0] == 0
        return Image.open("sheet.png").tobytes()

    edits = [(b"gem1 = 7", b"gem1 = 8"), (b"{ honey = 2", b"{ honey = 3")]
    edits += [(b"{ honey", b"{ wood"), (b"coins = 3", b"coins = 4"), (b"amber = 1", b"amber = 2")]
    edits += [(b"any = 8", b"tiles = 8"), (b"", b"", "pl"), ()]
    assert len({sheet(*edit) for edit in edits}) == len(edits)


def test_the_sheet_never_overwrites_a_component_file():
    FILE.write_bytes(default_file())
    assert (components("--sheet", str(FILE))[0], FILE.read_bytes()) == (2, default_file())
    assert "cannot be written" in components("--sheet", "nowhere/sheet.png")[1]


@pytest.mark.parametrize("name", ["box.xlsx", "box.csv"])
def test_it_writes_and_checks_a_spreadsheet_which_the_host_can_deal_from(name):
    assert components(name, "--lang", "pl")[0] == 0
    status, output = components(name, "--check")
    assert (status, "52 contracts" in output) == (0, True)
    assert Settings(components=Path(name)).load_components() == default_components()


def test_a_spreadsheets_fault_names_its_row():
    assert components("box.csv", "--table", "tiles")[0] == 0
    Path("box.csv").write_bytes(Path("box.csv").read_bytes().replace(b"gem,1", b"gen,1"))
    status, output = components("box.csv")
    assert (status, "row 14: “gen” is not one of" in output) == (1, True)
