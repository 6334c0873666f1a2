"""Whole games among computer merchants, and the two yardsticks that they are measured against."""

from random import Random
from typing import Final, NamedTuple

from engine.computer.guess import guess_position
from engine.computer.judge import ranked
from engine.computer.levels import LEVELS, choose_turn, pick
from engine.computer.weights import HAND_SET
from engine.formats.components import default_components
from engine.model.actions import END_TURN, TAX, TRAVEL, Action, Buy
from engine.rules.apply import apply, play_turn
from engine.rules.deal import make_deal, start
from engine.rules.legal import legal_actions
from engine.rules.scoring import score, winners
from engine.rules.view import View, view_of

PLAYERS: Final = (*LEVELS, "hand-set", "runner")


class Match(NamedTuple):
    players: tuple[str, ...]
    seed: int
    privileges: bool = False
    decrees: bool = False


class SeatResult(NamedTuple):
    player: str
    privilege: str | None
    amber: int
    win: float
    """A shared win is split."""


class GameResult(NamedTuple):
    seats: tuple[SeatResult, ...]
    rounds: int


def play_game(match: Match, number: int) -> GameResult:
    """A match's game of that number. Each has its own deal, and moves everyone on one seat."""
    shift = number % len(match.players)
    players = match.players[shift:] + match.players[:shift]
    box, name = default_components(), f"simulate:{match.seed}:{number}"
    variants = {"privileges": match.privileges, "decrees": match.decrees}
    position = start(make_deal(box.tiles, box.contracts, len(players), name, **variants))
    rng = Random(name)
    while (mover := position.to_move) is not None:
        actions = turn_of(players[mover], view_of(position, mover), rng.getrandbits(32))
        position = play_turn(position, actions)
    won = winners(position)
    seats = [
        SeatResult(players[i], seat.privilege, score(seat).amber, (i in won) / len(won))
        for i, seat in enumerate(position.seats)
    ]
    return GameResult(tuple(seats), position.turn.round)


def turn_of(player: str, view: View, seed: int) -> tuple[Action, ...]:
    if player in LEVELS:
        return choose_turn(view, player, seed)
    rng = Random(seed)
    if view.drafting:
        return pick(view, HAND_SET, rng)
    if player == "hand-set":
        return ranked(guess_position(view, rng), HAND_SET)[0][1].actions
    return _run_home(view, rng)


def _run_home(view: View, rng: Random) -> tuple[Action, ...]:
    """Travel until home, then buy the Inn's cheapest tile, with a Tax whenever coins run short."""
    position = guess_position(view, rng)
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
