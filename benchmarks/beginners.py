"""Honest beginners. Each tries to win, and has one habit that costs it."""

from collections.abc import Callable
from random import Random

import engine
from engine.computer.analysis import evaluate_turns
from engine.computer.effects import missing
from engine.model.actions import END_TURN, TAX, TRAVEL, Action, Buy, Discard, Fulfil
from engine.model.state import Position

Turn = tuple[Action, ...]


def _lacking(position: Position) -> int:
    seat = position.seats[position.turn.seat]
    return sum(missing(card, seat) for card in seat.hand)


def _shopping(position: Position) -> Action:
    legal, seat = engine.legal_actions(position), position.seats[position.turn.seat]
    fulfils = [action for action in legal if isinstance(action, Fulfil)]
    buys = [
        action
        for action in legal
        if isinstance(action, Buy)
        and (seat.home or _lacking(engine.apply(position, action)) < _lacking(position))
    ]
    fulfils.sort(key=lambda action: -len(action.payments))
    return next(each for each in (*fulfils, *buys, TRAVEL, TAX, END_TURN) if each in legal)


def _shopper(position: Position, _rng: Random) -> Turn:
    done: list[Action] = []
    while not position.over and (action := _shopping(position)) != END_TURN:
        done.append(action)
        position = engine.apply(position, action)
    return tuple(done)


def _good_turn_without(unwanted: Callable[[Action], bool], position: Position, rng: Random) -> Turn:
    """Choose as someone with good but unsteady judgement does."""
    turns = evaluate_turns(engine.view_of(position, position.turn.seat))
    allowed = [turn for turn in turns if not any(map(unwanted, turn.actions))]
    return max(allowed, key=lambda turn: turn.margin + rng.uniform(-0.7, 0.7)).actions


def _keeper(position: Position, rng: Random) -> Turn:
    return _good_turn_without(lambda action: isinstance(action, Discard), position, rng)


def _dawdler(position: Position, rng: Random) -> Turn:
    stays = position.seats[position.turn.seat].steps and rng.random() < 0.4
    return _good_turn_without(lambda action: bool(stays) and action == TRAVEL, position, rng)


def _easy(position: Position, rng: Random) -> Turn:
    view = engine.view_of(position, position.turn.seat)
    return engine.choose_turn(view, "easy", rng.getrandbits(30))


BEGINNERS: dict[str, Callable[[Position, Random], Turn]] = {
    "buys whatever helps a contract": _shopper,
    "never discards": _keeper,
    "dawdles": _dawdler,
    "an easy merchant": _easy,
}
