"""How long hard thinks, and in how much memory, in the worker that the bot uses."""

import time
from pathlib import Path
from statistics import median

import engine
from benchmarks.latency import peak_megabytes
from bot.workers import Workers

TABLES = ((2, False), (4, False), (6, True), (2, True), (3, True))
"""Players, and whether with both variants."""


async def hard_turns(_folder: Path) -> dict[str, float]:
    box, thinker, seconds = engine.default_components(), Workers(1, 0), []
    for players, variants in TABLES:
        options = {"privileges": variants, "decrees": variants}
        deal = engine.make_deal(box.tiles, box.contracts, players, f"hard:{players}", **options)
        position = engine.start(deal)
        while not position.over:
            view, began = engine.view_of(position, position.to_move), time.perf_counter()
            if position.to_move == position.turn.round % players:  # Each seat, in rotation.
                turn = await thinker.run(engine.choose_turn, view, "hard", 0)
                seconds.append(time.perf_counter() - began)
            else:
                turn = engine.choose_turn(view, "normal", 0)
            position = engine.play_turn(position, turn)
    memory = max(peak_megabytes(worker.pid) for worker in thinker._workers.values())
    thinker.close()
    return {
        "turns timed": len(seconds),
        "median, s": median(seconds),
        "slowest, s (reach: 2)": max(seconds),
        "peak memory, MB (reach: 200)": memory,
    }
