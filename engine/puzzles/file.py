"""The puzzle file: a line of JSON with the cards, and then one for each puzzle.

It holds only what the mover can see, and its own cards, so no component file can change a puzzle.
"""

import gzip
import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, Final

from engine.formats.notation import parse_action
from engine.model.pieces import ACTIONS_PER_TURN, HAND_SIZE, Contract
from engine.model.state import Position, Seat, Stock, Turn
from engine.puzzles.model import Puzzle
from engine.puzzles.turns import WholeTurn

_GAP: Final = "-"
_FIGURES: Final = ("theme", "misses", "margin", "work", "game")


class PuzzleFile(Sequence[Puzzle]):
    """A file's puzzles, each parsed when it is asked for."""

    def __init__(self, text: str) -> None:
        cards, *self._lines = text.splitlines()
        self._cards = {
            name: Contract(name, tuple(goods), *rest) for name, goods, *rest in json.loads(cards)
        }

    def __len__(self) -> int:
        return len(self._lines)

    def __getitem__(self, index: Any) -> Any:
        fields = json.loads(self._lines[index])
        answers, tempting = tuple(map(_turn, fields["answers"])), _turn(fields["tempting"])
        figures = [fields[name] for name in _FIGURES]
        return Puzzle(_position(fields, self._cards), answers, tempting, *figures)


@cache
def shipped_puzzles() -> Sequence[Puzzle]:
    """Return the daily puzzles: whole weeks, each from Monday to Sunday."""
    return _shipped("puzzles.jsonl.gz")


@cache
def practice_puzzles() -> Sequence[Puzzle]:
    """Return the other puzzles, from the easiest. Stored tries name them by their places."""
    return _shipped("practice.jsonl.gz")


def _shipped(name: str) -> PuzzleFile:
    packed = files("engine.puzzles").joinpath("data", name).read_bytes()
    return PuzzleFile(gzip.decompress(packed).decode())


def write_puzzles(cards: Iterable[Contract], puzzles: Iterable[Puzzle]) -> str:
    lines = [sorted(cards), *map(_fields, puzzles)]
    return "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)


def _fields(puzzle: Puzzle) -> dict[str, object]:
    view = puzzle.view
    return {
        "round": view.turn.round,
        "seat": view.seat,
        "markets": [" ".join(tile or _GAP for tile in market) for market in view.markets],
        "seats": [[s.steps, s.coins, " ".join(s.tiles), _ids(s.fulfilled)] for s in view.seats],
        "hand": _ids(view.hand),
        "discards": _ids(view.discards),
        "bag": Counter(view.unseen_tiles),
        "answers": [list(map(str, turn)) for turn in puzzle.answers],
        "tempting": list(map(str, puzzle.tempting)),
        **{name: getattr(puzzle, name) for name in _FIGURES},
    }


def _position(fields: Mapping[str, Any], cards: Mapping[str, Contract]) -> Position:
    unseen = dict(cards)

    def take(ids: str) -> tuple[Contract, ...]:
        return tuple(map(unseen.pop, ids.split()))

    mover, round_ = fields["seat"], fields["round"]
    hand, discards = take(fields["hand"]), take(fields["discards"])
    seats = [
        Seat(steps, coins, tuple(tiles.split()), (), take(fulfilled))
        for steps, coins, tiles, fulfilled in fields["seats"]
    ]
    for index, seat in enumerate(seats):
        held = hand if index == mover else take(" ".join([*unseen][:HAND_SIZE]))
        seats[index] = seat._replace(hand=held)
    markets = tuple(
        tuple(None if tile == _GAP else tile for tile in row.split()) for row in fields["markets"]
    )
    turn = Turn((round_ - 1) * len(seats) + mover + 1, round_, mover, ACTIONS_PER_TURN)
    stock = Stock(tuple(Counter(fields["bag"]).elements()), tuple(unseen.values()), discards, "")
    return Position(markets, tuple(seats), turn, stock)


def _ids(cards: Iterable[Contract]) -> str:
    return " ".join(card.id for card in cards)


def _turn(actions: Iterable[str]) -> WholeTurn:
    return tuple(map(parse_action, actions))
