"""``python -m benchmarks.strength OLD RESULTS [ROW=GAMES...]``: today's levels against release 1's.

OLD is a checkout of release 1. Each game is added to RESULTS as it ends, and the rows advance
together, so a run can be stopped and taken up again. Each deal is played from every seat.
OLD_PYTHON, if set, names the interpreter that runs release 1.
"""

import json
import os
import subprocess
import sys
import time
from itertools import combinations, permutations
from pathlib import Path
from random import Random
from statistics import fmean, quantiles
from typing import Any, NamedTuple

import engine
from engine.computer import warm_up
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
    "duel": Row("master", "hard", 200),
    "variants": Row("master", "hard", 100, variants=True),
    "unseen": Row("master", "hard", 100, unseen=True),
    "four": Row("master", "hard", 100, players=4),
    "hard": Row("hard", "hard", 100),
    "normal": Row("normal", "normal", 400),
    "easy": Row("easy", "easy", 400),
}


def unseen_box() -> engine.Components:
    """By another recipe than training's: scarce cloth, and lopsided cards that pay more for it."""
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


def play(name: str, number: int, old: "subprocess.Popen[str]") -> dict[str, Any]:
    row = ROWS[name]
    box = unseen_box() if row.unseen else engine.default_components()
    seed, seat = f"strength:{name}:{number // row.players}", number % row.players
    variants = {"privileges": row.variants, "decrees": row.variants}
    deal = engine.make_deal(box.tiles, box.contracts, row.players, seed, **variants)
    position, rng = engine.start(deal), Random(f"{seed}:{seat}")
    record, untold, ours, theirs = engine.write_record(engine.Record(deal)), [], [], []
    while not position.over:
        if position.to_move == seat:
            view, began = engine.view_of(position, seat), time.process_time()
            turn = list(map(str, engine.choose_turn(view, row.new, rng.getrandbits(32))))
            ours.append(round(time.process_time() - began, 5))
        else:
            print(
                json.dumps([record, untold, row.old, rng.getrandbits(32)]),
                file=old.stdin,
                flush=True,
            )
            turn, seconds = json.loads(old.stdout.readline())
            record, untold = "", []
            theirs.append(round(seconds, 5))
        untold.append(turn)
        position = engine.play_turn(position, map(engine.parse_action, turn))
    view = engine.view_of(position)
    amber = [each.score.amber for each in view.seats]
    win = (seat in view.winners) / len(view.winners)
    return {"row": name, "seat": seat, "win": win, "amber": amber, "ours": ours, "theirs": theirs}


def report(games: list[dict[str, Any]]) -> None:
    for name in ROWS:
        if played := [game for game in games if game["row"] == name]:
            wins = sum(game["win"] for game in played)
            low, high = wilson(wins, len(played))
            ours, theirs = ([t for game in played for t in game[k]] for k in ("ours", "theirs"))
            print(
                f"{name:<9}{len(played):>4} games {wins / len(played):6.1%} ({low:.1%}–{high:.1%})"
                f"  CPU s a turn: mean {fmean(ours):.4f}, p99 {quantiles(ours, n=100)[-1]:.3f};"
                f" release 1's mean {fmean(theirs):.4f}"
            )


def main(old_folder: str, results: str, *wanted: str) -> None:
    aims = {name: int(count) for name, _, count in (each.partition("=") for each in wanted)}
    aims = aims or {name: row.games for name, row in ROWS.items()}
    file = Path(results)
    games = list(map(json.loads, file.read_text().splitlines())) if file.exists() else []
    python = os.environ.get("OLD_PYTHON", sys.executable)
    command = [python, str(Path(__file__).with_name("release_1.py"))]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    warm_up()
    with subprocess.Popen(command, env=os.environ | {"PYTHONPATH": old_folder}, **pipes) as old:
        while True:
            done = {name: sum(game["row"] == name for game in games) for name in aims}
            if not (due := [name for name in aims if done[name] < aims[name]]):
                break
            name = min(due, key=lambda name: done[name] / aims[name])
            games.append(play(name, done[name], old))
            with file.open("a") as out:
                print(json.dumps(games[-1]), file=out)
    report(games)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
