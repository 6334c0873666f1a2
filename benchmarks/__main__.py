"""``python -m benchmarks [--smoke] [--checkout DIR] [NAME...]``, on an idle Linux machine."""

import argparse
import asyncio
import sys
import tempfile
import traceback
from pathlib import Path
from pkgutil import resolve_name

from benchmarks import size
from benchmarks.checkout import run_against

# Named, and not imported: one that uses the bot's own code would not load with `--checkout`.
BENCHMARKS = {
    "board": ("latency:board_delay",),
    "many-games": ("latency:many_games",),
    "scale": ("scale:scale",),
    "load": ("load:steady_load", 20),
    "full-load": ("load:steady_load", 24),
    "half-load": ("load:steady_load", 10),
    "highest-load": ("load:highest_load",),
    "load-with-master": ("load:steady_load", 5, 10),
    "peak-memory": ("memory:at_the_peak",),
    "rest": ("memory:after_a_rest",),
    "install": ("install:first_install",),
    "season": ("season:whole_season",),
    "evening": ("evening:live_games",),
    "slow-games": ("slow_games:days_a_game",),
    "slow-league": ("slow_league:default_league",),
    "seat-ratings": ("seat_ratings:mean_lead",),
    "long-game": ("latency:long_game",),
    "master": ("thinking:master_turns",),
    "engine": ("engine_speed:random_play",),
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    parser.add_argument("--smoke", action="store_true", help="small sizes, to see that they work")
    parser.add_argument("--checkout", type=Path, help="measure the bot in that folder instead")
    arguments = parser.parse_args()
    if not set(arguments.names) <= set(BENCHMARKS):
        parser.error(f"choose from: {', '.join(BENCHMARKS)}")
    if arguments.checkout:
        flags = ["--smoke"] if arguments.smoke else []
        sys.exit(run_against(arguments.checkout.resolve(), [*flags, *arguments.names]))
    size.smoke_run = arguments.smoke
    failed = [name for name in arguments.names or BENCHMARKS if not _run(name)]
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


def _run(name: str) -> bool:
    print(f"{name} (smoke run: ignore the figures)" if size.smoke_run else name, flush=True)
    function, *sizes = BENCHMARKS[name]
    try:
        with tempfile.TemporaryDirectory() as folder:
            figures = asyncio.run(resolve_name(f"benchmarks.{function}")(Path(folder), *sizes))
    except Exception:  # The others have still to run.
        traceback.print_exc()
        return False
    for label, value in figures.items():
        print(f"  {label:<56}{value:>10.2f}", flush=True)
    return True


if __name__ == "__main__":
    main()
