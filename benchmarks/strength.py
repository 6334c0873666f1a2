"""Play today's computer levels against release 1's: ``python -m benchmarks.strength --help``.

Today's levels are asked as the bot asks them: by `choose_turn_now`, in a warmed-up worker.
Each deal is played from every seat.
"""

import argparse
import asyncio
import json
import subprocess
import sys
import time
from itertools import combinations, permutations
from pathlib import Path
from random import Random
from statistics import fmean, quantiles
from typing import Any, NamedTuple

import engine
from bot.workers.pool import Workers
from engine.computer import choose_turn_now
from engine.computer.compiling import engine_path, warm_up, warms_up_quickly
from engine.computer.tally import wilson
from engine.model.pieces import Contract


class Row(NamedTuple):
    new: str
    old: str
    games: int
    players: int = 2
    variants: bool = False
    unseen: bool = False


ROWS = {
    "duel": Row("master", "hard", 400),
    "variants": Row("master", "hard", 100, variants=True),
    "unseen": Row("master", "hard", 100, unseen=True),
    "four": Row("master", "hard", 100, players=4),
    "hard": Row("hard", "hard", 200),
    "normal": Row("normal", "normal", 400),
    "easy": Row("easy", "easy", 400),
}
DEFAULT_SEED = "held-out-1"
"""Names the deals of docs/computers.md. Never adjust a level on them."""


