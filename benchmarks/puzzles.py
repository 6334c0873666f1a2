"""``python -m benchmarks.puzzles SEED``: do 100 shipped puzzles stand up to a longer search?

Each is searched again on other worlds, with ten times the work that mining spent on it.
"""

import sys
from collections import defaultdict
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from engine.computer import choose_turn, warm_up
from engine.computer.analysis import MASTER_WORK, analyse
from engine.puzzles.file import shipped_puzzles
from engine.puzzles.model import Puzzle
from engine.puzzles.search import AS_GOOD, STAGES, compare
from engine.puzzles.turns import after, distinct_turns
from engine.puzzles.weeks import WEEK

SAMPLE, TIMES_THE_WORK = 100, 10


class Check(NamedTuple):
    margin: float
    """By how much the worst answer beats the best wrong turn."""
    all_as_good_pass: bool
    master_agrees: bool
    easy_solves: bool

    @property
    def confirmed(self) -> bool:
        return self.margin > 0 and self.all_as_good_pass


def check(puzzle: Puzzle, rng: Random) -> Check:
    view, turns = puzzle.view, list(distinct_turns(puzzle.position))
    reached = [after(puzzle.position, turn) for turn in turns]
    found, _ = compare([view] * STAGES, reached, rng, TIMES_THE_WORK * puzzle.work)
    losses = defaultdict(list)
    for turn, shortfall in zip(turns, found, strict=True):
        losses[puzzle.solved_by(turn)].append(shortfall.loss)
    master = analyse(view, rng.getrandbits(32), TIMES_THE_WORK * MASTER_WORK)[0]
    return Check(
        min(losses[False]) - max(losses[True]),
        min(losses[False]) > AS_GOOD,
        puzzle.solved_by(master.actions),
        puzzle.solved_by(choose_turn(view, "easy", rng.getrandbits(32))),
    )


def main(seed: str) -> None:
    warm_up()
    puzzles, rng, checks = shipped_puzzles(), Random(f"benchmark:{seed}"), []
    for index in rng.sample(range(len(puzzles)), SAMPLE):
        checks.append(result := check(puzzles[index], rng))
        if not (result.confirmed and result.master_agrees):
            print(f"Puzzle {index}: {result}", flush=True)
    margins = [each.margin for each in checks]
    print(f"Of {SAMPLE} puzzles:")
    print(f"  confirmed among all turns   {sum(each.confirmed for each in checks)}")
    print(f"  master's search agrees      {sum(each.master_agrees for each in checks)}")
    print(f"  solved by easy              {sum(each.easy_solves for each in checks)}")
    print(f"  margin: least {min(margins):.1%}, median {median(margins):.1%}")
    print("Of all puzzles, from Monday to Sunday, in 5 tries each:")
    for level in "easy", "normal":
        rates = [
            fmean(
                puzzle.solved_by(choose_turn(puzzle.view, level, rng.getrandbits(32)))
                for puzzle in list(puzzles)[weekday::WEEK]
                for _ in range(5)
            )
            for weekday in range(WEEK)
        ]
        print(f"  {level:<7}solves", *(f"{rate:4.0%}" for rate in rates))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
