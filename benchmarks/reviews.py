"""``python -m benchmarks.reviews PLAYERS``: a review's speed and worth, on games played for it.

Times are CPU seconds, so a busy machine slows the run and leaves the figures much the same.

A planted turn's cost is confirmed by the same evaluator, on other worlds and with more work.
"""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean, median, quantiles, stdev
from typing import Annotated, NamedTuple

import typer

import engine
from benchmarks.beginners import BEGINNERS
from benchmarks.useless import USELESS, useless_turn
from engine.computer import warm_up
from engine.computer.analysis import evaluate_turns, measure
from engine.computer.guess import guess_position
from engine.model.pieces import MERCHANTS
from engine.review import summary
from engine.review.game import Task, assembled, do_tasks, tasks_of
from engine.review.judging import judge_turn
from engine.review.luck import weigh_deal, weigh_draws
from engine.review.model import LEAST_COST, Review, Verdict
from renderers.pictures.review.replay import draw_replay, frames_of
from renderers.scene import Player
from renderers.text.words import words_in

LEVELS = ("easy", "normal", "hard", "master")
STEPS = (None, *LEAST_COST)
PLANTED_COST = 0.15
TRUTH_WORK = 150_000


class Reviewed(NamedTuple):
    levels: Sequence[str]
    record: engine.Record
    review: Review
    seconds: float

    def turns(self) -> Iterator[tuple[Task, Verdict]]:
        return zip(tasks_of(self.record, evenly=True), self.review.verdicts, strict=True)


def played(seed: str, levels: Sequence[str], idle_rounds: int = 0) -> engine.Record:
    box, rng = engine.default_components(), Random(seed)
    deal = engine.make_deal(box.tiles, box.contracts, len(levels), seed)
    position, turns = engine.start(deal), []
    while not position.over:
        seat = position.turn.seat
        if position.turn.round <= idle_rounds:
            turns.append((engine.parse_action("tax"),) * 2)
        elif levels[seat] in BEGINNERS:
            turns.append(BEGINNERS[levels[seat]](position, rng))
        elif levels[seat] in USELESS:
            turns.append(useless_turn(levels[seat], position, rng))
        else:
            view = engine.view_of(position, seat)
            turns.append(engine.choose_turn(view, levels[seat], rng.getrandbits(30)))
        position = engine.play_turn(position, turns[-1])
    return engine.Record(deal, tuple(turns))


def reviewed(seed: str, levels: Sequence[str], idle_rounds: int = 0) -> Reviewed:
    """Play a game, and review it as the bot does."""
    record, began = played(seed, levels, idle_rounds), time.process_time()
    done = do_tasks(tasks_of(record, evenly=True), 1)
    review = assembled(weigh_deal(record.deal), done, engine.replay(record))
    return Reviewed(levels, record, review, time.process_time() - began)


