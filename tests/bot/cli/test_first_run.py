"""What `make run` installs, with real pip on a folder of made-up packages."""

import os
import subprocess
import sys
import tomllib
import zipfile

import pytest

from bot.cli import demo
from tests.bot.cli.hosting import trakty
from tests.standin.process import ROOT

EVERYTHING = ("needed", "numba", "llvmlite", "isal")


def make_wheel(folder, name):
    with zipfile.ZipFile(folder / f"{name}-99-py3-none-any.whl", "w") as wheel:
        about = f"{name}-99.dist-info"
        wheel.writestr(f"{about}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 99\n")
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{about}/RECORD", "")


@pytest.mark.parametrize(
    ("no_wheel", "installed", "status"),
    [
        ("", EVERYTHING, 0),
        ("llvmlite", ("needed", "isal"), 0),
        ("needed", (), 1),
    ],
)
def test_only_what_adds_speed_may_be_left_out(tmp_path, no_wheel, installed, status):
    for name in set(EVERYTHING) - {no_wheel}:
        make_wheel(tmp_path, name)
    lock, site = tmp_path / "lock.txt", tmp_path / "site"
    lock.write_text("".join(f"{name}==99 ; python_version >= '3'\n" for name in EVERYTHING))
    pip = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path), "PIP_TARGET": str(site)}
    command = sys.executable, ROOT / "tools" / "install.py", lock
    done = subprocess.run(command, env=os.environ | pip, capture_output=True, text=True)
    found = {each.name.partition("-")[0] for each in site.glob("*")}
    assert (done.returncode, found) == (status, set(installed))
    assert ("without numba" in done.stdout) == (no_wheel == "llvmlite")


def test_no_lock_has_the_video_codec():
    locks = [file.read_text().splitlines() for file in ROOT.glob("requirements*.txt")]
    assert [[pin for pin in lock if pin.startswith("av==")] for lock in locks] == [[], [], []]


def test_the_demo_names_the_packages_that_it_lacks(monkeypatch):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert list(demo.EXTRA.values()) == project["optional-dependencies"]["demo"]
    monkeypatch.setitem(sys.modules, "regex", None)
    status, output = trakty("demo", "--no-browser")
    assert (status, output.split()[-2:]) == (1, ["install", f'"{demo.EXTRA["regex"]}"'])
