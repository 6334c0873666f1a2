"""How much disk a first `make run` takes."""

import asyncio
from pathlib import Path

from tests.standin.process import ROOT


async def first_install(folder: Path) -> dict[str, float]:
    """Install the last commit in a fresh clone."""
    await _output("git", "clone", "--quiet", (ROOT / "Makefile").resolve().parent, folder)
    await _output("make", "-C", folder, ".venv/.run")
    size = await _output("du", "-sm", folder / ".venv")
    return {".venv by `du -sm`, MB (reach: 470)": int(size.split()[0])}


async def _output(*command: str | Path) -> str:
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(*command, stdout=pipe, stderr=pipe)
    output, errors = await process.communicate()
    assert process.returncode == 0, errors.decode()
    return output.decode()
