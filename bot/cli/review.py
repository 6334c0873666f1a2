"""``trakty review``: what each turn of a recorded game cost, and how the draws fell."""

import json
from collections.abc import Iterable, Iterator
from typing import Annotated, Final

import typer

from bot.cli.support.progress import with_progress
from bot.cli.support.record_files import RecordFiles, answer_each, error_for_people
from bot.tables.model.history import History, Step
from engine.formats.reading import printable
from engine.formats.record import Record
from engine.model.pieces import MERCHANTS
from engine.model.state import Position
from engine.review import summary
from engine.review.game import Task, review_game
from engine.review.model import Review, Verdict
from engine.rules.scoring import winners
from engine.rules.view import view_of
from renderers.scene import Player, Scene
from renderers.text import review as told
from renderers.text.words import DEFAULT_LANGUAGE, Words, words_in

_BLOCKS: Final = "_.:-=+*#"
_COLUMNS: Final = 60


def command(
    files: RecordFiles,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one line of JSON for each file.")
    ] = False,
    seed: Annotated[int | None, typer.Option(help="Makes the verdicts repeatable.")] = None,
) -> None:
    """Judge every turn of game records, and print each seat's accuracy, luck and worst turns."""

    def answer(name: str, record: Record, position: Position) -> str:
        review = review_game(record, seed, _with_bar)
        if as_json:
            return json.dumps({"turns": [_json_object(verdict) for verdict in review.verdicts]})
        return "\n".join(map(printable, _for_people(name, record, position, review)))

    if as_json:
        answer_each(files, answer)
    else:
        answer_each(files, answer, error_for_people)


def _with_bar(tasks: list[Task]) -> Iterable[Task]:
    return with_progress(tasks, len(tasks), "Reviewing")


def _json_object(verdict: Verdict) -> dict[str, object]:
    return {
        "turn": verdict.turn,
        "seat": verdict.seat,
        "chance": round(verdict.chance, 4),
        "best": [str(action) for action in verdict.best],
        "loss": round(verdict.loss, 4),
        "label": verdict.label,
    }


def _for_people(name: str, record: Record, position: Position, review: Review) -> Iterator[str]:
    words, steps = words_in(DEFAULT_LANGUAGE), History.from_deal(record).after(record.turns).steps
    players = tuple(map(Player, MERCHANTS[: record.deal.players]))
    yield f"{name}: {'finished' if position.over else 'unfinished'}. Turns played: {len(steps)}."
    yield f"  Chance of winning through the game, from none ({_BLOCKS[0]}) to sure ({_BLOCKS[-1]}):"
    for seat in range(len(players)):
        yield f"    Seat {seat}  {_sparkline([draw.chances[seat] for draw in review.draws])}"
    for turn in summary.turning_points(review):
        before, after = (_percents(draw.chances) for draw in review.draws[turn - 1 : turn + 1])
        yield (
            f"  Turning point: turn {turn}, by seat {steps[turn - 1].played.seat}: "
            f"from {before} to {after}"
        )
    for seat, player in enumerate(players):
        own = [verdict for verdict in review.verdicts if verdict.seat == seat]
        marks = told.Marks(player, summary.accuracy(own), summary.luck(review, seat))
        won = ", a winner" if seat in winners(position) else ""
        yield f"  Seat {seat}{won}: {told.marks_text(words, marks)}"
        if own and not any(verdict.label for verdict in own):
            yield "    No real mistakes."
        for verdict in summary.costliest(own):
            step = steps[verdict.turn - 1]
            scene = Scene(view_of(step.before, seat), players, places=record.places)
            yield from _costly_turn(scene, words, step, verdict)
    yield f"  {words('ui-review-explained')}"


def _costly_turn(scene: Scene, words: Words, step: Step, verdict: Verdict) -> Iterator[str]:
    stage = told.round_name(words, step.played.round).lower()
    yield f"    Turn {verdict.turn} ({stage}). {told.cost_text(words, verdict)}"
    yield f"      Played  {told.deeds_text(scene, words, step.actions)}"
    yield f"      Better  {told.deeds_text(scene, words, verdict.best)}"
    yield f"      {told.reason_text(words, scene.view, step.actions, verdict.best)}"


def _percents(chances: Iterable[float]) -> str:
    return "/".join(map(told.percent, chances))


def _sparkline(chances: list[float]) -> str:
    shown = [*chances[: -1 : 1 + len(chances) // _COLUMNS], chances[-1]]
    return "".join(_BLOCKS[round(chance * (len(_BLOCKS) - 1))] for chance in shown)
