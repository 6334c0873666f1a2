"""``python -m benchmarks.teaching FOLDER``: what reviews tell weak players, at every table size.

Each game is kept in the folder with its review, so a run can be stopped and goes on from there.
Times are CPU seconds, so a busy machine slows the run and leaves the figures much the same.
"""

import json
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Annotated, NamedTuple

import typer

import engine
from benchmarks.reviews import played, share
from benchmarks.useless import USELESS
from bot.storage.models.reviews import StoredReview
from engine.computer import warm_up
from engine.review import summary
from engine.review.game import USUAL_SEED, assembled, do_tasks, tasks_of
from engine.review.luck import weigh_deal
from engine.review.model import Draw, Review, Verdict

SIZES = range(2, 7)
RIVALS = ("master", "hard", "normal", "hard", "easy", "hard")
GRAVE = ("mistake", "blunder")
JUMP = 0.15


class Game(NamedTuple):
    levels: list[str]
    review: Review
    uncorrected: list[Draw]
    """The chart before hindsight."""
    seconds: float

    def turns_of(self, *levels: str) -> Iterator[list[Verdict]]:
        for seat, level in enumerate(self.levels):
            if level in levels:
                yield [verdict for verdict in self.review.verdicts if verdict.seat == seat]


def seating(players: int, number: int, weak: bool) -> list[str]:
    """Seat master, and in a `weak` game one useless player. Both take every seat in turn."""
    levels = [*[[*USELESS][number % len(USELESS)]] * weak, *RIVALS][:players]
    shift = (number + number // len(USELESS) * (players == len(USELESS))) % players
    return levels[shift:] + levels[:shift]


def game_in(folder: Path, name: str, levels: list[str]) -> Game:
    file = folder / f"{name}.review.json"
    if not file.exists():
        record = played(name, levels)
        text, began = engine.write_record(record, names=levels), time.process_time()
        deal = weigh_deal(record.deal, USUAL_SEED)
        done = do_tasks(tasks_of(record, evenly=True), USUAL_SEED)
        review, seconds = assembled(deal, done), time.process_time() - began
        draws = [deal, *(draw for _, draw in done)]
        (folder / f"{name}.json").write_text(text)
        file.write_text(json.dumps([StoredReview.of(review).model_dump(), draws, seconds]))
    stored, draws, seconds = json.loads(file.read_text())
    return Game(levels, StoredReview(**stored).review(), [Draw(*each) for each in draws], seconds)


def jumps(games: Sequence[Game], last_rounds: int = 0, corrected: bool = True) -> list[bool]:
    """Tell for each turn whether the mover's line moves far beyond its luck and its loss."""
    found = []
    for game in games:
        draws = game.review.draws if corrected else game.uncorrected
        for v in game.review.verdicts[-last_rounds * len(game.levels) :]:
            before, after = draws[v.turn - 1 : v.turn + 1]
            moved = after.chances[v.seat] - before.chances[v.seat]
            found.append(abs(moved - after.luck[v.seat] + v.loss) > JUMP)
    return found


def apart(games: Sequence[Game]) -> list[bool]:
    """Tell for each turn whether its page and the chart, less the draw, are 10 points apart."""
    return [
        abs(draw.chances[v.seat] - draw.luck[v.seat] - v.chance) > 0.1
        for game in games
        for v, draw in zip(game.review.verdicts, game.review.draws[1:], strict=True)
    ]


def of_players(games: Sequence[Game], *levels: str) -> str:
    seats = [turns for game in games for turns in game.turns_of(*levels)]
    if not seats:
        return "none played"
    told = [any(v.label in GRAVE for v in turns) for turns in seats]
    labelled = fmean(bool(v.label) for turns in seats for v in turns)
    grave = [v.label in GRAVE for turns in seats for v in turns]
    scores = [summary.accuracy(turns) or 0 for turns in seats]
    return (
        f"told {share(told)}; labelled {labelled:.1%}; grave {share(grave)}; "
        f"accuracy {fmean(scores):.1%}, {min(scores):.0%} to {max(scores):.0%}"
    )


def figures(weak: Sequence[Game], close: Sequence[Game]) -> Iterator[tuple[str, str]]:
    both = [*weak, *close]
    yield "useless", of_players(weak, *USELESS)
    for level in (*USELESS, *engine.LEVELS):
        yield f"  {level}", of_players(both, level)
    for name, games in (("all games", both), ("close games", close)):
        yield f"jumps in {name}", f"{share(jumps(games))}; last 3 rounds {share(jumps(games, 3))}"
    raw = (share(jumps(close, rounds, corrected=False)) for rounds in (0, 3))
    yield "  before hindsight", "{}; last 3 rounds {}".format(*raw)
    yield "page and chart 10 points apart", f"{share(apart(both))}; close {share(apart(close))}"
    yield "a review's mean time", f"{fmean(game.seconds for game in both):.1f} s"


def main(
    folder: Path,
    games: Annotated[int, typer.Option(min=1, help="Of each sort, for each table size.")] = 20,
    seed: Annotated[str, typer.Option(help="Any word that tuning never used.")] = "teaching",
) -> None:
    warm_up()
    folder.mkdir(exist_ok=True, parents=True)
    done: dict[tuple[int, bool], list[Game]] = {(n, w): [] for n in SIZES for w in (True, False)}
    for number in range(games):
        for (players, weak), found in done.items():
            name = f"{seed}-{players}-{'weak' if weak else 'close'}-{number}"
            found.append(game_in(folder, name, seating(players, number, weak)))
    for sizes in (*([size] for size in SIZES), SIZES):
        print(f"Tables of {', '.join(map(str, sizes))}")
        sorts = ([game for size in sizes for game in done[size, weak]] for weak in (True, False))
        for label, value in figures(*sorts):
            print(f"  {label:<32}{value}")


if __name__ == "__main__":
    typer.run(main)
