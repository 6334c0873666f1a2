"""``trakty review``: what each turn of a recorded game cost, and how the draws fell."""

import json
from collections.abc import Iterable, Iterator
from typing import Annotated, Final

import typer

from bot.cli.support.progress import with_progress
from bot.cli.support.record_files import RecordFiles, answer_each, error_for_people
from bot.tables.model.history import History, Step
from engine.explaining.explainer import explain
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
from renderers.text.reasons import reason_text
from renderers.text.user_text import shortened
from renderers.text.words import DEFAULT_LANGUAGE, Words, words_in

_BLOCKS: Final = "_.:-=+*#"
_COLUMNS: Final = 50
_LONGEST_NAME: Final = 32
_UNCLEAR: Final = (
    "a computer merchant played some of this seat's turns, and this export does not say which. "
    "Export the game again to see the player's own accuracy and costliest turns."
)


def command(
    files: RecordFiles,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one line of JSON for each file.")
    ] = False,
    seed: Annotated[
        int | None, typer.Option(help="Samples other worlds than the bot's review does.")
    ] = None,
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
        "amber_loss": verdict.amber_loss,
        "label": verdict.label,
    }


def _for_people(name: str, record: Record, position: Position, review: Review) -> Iterator[str]:
    words, steps = words_in(DEFAULT_LANGUAGE), History.from_deal(record).after(record.turns).steps
    players = tuple(map(Player, MERCHANTS[: record.deal.players]))
    labels, date = _labels(record), record.caption.finished[: len("2026-01-31")]
    state = f"finished {date}".rstrip() if position.over else "unfinished"
    yield f"{name}: {state}. Turns played: {len(steps)}."
    yield f"  Chance of winning through the game, from none ({_BLOCKS[0]}) to sure ({_BLOCKS[-1]}):"
    for seat, label in enumerate(labels):
        yield f"    {_sparkline([draw.chances[seat] for draw in review.draws])}  {label}"
    for point in summary.turning_points(review):
        verdict = review.verdicts[point.turn - 1]
        cause = told.cause_text(words, point, verdict, labels[verdict.seat])
        swing = f"from {told.percent(point.before)} to {told.percent(point.after)}"
        yield f"  Turning point in turn {point.turn}: {labels[point.seat]} {swing} ({cause})"
    for seat, player in enumerate(players):
        won = ", a winner" if seat in winners(position) else ""
        if seat in record.caption.unclear_seats:
            yield f"  {labels[seat]}{won}: {_UNCLEAR}"
            continue
        others = record.caption.substituted_turns
        own = [v for v in review.verdicts if v.seat == seat and v.turn not in others]
        marks = told.Marks(player, summary.accuracy(own), summary.luck(review, seat))
        yield f"  {labels[seat]}{won}: {told.marks_text(words, marks)}"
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
    yield f"      {reason_text(words, explain(scene.view, verdict.best, step.actions))}"


def _labels(record: Record) -> list[str]:
    """Name each player. A place in the turn order tells namesakes apart, or stands for a name."""
    names = [shortened(name.strip(), _LONGEST_NAME) for name in record.caption.names]
    names = names if len(names) == record.deal.players else [""] * record.deal.players
    return [
        name if name and names.count(name) == 1 else f"{name or 'Player'} {place}"
        for place, name in enumerate(names, 1)
    ]


def _sparkline(chances: list[float]) -> str:
    shown = [*chances[: -1 : 1 + len(chances) // _COLUMNS], chances[-1]]
    return "".join(_BLOCKS[round(chance * (len(_BLOCKS) - 1))] for chance in shown)
