"""Two players that use no network, to compare the levels with in ``trakty simulate``."""

from collections.abc import Iterator
from random import Random

from engine.computer.guess import guess_position
from engine.model.actions import END_TURN, TAX, TRAVEL, Action, Buy, Discard
from engine.model.pieces import INN
from engine.model.state import Position
from engine.payment.payments import lack
from engine.rules.apply import apply
from engine.rules.legal import legal_actions
from engine.rules.scoring import score, winners
from engine.rules.view import View


def run_home(view: View, seed: int) -> tuple[Action, ...]:
    """Travel until home, then buy the Inn's cheapest tile, with a Tax whenever coins run short."""
    position = guess_position(view)
    if view.drafting:
        return (Random(seed).choice(legal_actions(position)),)
    done: list[Action] = []
    while not position.over:
        legal = legal_actions(position)
        buys = [action for action in legal if isinstance(action, Buy)]
        action = next(each for each in (TRAVEL, *buys, TAX, END_TURN) if each in legal)
        if action is END_TURN:
            break
        done.append(action)
        position = apply(position, action)
    return tuple(done)


def hand_set(view: View, seed: int) -> tuple[Action, ...]:
    """Choose the turn that a rule of thumb values most. It never discards."""
    rng = Random(seed)
    turns = _turns(guess_position(view), ())
    return max(turns, key=lambda turn: (_rule_of_thumb(turn[1]), rng.random()))[0]


def _turns(
    position: Position, done: tuple[Action, ...]
) -> Iterator[tuple[tuple[Action, ...], Position]]:
    for action in legal_actions(position) or [END_TURN]:
        if action is END_TURN:
            yield done, position
        elif not isinstance(action, Discard):
            yield from _turns(apply(position, action), (*done, action))


def _rule_of_thumb(after: Position) -> float:
    seat = after.seats[after.turn.seat]
    if after.over and after.turn.seat in winners(after):
        return float("inf")
    cards = [
        (card.amber + 0.3 * card.coins)
        * 0.6 ** (1 + lack(card, seat.tiles, seat.privilege).missing)
        for card in seat.hand
    ]
    pace = 0.3 + 0.01 * after.turn.round  # It grows, so that every game ends.
    progress = seat.steps - (sum(map(bool, after.markets[INN])) if seat.home else 7)
    holdings = 0.25 * min(seat.coins, 8) + 0.25 * len(seat.tiles) + 0.5 * len(seat.fulfilled)
    return float(score(seat).amber + sum(cards) + holdings + pace * progress)
