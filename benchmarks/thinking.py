"""How long master thinks, how soon, and in how much memory, in the worker that the bot uses."""

import os
import time
from pathlib import Path
from statistics import median, quantiles
from unittest.mock import patch

import engine
from benchmarks.processes import peak_megabytes
from bot.workers.pool import Workers
from engine.computer import warm_up

TABLES = ((2, False), (4, False), (6, True), (2, True), (3, True))
"""Players, and whether with both variants."""


async def master_turns(folder: Path) -> dict[str, float]:
    with patch.dict(os.environ, NUMBA_CACHE_DIR=str(folder)):
        first, first_memory, _ = await _worker_life(())
        later, memory, seconds = await _worker_life(TABLES)
    return {
        "first start, s (reach: 90)": first,
        "later start, s (reach: 5)": later,
        "peak memory when compiling, MB (reach: 300)": first_memory,
        "peak memory after a later start, MB (reach: 300)": memory,
        "turns timed": len(seconds),
        "median, s": median(seconds),
        "99th percentile, s (reach: 1)": quantiles(seconds, n=100, method="inclusive")[-1],
    }


async def _worker_life(tables: tuple[tuple[int, bool], ...]) -> tuple[float, float, list[float]]:
    box, search_workers, seconds = engine.default_components(), Workers(1, 0), []
    began = time.perf_counter()
    await search_workers.run(warm_up)
    start_up = time.perf_counter() - began
    for players, variants in tables:
        options = {"privileges": variants, "decrees": variants}
        deal = engine.make_deal(box.tiles, box.contracts, players, f"master:{players}", **options)
        position = engine.start(deal)
        while not position.over:
            view, began = engine.view_of(position, position.to_move), time.perf_counter()
            if position.to_move == position.turn.round % players:  # Each seat, in rotation.
                turn = await search_workers.run(engine.choose_turn, view, "master", 0)
                seconds.append(time.perf_counter() - began)
            else:
                turn = engine.choose_turn(view, "normal", 0)
            position = engine.play_turn(position, turn)
    memory = max(peak_megabytes(worker.pid) for worker in search_workers.processes)
    search_workers.close()
    return start_up, memory, seconds
