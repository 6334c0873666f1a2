"""Random legal play: list the legal actions and apply one, for two players on one core."""

import time
from pathlib import Path
from random import Random
from statistics import median

import engine

GAMES, RUNS = 200, 5


async def random_play(_folder: Path) -> dict[str, float]:
    return {"actions a second, median": median(map(_run, range(RUNS)))}


def _run(number: int) -> float:
    box, rng = engine.default_components(), Random(number)
    seeds = [f"speed:{number}:{game}" for game in range(GAMES)]
    starts = [engine.start(engine.make_deal(box.tiles, box.contracts, 2, seed)) for seed in seeds]
    actions, began = 0, time.process_time()
    for position in starts:
        while not position.over:
            position = engine.apply(position, rng.choice(engine.legal_actions(position)))
            actions += 1
    return actions / (time.process_time() - began)
