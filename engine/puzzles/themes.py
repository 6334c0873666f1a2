"""What a puzzle's answer turns on."""

from collections.abc import Sequence
from random import Random
from typing import Final

from engine.model.actions import Buy, Discard, Fulfil
from engine.model.pieces import INN, PLACE_AT
from engine.model.state import Position
from engine.puzzles.search import compare
from engine.puzzles.turns import WholeTurn, after
from engine.rules.view import View

SHARES: Final = {
    "purchase": 0.33,
    "denial": 0.17,
    "contract": 0.15,
    "pace": 0.15,
    "ending": 0.11,
    "payment": 0.07,
    "discard": 0.02,
}
"""The largest share of a set that each theme may have. The last three are slow to find."""
ANY_MIX: Final = dict.fromkeys(SHARES, 1.0)

_DENIAL_WORK: Final = 40_000
_LAST_TILES: Final = 4
"""With no more than this at the Inn, each purchase there decides when the game ends."""


def theme_of(position: Position, answers: Sequence[WholeTurn], wrong: Sequence[WholeTurn]) -> str:
    """Name any theme but denial, which takes a search. The most tempting wrong turn is first."""
    if all(_has(Discard, turn) for turn in answers):
        return "discard"
    if _has(Fulfil, answers[0]):
        unpaid = _apart_from_payment(answers[0])
        if any(_apart_from_payment(turn) == unpaid for turn in wrong):
            return "payment"
    left = {_inn_tiles(after(position, turn)) for turn in (answers[0], wrong[0])}
    if near_the_end(position) and len(left) > 1:
        return "ending"
    if _has(Fulfil, answers[0]):
        return "contract"
    return "purchase" if _has(Buy, answers[0]) else "pace"


def possible_themes(position: Position, turn: WholeTurn) -> set[str]:
    """Guess, with no look at the other turns, what themes this answer could have."""
    if _has(Discard, turn):
        return {"discard"}
    themes = {"denial"} if _may_deny(position, turn) else set()
    if _has(Fulfil, turn):
        return {*themes, "payment", "contract"}
    return {*themes, "purchase" if _has(Buy, turn) else "pace"}


def near_the_end(position: Position) -> bool:
    return position.seats[position.turn.seat].home and _inn_tiles(position) <= _LAST_TILES


def _may_deny(position: Position, turn: WholeTurn) -> bool:
    """Tell whether the turn buys at a market where a rival could buy on their next turn."""
    places = set(after(position, turn).turn.bought_at) - {INN}
    rivals = [seat for index, seat in enumerate(position.seats) if index != position.turn.seat]
    return any(places.intersection(PLACE_AT[seat.steps : seat.steps + 2]) for seat in rivals)


def denies(view: View, position: Position, turn: WholeTurn, margin: float, rng: Random) -> bool:
    """Tell whether the turn would lose half its margin if its tiles also stayed on sale."""
    if not _may_deny(position, turn):
        return False
    taken = after(position, turn)
    left_on_sale = taken._replace(markets=position.markets)
    (_, without_denial), _ = compare([view], [taken, left_on_sale], rng, _DENIAL_WORK)
    return without_denial.loss >= margin / 2 and without_denial.least_loss > 0


def _has(kind: type, turn: WholeTurn) -> bool:
    return any(isinstance(action, kind) for action in turn)


def _apart_from_payment(turn: WholeTurn) -> list[str]:
    return sorted(
        " ".join(sorted(each.card for each in action.payments))
        if isinstance(action, Fulfil)
        else str(action)
        for action in turn
    )


def _inn_tiles(position: Position) -> int:
    return sum(map(bool, position.markets[INN]))
