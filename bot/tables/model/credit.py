"""Whose each seat's result is. Results, history, export, statistics and leagues all ask here."""

from typing import Literal, NamedTuple, TypeAlias

from bot.storage.models.tables import Table, TableSeat
from bot.tables.model import limits
from bot.tables.model.game import Game
from engine.rules.scoring import ranks, score

Credit: TypeAlias = Literal["own", "unplayed", "lost", "void", "computer"]
"""
- ``own``: its person kept the seat and played most of its turns.
- ``unplayed``: they kept it, but others played at least half. They can lose, and cannot win.
- ``lost``: they left it, or lost it to a computer merchant. They are last.
- ``void``: it counts for nothing, as the game never got under way or its terms changed.
- ``computer``: it was never a person's.
"""


class SeatVerdict(NamedTuple):
    credit: Credit
    place: int
    """Among all the seats, by the position as it stands. A claimed win is first."""
    amber: int
    won: bool
    """Whether the game is over, and its win is this seat's person's."""
    name: str
    """Whom screens show in the seat. Empty where a name would claim a win that is not theirs."""
    computer: str | None
    """The level that screens show beside it, if a computer merchant played it."""


def seat_verdicts(game: Game) -> list[SeatVerdict]:
    table, verdicts = game.table, []
    scores = [score(seat) for seat in game.history.position.seats]
    places = ranks(scores, winners=[table.claim.winner] if table.claim else [])
    for seat, own, place in zip(table.seats, scores, places, strict=True):
        credit = _credit(game, seat)
        first = table.status == "finished" and place == 1
        name = "" if first and credit != "own" else seat.name
        covered = credit != "own" and (seat.absence or _mostly_by_computer(seat))
        computer = seat.computer or (limits.SUBSTITUTE_LEVEL if covered else None)
        won = first and credit == "own"
        verdicts.append(SeatVerdict(credit, place, own.amber, won, name, computer))
    return verdicts


def _credit(game: Game, seat: TableSeat) -> Credit:
    if seat.computer:
        return "computer"
    if game.table.is_practice:
        return "own"
    if not game.under_way or seat.excused:
        return "void"
    if not seat.kept:
        return "lost"
    return "own" if _played_most(game.table, seat) else "unplayed"


def _played_most(table: Table, seat: TableSeat) -> bool:
    """Whether the holder played most turns, up to when computers began to finish the game."""
    last = table.turns if table.handed_over_after is None else table.handed_over_after
    stints = [each for each in seat.stints if each.first_turn <= last]
    own = sum(s.turns for s in stints if s.user_id == seat.user_id and not s.by_computer)
    return 2 * own > sum(stint.turns for stint in stints)


def _mostly_by_computer(seat: TableSeat) -> bool:
    by_computer = sum(stint.turns for stint in seat.stints if stint.by_computer)
    return 2 * by_computer >= sum(stint.turns for stint in seat.stints)
