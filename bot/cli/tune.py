"""``trakty tune``: train the computer merchants' network by self-play."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.support.host import stop
from bot.cli.support.progress import with_progress
from engine.computer.network import Network, read_network, write_network
from engine.computer.training.course import GAMES, STAGES, Course, fresh_network, train

_ONLY = f"Go on from the network in OUT, with these games: {', '.join(STAGES)}."


def command(
    out: Annotated[Path, typer.Argument(dir_okay=False, help="Rewritten every generation.")],
    crowd: Annotated[bool, typer.Option("--crowd", help="For 3 to 6 players, not 2 to 6.")] = False,
    generations: Annotated[int, typer.Option(min=1, help=f"Of {GAMES} games each.")] = 600,
    rate: Annotated[float, typer.Option(min=0, help="The first generation's step size.")] = 0.5,
    only: Annotated[str | None, typer.Option(metavar="STAGE", help=_ONLY)] = None,
    seed: int = 0,
    workers: Annotated[int | None, typer.Option(min=1, help="All cores by default.")] = None,
) -> None:
    """Train the computer merchants' network by self-play, on varied boxes and both variants."""
    if only not in (None, *STAGES):
        raise typer.BadParameter(f"choose from {', '.join(STAGES)}", param_hint="--only")
    if find_spec("numba") is None:
        stop("Training needs the numba package, and it is not installed.")
    network = _load(out) if only else fresh_network(seed)
    course = Course(generations, rate, only or "all", crowd, seed)
    for _ in with_progress(train(network, course, workers), generations, "Training"):
        _save(network, out)


def _load(file: Path) -> Network:
    try:
        return read_network(file.read_bytes())
    except (OSError, ValueError) as error:
        stop(f"{file} does not hold weights to go on from: {error}")


def _save(network: Network, out: Path) -> None:
    """Write the network atomically, so that Ctrl+C leaves the last generation to go on from."""
    unfinished = out.with_name(f"{out.name}.part")
    try:
        unfinished.write_bytes(write_network(network))
        unfinished.replace(out)
    except OSError as error:
        stop(f"Cannot write {out}: {error.strerror}")
