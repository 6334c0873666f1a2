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
from engine.review.model import Review, Verdict

SIZES = range(2, 7)
RIVALS = ("master", "hard", "normal", "hard", "easy", "hard")
GRAVE = ("mistake", "blunder")
APART = 0.03


class Game(NamedTuple):
    levels: list[str]
    review: Review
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
        review, seconds = engine.review_game(record), time.process_time() - began
        (folder / f"{name}.json").write_text(text)
        file.write_text(json.dumps([StoredReview.of(review).model_dump(), seconds]))
    stored, seconds = json.loads(file.read_text())
    return Game(levels, StoredReview(**stored).review(), seconds)


def apart(games: Sequence[Game]) -> list[bool]:
    """Tell for each turn whether its page and the chart differ."""
    return [
        abs(draw.chances[v.seat] - v.chance) > APART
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
    yield "page and chart 3 points apart", share(apart(both))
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
