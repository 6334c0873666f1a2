"""Going through record files, for the commands that print one answer for each."""

import json
from collections.abc import Callable, Iterable
from typing import Annotated, TypeAlias

import typer

from bot.host.files import read_file
from bot.host.terminal import say
from engine.formats.fairness import check_shuffle
from engine.formats.reading import FormatError, printable
from engine.formats.record import MAX_RECORD_BYTES, Record, RecordError, read_record, replay
from engine.model.state import Position

# Plain text: Typer would stop at the first unreadable Path, and the other files are owed a line.
RecordFiles: TypeAlias = Annotated[
    list[str], typer.Argument(metavar="FILE", help="Game records, as /game export gives them.")
]


def error_line(_name: str, error: RecordError) -> str:
    return json.dumps({"error": str(error), "turn": error.turn})


def error_for_people(name: str, error: RecordError) -> str:
    where = "" if error.turn is None else f" in turn {error.turn}"
    return f"{printable(name)}: error{where}: {error}"


def answer_each(
    names: Iterable[str],
    answer: Callable[[str, Record, Position], str],
    on_error: Callable[[str, RecordError], str] = error_line,
) -> None:
    """Print an answer or an error for each file in order, then exit 1 if any had an error.

    `answer` gets the file's name, its record and its last position, and may raise ``RecordError``.
    """
    failed = False
    for name in names:
        try:
            record = _load(name)
            say(answer(name, record, replay(record)))
        except RecordError as error:
            failed = True
            say(on_error(name, error))
    if failed:
        raise typer.Exit(1)


def _load(name: str) -> Record:
    try:
        data = read_file(name, MAX_RECORD_BYTES)
    except FormatError as error:
        raise RecordError(str(error)) from None
    record = read_record(data)
    check_shuffle(record)
    return record
