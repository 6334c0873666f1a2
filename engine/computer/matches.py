"""Whole games among computer merchants."""

from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple

from engine.computer.baselines import hand_set, run_home
from engine.computer.compiling import warm_up
from engine.computer.levels import LEVELS, choose_turn
from engine.formats.components import default_components
from engine.model.actions import Action
from engine.model.state import Position
from engine.rules.apply import play_turn
from engine.rules.deal import Deal, make_deal, start
from engine.rules.scoring import score, winners
from engine.rules.view import View, view_of

_BASELINES: Final = {"hand-set": hand_set, "runner": run_home}
PLAYERS: Final = (*LEVELS, *_BASELINES)


class Match(NamedTuple):
    players: tuple[str, ...]
    seed: int
    privileges: bool = False
    decrees: bool = False
    head_start: bool = False


class SeatResult(NamedTuple):
    player: str
    privilege: str | None
    amber: int
    win: float
    """The seat's share of the win, from 0 to 1."""


class GameResult(NamedTuple):
    seats: tuple[SeatResult, ...]
    rounds: int


def play_game(match: Match, number: int) -> GameResult:
    """Play one game of a match. Each number has its own deal, and moves everyone on one seat."""
    shift = number % len(match.players)
    players = match.players[shift:] + match.players[:shift]
    box, name = default_components(), f"simulate:{match.seed}:{number}"
    variants = {"privileges": match.privileges, "decrees": match.decrees}
    variants["head_start"] = match.head_start
    deal = make_deal(box.tiles, box.contracts, len(players), name, **variants)
    position = played_out(deal, players, name)
    won = winners(position)
    seats = [
        SeatResult(players[i], seat.privilege, score(seat).amber, (i in won) / len(won))
        for i, seat in enumerate(position.seats)
    ]
    return GameResult(tuple(seats), position.turn.round)


def played_out(deal: Deal, players: Sequence[str], seed: str) -> Position:
    """Have those players, by seat, play a deal to its end."""
    position, rng = start(deal), Random(seed)
    while (mover := position.to_move) is not None:
        actions = turn_of(players[mover], view_of(position, mover), rng.getrandbits(32))
        position = play_turn(position, actions)
    return position


def turn_of(player: str, view: View, seed: int) -> tuple[Action, ...]:
    if player in _BASELINES:
        return _BASELINES[player](view, seed)
    warm_up()  # Over many games it pays even for the levels that could do without.
    return choose_turn(view, player, seed)
