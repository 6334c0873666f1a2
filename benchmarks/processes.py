"""What Linux tells of the bot's process and its workers."""

import asyncio
import os
import re
from pathlib import Path

from tests.standin.process import BotProcess, until

_IDLE_SHARE = 0.05


def with_workers(pid: int) -> list[int]:
    statuses = Path("/proc").glob("[0-9]*/status")
    return [pid, *(int(each.parent.name) for each in statuses if f"PPid:\t{pid}\n" in _read(each))]


def _read(file: Path) -> str:
    try:
        return file.read_text()
    except OSError:  # The process has just ended.
        return ""


def own_peak_megabytes(pid: int) -> float:
    peaks = re.findall(r"VmHWM:\s+(\d+)", _read(Path(f"/proc/{pid}/status")))
    return sum(map(int, peaks)) * 1024 / 1e6


def peak_megabytes(pid: int) -> float:
    return sum(map(own_peak_megabytes, with_workers(pid)))


def megabytes(pid: int, measure: str = "Rss") -> float:
    """Add up a process's and its workers' memory now. Pss divides each page among its users."""
    rollups = "".join(_read(Path(f"/proc/{each}/smaps_rollup")) for each in with_workers(pid))
    return sum(map(int, re.findall(rf"^{measure}:\s+(\d+)", rollups, re.MULTILINE))) * 1024 / 1e6


def workers_seconds(pid: int) -> float:
    """Return the processor time of a process's workers, those that have ended included."""
    ended = sum(map(int, _read(Path(f"/proc/{pid}/stat")).split()[15:17]))
    return ended / os.sysconf("SC_CLK_TCK") + sum(map(processor_seconds, with_workers(pid)[1:]))


def processor_seconds(pid: int) -> float:
    fields = _read(Path(f"/proc/{pid}/stat")).split()
    return sum(map(int, fields[13:15])) / os.sysconf("SC_CLK_TCK")


async def at_rest(bot: BotProcess) -> None:
    """Waits out what a start sets going, such as compiling and the daily backup."""
    await until(lambda: "Ready" in bot.log.read_text())
    before = 0.0
    async with asyncio.timeout(900):
        while True:
            spent = sum(map(processor_seconds, with_workers(bot.process.pid)))
            if abs(spent - before) < _IDLE_SHARE:
                return
            before = spent
            await asyncio.sleep(1)