def unseen_box() -> engine.Components:
    """Make a box unlike training's: scarce cloth, and lopsided cards that pay more for it."""
    counts = {"honey": (14, 7, 3), "nuts": (12, 5, 3), "wood": (8, 7, 1), "cloth": (7, 3, 1)}
    counts |= {"gem": (5, 5), "amber": (9, 2)}
    tiles = [f"{k}{i}" for k, row in counts.items() for i, n in enumerate(row, 1) for _ in range(n)]
    shapes = [((a, b), sizes) for sizes in ((2, 1), (3, 2)) for a, b in permutations(range(4), 2)]
    shapes += [((a,), (size,)) for size in (2, 3, 6) for a in range(4)]
    shapes += [
        (trio, sizes) for sizes in ((2, 1, 1), (1, 2, 3)) for trio in combinations(range(4), 3)
    ]
    cards = []
    for kinds, sizes in shapes:
        goods = tuple(dict(zip(kinds, sizes, strict=True)).get(good, 0) for good in range(4))
        coins = 2 + len(cards) % 3
        cards.append((goods, 0, 0, coins, sum(sizes) - 1 + (goods[3] > 1) - (coins == 4)))
    cards += [((0,) * 4, need, 0, 3, need // 2) for need in (3, 5, 7, 9)]
    cards += [((0,) * 4, 0, need, 2, need - 1) for need in (2, 4, 6, 6)]
    deck = tuple(Contract(f"u{number}", *card) for number, card in enumerate(cards))
    return engine.Components(tuple(tiles), deck)


async def play(
    name: str, number: int, seed: str, workers: Workers, old: "subprocess.Popen[str]"
) -> dict[str, Any]:
    """Play one game of a row, and return its line of the results file."""
    row = ROWS[name]
    box = unseen_box() if row.unseen else engine.default_components()
    deal_seed, seat = f"{seed}:{name}:{number // row.players}", number % row.players
    variants = {"privileges": row.variants, "decrees": row.variants}
    deal = engine.make_deal(box.tiles, box.contracts, row.players, deal_seed, **variants)
    position, rng = engine.start(deal), Random(f"{deal_seed}:{seat}")
    turns, new_seconds, old_seconds, turns_sent = [], [], [], None
    while not position.over:
        turn_seed = rng.getrandbits(32)
        if position.to_move == seat:
            view, began = engine.view_of(position, seat), await workers.run(time.process_time)
            turn = list(map(str, await workers.run(choose_turn_now, view, row.new, turn_seed)))
            new_seconds.append(round(await workers.run(time.process_time) - began, 5))
        else:
            record = engine.write_record(engine.Record(deal)) if turns_sent is None else ""
            question = [record, turns[turns_sent:], row.old, turn_seed]
            print(json.dumps(question), file=old.stdin, flush=True)
            turn, seconds = json.loads(old.stdout.readline())
            turns_sent = len(turns)
            old_seconds.append(round(seconds, 5))
        turns.append(turn)
        position = engine.play_turn(position, map(engine.parse_action, turn))
    view = engine.view_of(position)
    return {
        "seed": seed,
        "row": name,
        "seat": seat,
        "winners": view.winners,
        "amber": [each.score.amber for each in view.seats],
        "turns": turns,
        "new_seconds": new_seconds,
        "old_seconds": old_seconds,
    }


async def play_rows(
    old: "subprocess.Popen[str]", results: Path, seed: str, wanted: dict[str, int]
) -> None:
    """Add the missing games to `results`. The rows advance together."""
    games = read_games(results, seed)
    done = {name: sum(game["row"] == name for game in games) for name in wanted}
    warm_up()
    if engine_path() != "compiled":
        sys.exit("Numba does not work here, so hard and master would not play at full strength.")
    workers = Workers(most=1, niceness=0)
    workers.warm_up(warm_up, warms_up_quickly)
    try:
        while due := [name for name in wanted if done[name] < wanted[name]]:
            name = min(due, key=lambda name: done[name] / wanted[name])
            game = await play(name, done[name], seed, workers, old)
            done[name] += 1
            with results.open("a") as out:
                print(json.dumps(game), file=out)
    finally:
        workers.close()


def read_games(results: Path, seed: str) -> list[dict[str, Any]]:
    lines = results.read_text().splitlines() if results.exists() else []
    return [game for game in map(json.loads, lines) if game["seed"] == seed]


def report(games: list[dict[str, Any]]) -> None:
    for name in ROWS:
        if not (played := [game for game in games if game["row"] == name]):
            continue
        outright = sum(game["winners"] == [game["seat"]] for game in played)
        shared = sum(game["seat"] in game["winners"] for game in played) - outright
        low, high = wilson(outright, len(played))
        new = [seconds for game in played for seconds in game["new_seconds"]]
        old = [seconds for game in played for seconds in game["old_seconds"]]
        print(
            f"{name:<9}{len(played):>4} games, {outright:>3} won outright:"
            f" {outright / len(played):5.1%} ({low:.1%}–{high:.1%}), {shared} shared."
            f" CPU s a turn: mean {fmean(new):.4f}, p99 {quantiles(new, n=100)[-1]:.3f};"
            f" release 1's mean {fmean(old):.4f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.strength")
    parser.add_argument("old", type=Path, help="a checkout of release 1")
    parser.add_argument("results", type=Path, help="gets a line a game; a stopped run goes on")
    parser.add_argument("rows", nargs="*", metavar="ROW[=GAMES]", help=", ".join(ROWS))
    parser.add_argument("--seed", default=DEFAULT_SEED, help="any text; it names the deals")
    parser.add_argument("--report", action="store_true", help="play nothing, and print the table")
    arguments = parser.parse_intermixed_args()
    wanted = {}
    for each in arguments.rows or ROWS:
        name, _, count = each.partition("=")
        if name not in ROWS or (count and not count.isdecimal()):
            parser.error(f"{each!r} is not ROW or ROW=GAMES. The rows: {', '.join(ROWS)}")
        wanted[name] = int(count or ROWS[name].games)
    if not arguments.report:
        # Any other folder would let an installed Trakty stand in for release 1 unnoticed.
        if not (arguments.old / "engine/computer/outlook.py").exists():
            parser.error(f"{arguments.old} is not a checkout of release 1")
        command = [sys.executable, Path(__file__).with_name("release_1.py"), arguments.old]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as old:
            asyncio.run(play_rows(old, arguments.results, arguments.seed, wanted))
    report(read_games(arguments.results, arguments.seed))


if __name__ == "__main__":
    main()