def seatings(players: int, games: int) -> Iterator[list[str]]:
    """Yield the levels of each game, so that each plays `games` games and takes every seat."""
    for number in range(games * len(LEVELS) // players):
        gap = 1 + number // len(LEVELS) % 3 if players == 2 else 1
        yield [LEVELS[(number + seat * gap) % len(LEVELS)] for seat in range(players)]


def interval(values: Sequence[float]) -> str:
    return f"{100 * fmean(values):.1f} ± {196 * stdev(values) / sqrt(len(values)):.1f}"


def share(hits: Sequence[bool]) -> str:
    return f"{sum(hits)} of {len(hits)} ({100 * fmean(hits or [0]):.1f}%)"


def mover(task: Task) -> engine.View:
    return engine.view_of(task.before, task.before.turn.seat)


def by_level(games: Sequence[Reviewed]) -> Iterator[tuple[str, str]]:
    accuracies, verdicts = defaultdict(list), defaultdict(list)
    for game in games:
        for seat, level in enumerate(game.levels):
            own = [verdict for verdict in game.review.verdicts if verdict.seat == seat]
            accuracies[level].append(summary.accuracy(own) or 0)
            verdicts[level] += own
    for level in LEVELS:
        labels = "/".join(str(sum(v.label == step for v in verdicts[level])) for step in STEPS)
        cuts = quantiles([v.cost for v in verdicts[level]], n=100)
        losses = "/".join(f"{100 * cuts[cut - 1]:.1f}" for cut in (75, 90, 98))
        yield f"{level}: accuracy, %", f"{interval(accuracies[level])} in {len(accuracies[level])}"
        yield f"{level}: turns by label; cost at 75/90/98%", f"{labels}; {losses}"
    bad = [verdict.label in ("mistake", "blunder") for verdict in verdicts["master"]]
    yield "master's mistakes and blunders (reach: under 2%)", share(bad)


def planted(tasks: Sequence[Task], rng: Random) -> Iterator[bool]:
    """Yield whether a review labels each of some random bad turns, confirmed with far more work."""
    for task in tasks:
        view = mover(task)
        best, *rest = evaluate_turns(view)
        suspects = [each for each in rest if best.chance - each.chance > 0.8 * PLANTED_COST]
        if suspects:
            turns = best.actions, rng.choice(suspects).actions
            good, bad = measure(view, turns, rng.getrandbits(30), TRUTH_WORK)
            if good.chance - bad.chance >= PLANTED_COST:
                yield judge_turn(view, bad.actions, 1).label is not None


def steadiness(turns: Sequence[tuple[Task, Verdict]]) -> Iterator[tuple[str, str]]:
    pairs = [(old.label, judge_turn(mover(task), task.actions, 2).label) for task, old in turns]
    near = {pair: abs(STEPS.index(pair[0]) - STEPS.index(pair[1])) <= 1 for pair in pairs}
    yield "within a step under another seed (reach: 95%)", share([near[pair] for pair in pairs])
    yield "  of those labelled under either", share([near[pair] for pair in pairs if any(pair)])


def changed_by_redeal(task: Task, verdict: Verdict, rng: Random) -> bool:
    redealt = task._replace(before=guess_position(mover(task), rng))
    return do_tasks([redealt], 1)[0][0] != verdict


def luck_of_first_seat(seed: str, players: int) -> float:
    record = played(seed, ["normal"] * players)
    lucks = [weigh_draws(task.before, task.actions) for task in tasks_of(record, evenly=True)]
    return sum(luck[0] for luck in (weigh_deal(record.deal).luck, *lucks))


def replay_figures(record: engine.Record) -> str:
    began, last = time.process_time(), engine.replay(record)
    positions = [*(task.before for task in tasks_of(record, evenly=True)), last]
    views = [engine.view_of(positions[turns]) for turns in frames_of(len(record.turns))]
    gif = draw_replay(views, list(map(Player, MERCHANTS[: record.deal.players])), words_in("en"))
    seconds = time.process_time() - began
    return f"{len(gif) / 2**20:.2f} MiB, {seconds:.1f} s, {len(record.turns)} turns"


def figures(seed: str, players: int, games: int, turns: int) -> Iterator[tuple[str, str]]:
    rng = Random(seed)
    done = [reviewed(f"{seed}:{n}", each) for n, each in enumerate(seatings(players, games))]
    seconds = [game.seconds for game in done]
    yield "a review, median and slowest, s", f"{median(seconds):.1f}, {max(seconds):.1f}"
    usual = median(len(game.record.turns) for game in done)
    long = reviewed(f"{seed}:long", ["normal"] * players, round(9 * usual / players))
    yield f"a review of {len(long.record.turns)} turns, not {usual:.0f}, s", f"{long.seconds:.1f}"
    yield from by_level(done)
    every = [turn for game in done for turn in game.turns()]
    rng.shuffle(every)
    found = list(islice(planted([task for task, _ in every], rng), turns // 4))
    yield "planted turns that get a label (reach: 90%)", share(found)
    yield from steadiness(every[:turns])
    changed = [changed_by_redeal(*turn, rng) for turn in every[: turns // 4]]
    yield "verdicts changed by a re-deal (reach: none)", share(changed)
    yield "a replay (reach: 2 MiB, 3 s)", replay_figures(done[0].record)
    yield "the long game's replay (reach: 10 MiB)", replay_figures(long.record)


def main(
    players: Annotated[int, typer.Argument(min=2, max=4)],
    seed: Annotated[str, typer.Option(help="Any text that training never used.")] = "review",
    games: Annotated[int, typer.Option(min=2, help="For each level.")] = 20,
    turns: Annotated[int, typer.Option(min=4, help="To judge again under another seed.")] = 200,
    luck_games: Annotated[int, typer.Option(min=2)] = 200,
) -> None:
    warm_up()
    for label, value in figures(f"{seed}:{players}", players, games, turns):
        print(f"{label:<52}{value}", flush=True)
    luck = [luck_of_first_seat(f"{seed}:luck:{n}", players) for n in range(luck_games)]
    label, spread = "seat 0's mean luck, points (reach: 0)", 100 * stdev(luck)
    print(
        f"{label:<52}{interval(luck)} in {luck_games}; one game's spread {spread:.0f}", flush=True
    )
    print(f"CPU minutes: {time.process_time() / 60:.1f}")


if __name__ == "__main__":
    typer.run(main)
