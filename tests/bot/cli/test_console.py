"""What holds for every command."""

import asyncio
import shlex
import shutil
import subprocess
import sys
import tomllib

import pytest
from typer.testing import CliRunner

from bot.cli import COMMANDS, build_app, demo
from engine.formats.components import default_file
from tests.kit import DATA
from tests.standin import TOKEN
from tests.standin.process import ROOT, BotProcess

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
POLISH_OUTPUT = {  # What makes it print Polish, and its status. The rest get an unknown option.
    "run": ([], 1),
    "setup": ([], 0),
    "doctor": ([], 1),
    "backup": ([], 0),
    "restore": (["kopia ł.db"], 0),
    "components": (["pudło.toml", "--sheet", "pudło.png"], 0),
    "replay": (["łąka.json"], 0),
}


@pytest.mark.parametrize("command", COMMANDS)
async def test_on_a_console_that_cannot_print_polish(standin, tmp_path, command):
    folder = tmp_path / "Stół do gry"
    folder.mkdir()
    host = BotProcess(standin, folder, PYTHONIOENCODING="cp1252", TRAKTY_COMPONENTS="zgubił.toml")
    for name in "trakty.db", "kopia ł.db":
        shutil.copy(DATA / "release-1" / "trakty.db", folder / name)
    shutil.copy(DATA / "example-record.json", folder / "łąka.json")
    (folder / "pudło.toml").write_bytes(default_file() + '4 = "Kuźnia 👩‍🔧"'.encode())
    arguments, wanted = POLISH_OUTPUT.get(command, (["--żółw"], 2))
    done = await asyncio.to_thread(
        subprocess.run,
        [sys.executable, "-m", "tests.standin.launch", str(standin.port), command, *arguments],
        input=f"źle\n{TOKEN}\n".encode(),
        capture_output=True,
        env=host.environment,
        cwd=folder,
        start_new_session=True,
    )
    output = (done.stdout + done.stderr).decode("cp1252")
    assert (done.returncode, "Traceback" in output, "\\u0142" in output) == (wanted, False, True)


async def test_the_version_is_the_packages(standin, tmp_path):
    answer = await BotProcess(standin, tmp_path).command("--version")
    assert answer == (0, f"trakty {PROJECT['version']}\n")


def test_without_its_extra_the_demo_gives_a_command_that_works_anywhere(monkeypatch):
    monkeypatch.setattr(demo, "find_spec", lambda name: name == "pip")
    advice = CliRunner().invoke(build_app(["demo"]), ["demo"]).output.splitlines()[-1]
    extra = PROJECT["optional-dependencies"]["demo"]
    assert shlex.split(advice) == [sys.executable, "-m", "pip", "install", *extra]
