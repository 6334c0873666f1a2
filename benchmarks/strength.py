"""``python -m benchmarks.strength [ROW...]``: the levels against each other and the baselines.

Each deal is played from every seat, and only an outright win counts. The intervals are Wilson's
at 95%. The same seed gives the same games, however busy the machine is.
"""

import sys
from itertools import combinations, permutations
from random import Random
from typing import Annotated, NamedTuple

import typer

import engine
from engine.computer import engine_path, warm_up
from engine.computer.matches import turn_of
from engine.computer.tally import wilson
from engine.model.pieces import Contract


class Row(NamedTuple):
    level: str
    rival: str
    games: int
    players: int = 2
    variants: bool = False
    unseen: bool = False


ROWS = {
    "easy-runner": Row("easy", "runner", 200),
    "easy-hand-set": Row("easy", "hand-set", 200),
    "normal-hand-set": Row("normal", "hand-set", 200),
    "hard-hand-set": Row("hard", "hand-set", 200),
    "normal-easy": Row("normal", "easy", 200),
    "hard-normal": Row("hard", "normal", 200),
    "master-hard": Row("master", "hard", 100),
    "master-variants": Row("master", "hard", 100, variants=True),
    "master-unseen": Row("master", "hard", 100, unseen=True),
    "master-four": Row("master", "hard", 100, players=4),
}
DEFAULT_SEED = "held-out-1"
"""Names the deals of docs/performance.md. Never adjust a level on them."""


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


def wins_outright(name: str, number: int, seed: str) -> bool:
    """Play one game of a row, and tell whether its level won alone."""
    row = ROWS[name]
    box = unseen_box() if row.unseen else engine.default_components()
    deal_seed, seat = f"{seed}:{name}:{number // row.players}", number % row.players
    variants = {"privileges": row.variants, "decrees": row.variants}
    deal = engine.make_deal(box.tiles, box.contracts, row.players, deal_seed, **variants)
    position, rng = engine.start(deal), Random(f"{deal_seed}:{seat}")
    while (mover := position.to_move) is not None:
        player = row.level if mover == seat else row.rival
        turn = turn_of(player, engine.view_of(position, mover), rng.getrandbits(32))
        position = engine.play_turn(position, turn)
    return engine.view_of(position).winners == (seat,)


def main(
    rows: Annotated[list[str] | None, typer.Argument(help=", ".join(ROWS))] = None,
    games: Annotated[int | None, typer.Option(min=1, help="For each row.")] = None,
    seed: Annotated[str, typer.Option(help="Any text. It names the deals.")] = DEFAULT_SEED,
) -> None:
    if not set(rows or ()) <= set(ROWS):
        raise typer.BadParameter(f"choose from: {', '.join(ROWS)}")
    warm_up()
    if engine_path() != "compiled":
        sys.exit("Numba does not work here, so hard and master would not play at full strength.")
    for name in rows or ROWS:
        played = games or ROWS[name].games
        won = sum(wins_outright(name, number, seed) for number in range(played))
        low, high = wilson(won, played)
        rate = f"{won / played:5.1%} ({low:.1%}–{high:.1%})"
        print(f"{name:<16}{played:>4} games, {won:>3} won outright: {rate}", flush=True)


if __name__ == "__main__":
    typer.run(main)
