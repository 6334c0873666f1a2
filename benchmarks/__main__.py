"""``python -m benchmarks [--smoke] [NAME...]``. Needs Linux, and an idle machine."""

import argparse
import asyncio
import sys
import tempfile
import traceback
from functools import partial
from pathlib import Path

from benchmarks import (
    engine_speed,
    evening,
    latency,
    load,
    scale,
    season,
    size,
    slow_games,
    thinking,
)

BENCHMARKS = {
    "board": latency.board_delay,
    "many-games": latency.many_games,
    "scale": scale.scale,
    "load": partial(load.steady_load, rate=20, master_tables=0),
    "half-load": partial(load.steady_load, rate=10, master_tables=0),
    "load-with-master": partial(load.steady_load, rate=5, master_tables=10),
    "season": season.whole_season,
    "evening": evening.live_games,
    "slow-games": slow_games.days_a_game,
    "long-game": latency.long_game,
    "master": thinking.master_turns,
    "engine": engine_speed.random_play,
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    parser.add_argument("--smoke", action="store_true", help="small sizes, to see that they work")
    arguments = parser.parse_args()
    if not set(arguments.names) <= set(BENCHMARKS):
        parser.error(f"choose from: {', '.join(BENCHMARKS)}")
    size.smoke_run = arguments.smoke
    failed = [name for name in arguments.names or BENCHMARKS if not _run(name)]
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


def _run(name: str) -> bool:
    print(f"{name} (smoke run: ignore the figures)" if size.smoke_run else name, flush=True)
    try:
        with tempfile.TemporaryDirectory() as folder:
            figures = asyncio.run(BENCHMARKS[name](Path(folder)))
    except Exception:  # The others have still to run.
        traceback.print_exc()
        return False
    for label, value in figures.items():
        print(f"  {label:<56}{value:>10.2f}", flush=True)
    return True


if __name__ == "__main__":
    main()
