"""``trakty suggest``: the turn that a computer merchant would play next in a recorded game."""

import json
import secrets
from typing import Annotated

import typer

from bot.cli.support.progress import warm_up_aloud
from bot.cli.support.record_files import RecordFiles, answer_each
from engine.computer.levels import COMPILED_LEVELS, LEVELS, choose_turn
from engine.formats.record import Record, RecordError
from engine.model.state import Position
from engine.rules.view import view_of


def command(
    files: RecordFiles,
    level: Annotated[str, typer.Option(metavar="|".join(LEVELS), help="Who to ask.")] = "normal",
    seed: Annotated[int | None, typer.Option(help="Makes the answers repeatable.")] = None,
) -> None:
    """Print a computer merchant's turn for the seat to move, as one JSON list for each file."""
    chosen = level.strip().lower()
    if chosen not in LEVELS:
        raise typer.BadParameter(f"choose from {', '.join(LEVELS)}", param_hint="--level")

    def suggest(_name: str, _record: Record, position: Position) -> str:
        if position.over:
            raise RecordError("the game is over, so no seat is to move")
        if chosen in COMPILED_LEVELS:
            warm_up_aloud()
        view = view_of(position, position.to_move)
        turn = choose_turn(view, chosen, secrets.randbits(32) if seed is None else seed)
        return json.dumps([str(action) for action in turn])

    answer_each(files, suggest)
