"""``trakty replay``: check records against the rules and print where each game stands."""

import json
from collections.abc import Iterable
from typing import Annotated

import typer

from bot.cli.support.record_files import RecordFiles, answer_each, error_for_people
from engine.formats.components import default_components
from engine.formats.fairness import is_dealt_from
from engine.formats.reading import printable
from engine.formats.record import Record
from engine.model.pieces import INN
from engine.model.state import Position, Seat
from engine.rules.deal import commitment
from engine.rules.scoring import score, winners


def command(
    files: RecordFiles,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one line of JSON for each file.")
    ] = False,
) -> None:
    """Check game records, shuffle included, and print the position after the last turn."""
    if as_json:
        answer_each(files, _json_line)
    else:
        answer_each(files, _for_people, error_for_people)


def _json_line(_name: str, _record: Record, position: Position) -> str:
    seats = [
        {
            "steps": seat.steps,
            "coins": seat.coins,
            "amber": score(seat).amber,
            "tiles": seat.tiles,
            "hand": _hand(seat),
        }
        for seat in position.seats
    ]
    return json.dumps(
        {
            "to_move": position.to_move,
            "winners": winners(position),
            "inn": position.markets[INN],
            "markets": position.markets[INN + 1 :],
            "seats": seats,
        }
    )


def _hand(seat: Seat) -> list[str]:
    # An id keeps its stray spaces for the reshuffle's hash alone.
    return sorted(card.id.strip() for card in seat.hand)


def _for_people(name: str, record: Record, position: Position) -> str:
    lines = [f"{printable(name)}: {_standing(position)} Turns played: {len(record.turns)}."]
    for place, market in enumerate(position.markets):
        lines.append(f"{'Inn' if place == INN else f'Market {place}':<9} {_listed(market)}")
    for number, seat in enumerate(position.seats):
        lines += [
            f"Seat {number}    steps {seat.steps}, coins {seat.coins}, amber {score(seat).amber}",
            f"  tiles   {_listed(seat.tiles)}",
            f"  hand    {_listed(_hand(seat))}",
        ]
    return "\n  ".join(lines + _shuffle(record))


def _standing(position: Position) -> str:
    match winners(position):
        case ():
            return f"seat {position.to_move} is to move."
        case (seat,):
            return f"the game is over, and seat {seat} wins."
        case shared:
            return f"the game is over, and seats {', '.join(map(str, shared))} share the win."


def _listed(names: Iterable[str | None]) -> str:
    return " ".join(name or "-" for name in names) or "none"


def _shuffle(record: Record) -> list[str]:
    if record.seed is None:
        return ["Shuffle   not checked: the record names no shuffle that this release knows."]
    stock = is_dealt_from(record.deal, default_components())
    return [
        "Shuffle   confirmed: the seed gives this deal and this hash.",
        f"          {commitment(record.seed)}",
        "          Compare the hash with the one in the game's first message.",
        f"Set       {'the' if stock else 'not the'} stand-in set that ships with this release.",
    ]
