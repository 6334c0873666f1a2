"""``trakty mine``: find puzzles by self-play."""

import gzip
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.support.host import stop
from bot.cli.support.progress import warm_up_aloud, with_progress
from engine.computer import engine_path
from engine.formats.components import default_components
from engine.puzzles.file import PuzzleFile, write_puzzles
from engine.puzzles.mining import mine
from engine.puzzles.model import Puzzle
from engine.puzzles.themes import ANY_MIX, SHARES
from engine.puzzles.weeks import WEEK, difficulty, in_weeks

_OUT = "Rewritten after every puzzle. If it exists, mining goes on from it."
_PRACTICE = "Find this many practice puzzles in place of weeks, and write them from the easiest."


def command(
    out: Annotated[Path, typer.Argument(dir_okay=False, help=_OUT)],
    weeks: Annotated[int, typer.Option(min=1, help="How many weeks of puzzles to find.")] = 53,
    seed: Annotated[int, typer.Option(help="The same seed finds the same puzzles.")] = 0,
    practice: Annotated[int | None, typer.Option(min=1, help=_PRACTICE)] = None,
) -> None:
    """Find puzzles in games among computer merchants, with the shipped components."""
    found, size = _load(out) if out.exists() else [], practice or weeks * WEEK
    if len(found) > size:
        stop(f"{out} already holds {len(found)} puzzles. Ask for more, or name another file.")
    warm_up_aloud()
    if engine_path() != "compiled":
        stop("Mining needs the numba package, and it is missing or does not work here.")
    mined = mine(size, seed, tuple(found), ANY_MIX if practice else SHARES)
    for puzzle in with_progress(mined, size - len(found), "Mining"):
        found.append(puzzle)
        _save(found, out)
    _save(sorted(found, key=difficulty) if practice else in_weeks(found, seed), out)
    typer.echo(f"Wrote {size} puzzles to {out}")


def _load(file: Path) -> list[Puzzle]:
    try:
        puzzles = PuzzleFile(gzip.decompress(file.read_bytes()).decode())
        return sorted(puzzles, key=lambda puzzle: puzzle.game)
    except (OSError, EOFError, ValueError, LookupError, TypeError) as error:
        stop(f"{file} does not hold puzzles to go on from: {error}")


def _save(puzzles: list[Puzzle], out: Path) -> None:
    """Write the puzzles atomically, so that Ctrl+C leaves a whole file to go on from."""
    text = write_puzzles(default_components().contracts, puzzles)
    unfinished = out.with_name(f"{out.name}.part")
    try:
        unfinished.write_bytes(gzip.compress(text.encode(), mtime=0))
        unfinished.replace(out)
    except OSError as error:
        stop(f"Cannot write {out}: {error.strerror}")
