"""``trakty simulate``: seeded games among computer merchants, and how each did."""

import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from bot.cli.support.progress import warm_up_aloud, with_progress
from engine.computer import LEVELS
from engine.computer.matches import PLAYERS, Match, play_game
from engine.computer.tally import Row, Tally, tally
from engine.model.pieces import MAX_PLAYERS, MIN_PLAYERS

_WHO = f"One for each seat, from: {', '.join(PLAYERS)}. By default: normal easy."


def command(
    levels: Annotated[list[str] | None, typer.Argument(metavar="LEVEL...", help=_WHO)] = None,
    games: Annotated[int, typer.Option("--games", "-n", min=1, help="How many to play.")] = 200,
    privileges: Annotated[bool, typer.Option("--privileges", help="With that variant.")] = False,
    decrees: Annotated[bool, typer.Option("--decrees", help="With that variant.")] = False,
    head_start: Annotated[bool, typer.Option("--head-start", help="With that house rule.")] = False,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    workers: Annotated[int | None, typer.Option(min=1, help="All cores by default.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play computer merchants against each other, with seats rotated, and print win rates."""
    match = Match(_players(levels or ["normal", "easy"]), seed, privileges, decrees, head_start)
    if set(match.players) & set(LEVELS):
        warm_up_aloud()
    with ProcessPoolExecutor(workers) as pool:
        try:
            played = pool.map(partial(play_game, match), range(games))
            summary = tally(list(with_progress(played, games, "Playing")))
        finally:
            pool.shutdown(cancel_futures=True)  # Or Ctrl+C would wait for every game.
    if as_json:
        typer.echo(json.dumps(match._asdict() | dict(summary)))
    else:
        _show(summary)


def _players(words: list[str]) -> tuple[str, ...]:
    players = tuple(" ".join(words).lower().replace(",", " ").split())
    for player in players:
        if player not in PLAYERS:
            raise typer.BadParameter(f"{player!r} is not one of {', '.join(PLAYERS)}")
    if not MIN_PLAYERS <= len(players) <= MAX_PLAYERS:
        raise typer.BadParameter(f"name {MIN_PLAYERS} to {MAX_PLAYERS} levels, one for each seat")
    return players


def _show(summary: Tally) -> None:
    console = Console(highlight=False)
    console.print(f"Games: {summary['games']}")
    groups = summary["by_level"], summary["by_seat"], summary["by_privilege"]
    for heading, rows in zip(("Level", "Seat", "Privilege"), groups, strict=True):
        if rows:
            console.print(_table(heading, rows))
    spreads = {"Rounds": summary["rounds"], "Winning amber": summary["winning_amber"]}
    for heading, spread in spreads.items():
        console.print(f"{heading}: " + ", ".join(f"{name} {n:g}" for name, n in spread.items()))


def _table(heading: str, rows: dict[str, Row]) -> Table:
    table = Table(heading)
    for name in ("Seats played", "Win rate", "95% interval", "Mean amber"):
        table.add_column(name, justify="right")
    for label, row in rows.items():
        low, high = row["interval"]
        rates = f"{row['win_rate']:.1%}", f"{low:.1%} to {high:.1%}"
        table.add_row(label, str(row["seats"]), *rates, f"{row['mean_amber']:.1f}")
    return table
