"""Installed outside the checkout, with nothing but its package data, the bot hosts a game."""

import shutil
import subprocess
import sys

import pytest

from tests.standin.process import ROOT, BotProcess, until

SOURCES = ("bot", "engine", "renderers")
OFFLINE = ("--no-deps", "--no-build-isolation", "--no-index", "--no-cache-dir", "--quiet")


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True).stdout


@pytest.fixture(params=["wheel", pytest.param("git", marks=pytest.mark.slow)])
def site(request, tmp_path):
    source, site, pip = tmp_path / "source", tmp_path / "site", (sys.executable, "-m", "pip")
    for folder in SOURCES:
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__py*"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, source)
    if request.param == "wheel":
        run(*pip, "wheel", *OFFLINE, source, cwd=tmp_path)
        (package,) = tmp_path.glob("trakty-*.whl")
    else:
        identity = "-c", "user.name=test", "-c", "user.email=test@localhost"
        for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
            run("git", *identity, *step, cwd=source)
        package = f"git+{source.as_uri()}"
    run(*pip, "install", *OFFLINE, "--target", site, package, cwd=tmp_path)
    shutil.copytree(ROOT / "tests" / "standin", site / "tests" / "standin")
    (site / "tests" / "__init__.py").touch()
    return site


async def test_it_hosts_a_game(standin, site, tmp_path):
    channel, ola = standin.add_channel(), standin.add_user("Ola", locale="pl")
    # Hiding the checkout's editable install proves that every file comes from the package.
    hide = "import sys; sys.meta_path[:] = [f for f in sys.meta_path if 'editable' not in repr(f)]"
    (site / "sitecustomize.py").write_text(hide)
    async with BotProcess(standin, tmp_path, path=site) as bot:
        for command in ("game new", "game add-computer", "game start"):
            await ola.slash(channel, command)
        for turn in range(2):
            await until(lambda turn=turn: len(ola.unasked) > turn and ola.dm.messages)
            posted = len(channel.messages)
            for command in ("tax", "travel", "end"):
                await ola.slash(channel, command)
            await until(lambda posted=posted: len(channel.messages) == posted + 2)
        assert "(komputer, zwykły)" in channel.last.content
        assert channel.last.files[0][1].startswith(b"\x89PNG")
        assert (await ola.slash(channel, "rules")).files
        assert "Znajdź najlepszą turę" in (await ola.slash(channel, "puzzle")).content
        assert await bot.stop() == 0
    assert "WARNING" not in bot.log.read_text()
    assert (site / "bin" / "trakty").exists()
