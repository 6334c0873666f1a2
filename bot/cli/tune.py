"""``trakty tune``: find the computer merchants' weights by self-play."""

from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.support.host import stop
from bot.cli.support.progress import with_progress
from engine.computer.tuning import STAGES, Course, rate_privileges, tune
from engine.computer.weights import HAND_SET, Weights, weights_from_json, weights_to_json

_ONLY = f"Go on from the weights in OUT, with one stage: {', '.join(STAGES)}."


def command(
    out: Annotated[Path, typer.Argument(dir_okay=False, help="Rewritten every generation.")],
    crowd: Annotated[bool, typer.Option("--crowd", help="For 3 to 6 players, not duels.")] = False,
    generations: Annotated[int, typer.Option(min=1, help="Of 768 games each.")] = 600,
    rate: Annotated[float, typer.Option(min=0, help="The first generation's step size.")] = 0.5,
    only: Annotated[str | None, typer.Option(metavar="STAGE", help=_ONLY)] = None,
    seed: int = 0,
    workers: Annotated[int | None, typer.Option(min=1, help="All cores by default.")] = None,
) -> None:
    """Tune the computer merchants by self-play: the base game, variants, then runaway rivals."""
    if only not in (None, *STAGES):
        raise typer.BadParameter(f"choose from {', '.join(STAGES)}", param_hint="--only")
    weights = _load(out) if only else HAND_SET
    with ProcessPoolExecutor(workers) as pool:
        for stage in [only] if only else STAGES:
            course = Course((3, 4, 5, 6) if crowd else (2,), stage, seed)
            count = generations if only or stage == "base" else -(-generations // 3)
            tuning = tune(weights, course, count, rate, pool.map)
            for weights in with_progress(tuning, count, stage):
                _save(weights, out)
    _save(rate_privileges(weights, course, 10 * generations), out)


def _load(file: Path) -> Weights:
    try:
        return weights_from_json(file.read_text("utf-8"))
    except (OSError, ValueError, TypeError, AttributeError) as error:
        stop(f"{file} does not hold weights to go on from: {error}")


def _save(weights: Weights, out: Path) -> None:
    try:
        out.write_text(weights_to_json(weights), "utf-8")
    except OSError as error:
        stop(f"Cannot write {out}: {error.strerror}")
