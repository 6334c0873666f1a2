"""``python -m benchmarks.seats COMMAND GAMES_FILE``: what each seat is worth among equal players.

Every game is played by merchants of one level, and is added to the file at once. So a run can be
stopped, and goes on from the file. No two rows of a table share a deal.
"""

import json
from collections.abc import Iterator, Sequence
from itertools import product
from math import log
from pathlib import Path
from statistics import fmean
from typing import Annotated, NamedTuple

import typer

import engine
from engine.computer.matches import played_out
from engine.model.pieces import MAX_PLAYERS, MIN_PLAYERS
from engine.rules.head_start import head_starts
from engine.rules.scoring import score

TABLE = Path(__file__).parents[1] / "bot" / "ratings" / "data" / "seat_advantages.json"
GAMES = 1000
DUELS = 3000
"""A duel is quick, tells least, and is where an error moves a rating most."""
_MOST_AMBER = 4
_FITTING_ROUNDS = 50

Game = Sequence[Sequence[int]]
"""Each seat's amber, coins and tiles at the end, by which it is ranked."""
Games = Annotated[int | None, typer.Option(min=1, help="For each row.")]

app = typer.Typer(help=__doc__)


class Row(NamedTuple):
    level: str
    players: int
    privileges: bool
    head_start: tuple[int, ...]

    def __str__(self) -> str:
        amounts = ",".join(map(str, self.head_start)) or "printed"
        return (
            f"{self.level} {self.players} {'privileges' if self.privileges else 'plain'} {amounts}"
        )


def rows(level: str, *, head_start: bool) -> Iterator[Row]:
    for players, privileges in product(range(MIN_PLAYERS, MAX_PLAYERS + 1), (False, True)):
        amounts = head_starts(players, privileges=privileges) if head_start else ()
        yield Row(level, players, privileges, amounts)


def games_of(row: Row, count: int, file: Path) -> list[Game]:
    """Return a row's first games, playing those that the file lacks."""
    lines = file.read_text().splitlines() if file.exists() else []
    games = [game for name, game in map(json.loads, lines) if name == str(row)]
    box = engine.default_components()
    for number in range(len(games), count):
        seed = f"seats:{row}:{number}"
        deal = engine.make_deal(
            box.tiles, box.contracts, row.players, seed, privileges=row.privileges
        )
        end = played_out(deal._replace(head_start=row.head_start), [row.level] * row.players, seed)
        games.append([list(score(seat).standing) for seat in end.seats])
        with file.open("a") as checkpoint:
            print(json.dumps([str(row), games[-1]]), file=checkpoint)
    return games[:count]


def wins(games: Sequence[Game]) -> list[float]:
    """Return each seat's share of the wins, in per cent."""
    shares = [[(own == max(game)) / game.count(own) for own in game] for game in games]
    return [100 * fmean(seat) for seat in zip(*shares, strict=True)]


def furthest_from_fair(shares: Sequence[float]) -> float:
    return max(abs(share - 100 / len(shares)) for share in shares)


def advantages(games: Sequence[Game]) -> list[float]:
    """Fit the rating's own model, Plackett-Luce, to the finishing orders by Hunter's iteration."""
    seats = range(len(games[0]))
    orders = [sorted(seats, key=game.__getitem__, reverse=True) for game in games]
    strengths = [1.0 for _ in seats]
    not_last = [sum(order[-1] != seat for order in orders) + 0.5 for seat in seats]
    for _ in range(_FITTING_ROUNDS):
        exposure = [0.0 for _ in seats]
        for order in orders:
            for place in seats[:-1]:
                total = sum(strengths[seat] for seat in order[place:])
                for seat in order[place:]:
                    exposure[seat] += 1 / total
        strengths = [not_last[seat] / exposure[seat] for seat in seats]
    mean = fmean(map(log, strengths))
    return [round(log(strength) - mean, 2) for strength in strengths]


def _usual_games(row: Row) -> int:
    return DUELS if row.players == MIN_PLAYERS else GAMES


def _show(row: Row, games: Sequence[Game]) -> None:
    shares = wins(games)
    by_seat = ", ".join(f"{share:.0f}" for share in shares)
    gap = furthest_from_fair(shares)
    print(f"{row!s:<36}{len(games):>5} games; wins {by_seat}; furthest by {gap:.1f}", flush=True)


@app.command()
def find(file: Path, games: Games = None) -> None:
    """Suggest head starts: those that even out games by the printed rules, if added at the end."""
    for row in rows("normal", head_start=False):
        played = games_of(row, games or _usual_games(row), file)
        _show(row, played)
        amounts, gaps = [0] * row.players, {}
        for _ in range(_MOST_AMBER * row.players):
            shares = wins([_with_amber(game, amounts) for game in played])
            gaps.setdefault(tuple(n - min(amounts) for n in amounts), furthest_from_fair(shares))
            amounts[shares.index(min(shares))] += 1
        for amount in sorted(gaps, key=gaps.__getitem__)[:3]:
            print(f"    {amount} would leave {gaps[amount]:.1f}", flush=True)


def _with_amber(game: Game, amounts: Sequence[int]) -> Game:
    return [[amber + more, *rest] for (amber, *rest), more in zip(game, amounts, strict=True)]


@app.command()
def check(file: Path, level: str = "normal", games: Games = None) -> None:
    """Show each seat's wins with the head starts that are shipped."""
    for row in rows(level, head_start=True):
        _show(row, games_of(row, games or GAMES, file))


@app.command()
def table(file: Path, out: Path = TABLE, games: Games = None) -> None:
    """Measure the table of advantages that ratings allow for, and write it."""
    lines = []
    for row in (*rows("normal", head_start=False), *rows("normal", head_start=True)):
        played = games_of(row, games or _usual_games(row), file)
        _show(row, played)
        entry = {"privileges": row.privileges, "head_start": bool(row.head_start)}
        lines.append(json.dumps(entry | {"games": len(played), "seats": advantages(played)}))
    out.write_text("[\n" + ",\n".join(f"  {line}" for line in lines) + "\n]\n")


if __name__ == "__main__":
    app()
