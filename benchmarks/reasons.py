"""``python -m benchmarks.reasons FOLDER``: whether the reasons that beginners are given are causes.

Beginners play fresh games of 2 to 6 against each other and a normal merchant. Each beginner's
costliest turn gets its reason. The explainer finds it by adding moves to the played turn, and by
counting where amber comes from. The test takes the named move out of the better turn instead, and
values what is left in other worlds. The reason passes if over half of the advantage is then gone.

Each game's costliest turns are kept in the folder, so a run can be stopped and goes on from there.
"""

import json
from collections.abc import Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Annotated, NamedTuple

import typer

import engine
from benchmarks.beginners import BEGINNERS, Turn
from benchmarks.reviews import played, share
from engine.computer import warm_up
from engine.computer.effects import Effects, effects_of
from engine.computer.searcher import Searcher
from engine.explaining.explainer import explain
from engine.explaining.model import Clause
from engine.explaining.moves import only
from engine.explaining.weighing import with_cards, with_mover, with_tiles
from engine.model.pieces import MERCHANTS, Contract, Tile
from engine.model.state import Position, Seat
from engine.review import summary
from engine.review.ending import plays_out
from engine.review.game import USUAL_SEED, tasks_of
from engine.review.judging import judge_turn
from engine.review.model import cost_of
from engine.rules.view import View
from renderers.scene import Player, Scene
from renderers.text.reasons import reason_text
from renderers.text.review import deeds_text
from renderers.text.words import words_in

_WORK = 400_000


class Page(NamedTuple):
    beginner: str
    view: View
    played: Turn
    best: Turn


def pages_of(folder: Path, name: str, number: int) -> Iterator[Page]:
    """Yield the costliest turn of each beginner of a game."""
    players, kinds = 2 + number % 5, [*BEGINNERS]
    levels = [kinds[(number + seat) % len(kinds)] for seat in range(players)]
    if number % 2:
        levels[number % players] = "normal"
    game, worst = folder / f"{name}.json", folder / f"{name}.worst.json"
    if not worst.exists():
        record = played(name, levels)
        game.write_text(engine.write_record(record, names=levels))
        worst.write_text(json.dumps(_costliest_turns(record, levels)))
    tasks = list(tasks_of(engine.read_record(game.read_text()), evenly=True))
    for turn, best in json.loads(worst.read_text()):
        before, actions, _ = tasks[turn - 1]
        view = engine.view_of(before, before.turn.seat)
        yield Page(levels[before.turn.seat], view, actions, tuple(map(engine.parse_action, best)))


def _costliest_turns(record: engine.Record, levels: Sequence[str]) -> list[tuple[int, list[str]]]:
    verdicts = [
        judge_turn(engine.view_of(before, before.turn.seat), actions, USUAL_SEED, effort)
        for before, actions, effort in tasks_of(record, evenly=True)
        if levels[before.turn.seat] in BEGINNERS
    ]
    seats = ([v for v in verdicts if v.seat == seat] for seat in range(len(levels)))
    return [(v.turn, list(map(str, v.best))) for own in seats for v in summary.costliest(own)[:1]]


def without(move: Clause, good: Effects, bad: Effects) -> Position:
    """Return the better turn's position, with the named move undone."""
    seat, after, cards = good.new, good.after, move.cards
    match move.kind:
        case "travel" | "stay":
            seat = seat._replace(steps=bad.new.steps)
        case "coins":
            seat = seat._replace(coins=bad.new.coins)
        case "swap" | "leave":
            after = after._replace(markets=bad.after.markets)
        case "buy" | "complete":
            seat = _deprived(good, move.tiles)
        case "payment":
            seat = with_tiles(seat, more=move.tiles, less=move.other_tiles)
        case "discard":
            seat = with_cards(seat, more=cards)
        case "keep":
            seat = with_cards(seat, less=cards)._replace(fulfilled=only(seat.fulfilled, cards))
        case "fulfil":
            seat = _unfulfilled(seat, good, cards)
        case "wait" | "misspent":
            seat = with_cards(_deprived(good, move.tiles), less=cards)
            coins = seat.coins + sum(card.coins for card in cards)
            seat = seat._replace(coins=coins, fulfilled=seat.fulfilled + cards)
    return with_mover(after, seat)


def _unfulfilled(seat: Seat, turn: Effects, cards: Sequence[Contract]) -> Seat:
    seat = with_cards(with_tiles(seat, more=turn.paid_for(cards)), more=cards)
    left = max(0, seat.coins - sum(card.coins for card in cards))
    return seat._replace(coins=left, fulfilled=only(seat.fulfilled, cards))


def _deprived(turn: Effects, tiles: Sequence[Tile]) -> Seat:
    """Take tiles away. If the turn has spent one, its contract is no longer fulfilled."""
    seat = turn.new
    for card in turn.fulfilled:
        if set(only(tiles, seat.tiles)) & set(turn.paid_for([card])):
            seat = _unfulfilled(seat, turn, [card])
    return with_tiles(seat, less=tiles)


def is_cause(page: Page, move: Clause) -> bool:
    good, bad = effects_of(page.view, page.best), effects_of(page.view, page.played)
    positions, results, work = [good.after, without(move, good, bad), bad.after], [], 0
    worlds = Searcher(page.view).worlds(positions, Random(1), plays_out(page.view.seats, 1))
    for evaluations, spent in islice(worlds, 2000):
        results.append(evaluations)
        if (work := work + spent) > _WORK:
            break
    chances = [fmean(world[n].chance for world in results) for n in range(3)]
    margins = [fmean(world[n].margin for world in results) for n in range(3)]
    gone, whole = (
        cost_of(chances[2], chances[0] - chances[n], margins[0] - margins[n]) for n in (1, 2)
    )
    return gone > whole / 2


def main(
    folder: Path,
    turns: Annotated[int, typer.Option(min=1, help="How many costliest turns to test.")] = 200,
    seed: Annotated[str, typer.Option(help="Any word that tuning never used.")] = "held-out",
    read: Annotated[str, typer.Option(help="Print each page, in this language.")] = "",
) -> None:
    warm_up()
    folder.mkdir(exist_ok=True, parents=True)
    pages = (page for n in count() for page in pages_of(folder, f"{seed}-{n}", n))
    caused, settled, passed = [], [], []
    for page in islice(pages, turns):
        reason = explain(page.view, page.best, page.played)
        caused.append(reason.move.kind not in ("unclear", "alike"))
        settled.append(caused[-1] and reason.payoff is None)
        passed.append(settled[-1] or (caused[-1] and is_cause(page, reason.move)))
        if read:
            words = words_in(read)
            scene = Scene(page.view, tuple(map(Player, MERCHANTS[: len(page.view.seats)])))
            mark = "passes" if passed[-1] else "FAILS"
            table = f"{len(page.view.seats)} players, round {page.view.turn.round}"
            print(f"{page.beginner}, {table}: {mark}")
            for label, turn in (("played", page.played), ("better", page.best)):
                print(f"  {words(f'review-{label}')}: {deeds_text(scene, words, turn)}")
            print(f"  {reason_text(words, reason)}", flush=True)
    print(f"Costliest turns that get a cause: {share(caused)}")
    print(f"Those whose reason passes the test: {share(passed)}")
    print(f"Those that pass because one of the turns ends the game: {share(settled)}")


if __name__ == "__main__":
    typer.run(main)
