"""Every distinct way to finish a turn, taken from the engine's list of legal actions."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.model.actions import END_TURN, Action, Discard, Fulfil
from engine.model.state import Position
from engine.rules.apply import apply
from engine.rules.legal import legal_actions


class Option(NamedTuple):
    actions: tuple[Action, ...]
    after: Position
    """Before the draw and the refill, so nothing secret has come to light."""


def options(position: Position) -> list[Option]:
    """One turn for each outcome, since most pairs of actions can be played in either order."""
    found: dict[object, Option] = {}
    for option in _finish(position, ()):
        after = option.after
        found.setdefault((after.seats[after.turn.seat], after.markets), option)
    return list(found.values())


def _finish(position: Position, done: tuple[Action, ...]) -> Iterator[Option]:
    if position.over:
        yield Option(done, position)
    last_action = position.turn.actions_left == 1
    for action in legal_actions(position):
        if action is END_TURN:
            yield Option(done, position)
        elif isinstance(action, Discard) and not last_action:
            continue  # Nothing is drawn until the turn ends, so a Discard can always wait.
        elif not (isinstance(action, Fulfil) and Fulfil in map(type, done)):
            yield from _finish(apply(position, action), (*done, action))
