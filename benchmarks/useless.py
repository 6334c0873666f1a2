"""Ways of playing that a review must not applaud."""

from collections.abc import Callable
from random import Random

import engine
from engine.model.actions import END_TURN, TAX, TRAVEL, Action, Buy, Discard

Choice = Callable[[engine.Position, list[Action], Random], Action]


def _tax(_position: engine.Position, legal: list[Action], _rng: Random) -> Action:
    return TAX if TAX in legal else END_TURN


def _discard(position: engine.Position, legal: list[Action], rng: Random) -> Action:
    discards = [action for action in legal if isinstance(action, Discard)]
    return max(discards, key=lambda each: len(each.cards), default=_tax(position, legal, rng))


def _walk(position: engine.Position, legal: list[Action], rng: Random) -> Action:
    return TRAVEL if TRAVEL in legal else _tax(position, legal, rng)


def _hoard(position: engine.Position, legal: list[Action], rng: Random) -> Action:
    if not position.seats[position.turn.seat].steps:
        return TRAVEL
    buys = [action for action in legal if isinstance(action, Buy)]
    return buys[0] if buys else _tax(position, legal, rng)


USELESS: dict[str, Choice] = {
    "only takes Tax": _tax,
    "discards every hand": _discard,
    "walks home and buys nothing": _walk,
    "hoards at the first market": _hoard,
    "presses at random": lambda _position, legal, rng: rng.choice(legal),
}


def useless_turn(kind: str, position: engine.Position, rng: Random) -> tuple[Action, ...]:
    done: list[Action] = []
    while not position.over:
        action = USELESS[kind](position, engine.legal_actions(position), rng)
        if action == END_TURN:
            break
        done.append(action)
        position = engine.apply(position, action)
    return tuple(done)
