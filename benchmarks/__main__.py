"""``python -m benchmarks [NAME...]``. Needs Linux, and a machine that is doing nothing else."""

import asyncio
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks import engine_speed, latency, load, thinking

BENCHMARKS = {
    "board": latency.board_delay,
    "many-games": latency.many_games,
    "load": partial(load.steady_load, rate=20, hard_tables=0),
    "load-with-hard": partial(load.steady_load, rate=5, hard_tables=10),
    "long-game": latency.long_game,
    "hard": thinking.hard_turns,
    "engine": engine_speed.random_play,
}


def main() -> None:
    names = sys.argv[1:] or list(BENCHMARKS)
    if not set(names) <= set(BENCHMARKS):
        sys.exit(f"Choose from: {', '.join(BENCHMARKS)}")
    for name in names:
        print(name, flush=True)
        with tempfile.TemporaryDirectory() as folder:
            for label, value in asyncio.run(BENCHMARKS[name](Path(folder))).items():
                print(f"  {label:<52}{value:>10.2f}", flush=True)


main()
