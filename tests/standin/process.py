"""The bot in a process of its own, started as a host starts it."""

import asyncio
import os
import signal
import sys
from pathlib import Path

from tests.standin.server import TOKEN

ROOT = Path(__file__).parents[2]
PATIENCE = int(os.environ.get("STANDIN_PATIENCE", 240))
"""Seconds. Only a failing test waits this long, so it can be enough for a very busy machine."""
CORES = "STANDIN_CORES"
"""In a bot's environment: how many cores it is to see."""
TLS = "STANDIN_TLS"
"""In a bot's environment: the port speaks HTTPS."""


async def until(condition, seconds=PATIENCE):
    async with asyncio.timeout(seconds):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.001)
    return result


class BotProcess:
    def __init__(self, standin, folder, python=sys.executable, path=ROOT, **settings):
        self.standin, self.folder, self.python = standin, folder, python
        self.database, self.log = folder / "trakty.db", folder / "bot.log"
        kept = {k: v for k, v in os.environ.items() if not k.startswith(("TRAKTY_", "DYNO"))}
        own = {"DISCORD_TOKEN": TOKEN, "TRAKTY_DB": str(self.database), "PYTHONPATH": str(path)}
        own["TRAKTY_ALLOW_TEMPORARY_DISK"] = "yes"  # Tests may run in a container.
        self.environment = kept | own | settings
        self.process = None

    async def __aenter__(self):
        return await self.start()

    async def __aexit__(self, *_):
        await self.stop(signal.SIGKILL)

    def _spawn(self, arguments, **streams):
        launcher = "-m", "tests.standin.launch", str(self.standin.port)
        return asyncio.create_subprocess_exec(
            self.python,
            *launcher,
            *map(str, arguments),
            env=self.environment,
            cwd=self.folder,
            **streams,
        )

    async def launch(self):
        with self.log.open("ab") as log:
            self.process = await self._spawn(["run"], stdout=log, stderr=log)

    async def start(self):
        sessions = self.standin.sessions
        await self.launch()
        await until(lambda: self.standin.sessions > sessions or self.process.returncode is not None)
        assert self.process.returncode is None, self.log.read_text()
        return self

    async def stop(self, how=signal.SIGTERM):
        if self.process.returncode is None:
            self.process.send_signal(how)
        return await self.process.wait()

    async def command(self, *arguments, typed=""):
        """Run another command to its end: its exit code and output."""
        pipe = asyncio.subprocess.PIPE
        streams = {"stdin": pipe, "stdout": pipe, "stderr": asyncio.subprocess.STDOUT}
        # With no terminal of its own, a hidden prompt reads what is piped in.
        process = await self._spawn(arguments, start_new_session=True, **streams)
        output, _ = await process.communicate(typed.encode())
        return process.returncode, output.decode()
