"""Ranking, evaluating and playing on one seat's turns, by calling the simulator."""

from collections.abc import Iterator, Sequence
from functools import cached_property, reduce
from random import Random
from typing import Final, NamedTuple

import numpy as np

from engine.computer.compiling import entries
from engine.computer.encoding import Encoded
from engine.computer.fast.entries import LAST_STATE, STORY, TO_THE_END
from engine.computer.fast.evaluator import MARGIN_WORTH
from engine.computer.fast.features import JUST_MOVED
from engine.computer.guess import guess_position
from engine.computer.network import new_buffers, shipped_network, zeros
from engine.model.actions import Action, Pick
from engine.model.pieces import ACTIONS_PER_TURN
from engine.model.privileges import FREE_TRAVEL, ON_OFFER
from engine.model.state import Position, Turn
from engine.rules.apply import apply
from engine.rules.view import View

_WHOLE_GAME: Final = -40
"""A depth of more turns than a game among merchants has left."""


class Evaluation(NamedTuple):
    """A seat's prospects in a position."""

    chance: float
    """The chance of winning, with a shared win split."""
    margin: float
    """The amber that the seat can expect to end with, less that of its best rival."""

    @property
    def worth(self) -> float:
        """The mix of chance and margin by which turns are compared."""
        return self.chance + MARGIN_WORTH * self.margin


class RankedTurn(NamedTuple):
    """A turn with the network's evaluation of it, before any search."""

    priority: float
    """The turn's worth, plus bonuses for a sure win and for ending an overlong game."""
    evaluation: Evaluation
    code: int | Pick
    """The turn as the simulator packs it. `Searcher.actions` decodes it."""


class PlayedOut(NamedTuple):
    """The simulator's rows at the end of a playout, and the work that it took."""

    end: list[int]
    story: list[int]
    work: int


class Searcher:
    """The simulator and the network, set up for one seat's view."""

    def __init__(self, view: View) -> None:
        if view.seat is None:
            raise ValueError("an onlooker has no chance of winning")
        self.seat, self.position = view.seat, guess_position(view)
        self._run = entries()
        self.compiled = self._run.compiled
        self._encoded = Encoded(view, self.compiled)
        self.unseen_cards = self._encoded.unseen_cards
        self._buffers = new_buffers(shipped_network(), self._encoded.cards, self.compiled)

    @cached_property
    def _row(self) -> list[int]:
        return self._encoded.row(self.position)

    def ranked_turns(self) -> list[RankedTurn]:
        """List the ways to finish the seat's turn, best first."""
        if not self.position.drafting:
            count = self._run.rank_turns(self._buffers, self._encoded.array(self._row))
            values = np.reshape(self._buffers.values[: 3 * count], (count, 3)).tolist()
            found = [
                RankedTurn(priority, Evaluation(chance, margin), int(code))
                for (priority, chance, margin), code in zip(
                    values, self._buffers.turns, strict=False
                )
            ]
        elif self.position.turn.actions_left:
            picks = [Pick(name) for name in self.position.privileges[:ON_OFFER]]
            evaluations = {pick: self.evaluate(self.after([pick])) for pick in picks}
            found = [RankedTurn(each.worth, each, pick) for pick, each in evaluations.items()]
        else:
            found = [RankedTurn(0.0, self.evaluate(self.position), 0)]
        return sorted(found, key=lambda ranked: -ranked.priority)

    def actions(self, ranked: RankedTurn) -> tuple[Action, ...]:
        if isinstance(ranked.code, Pick):
            return (ranked.code,)
        return self._encoded.actions(self._row, ranked.code)

    def after(self, actions: Sequence[Action]) -> Position:
        """Apply the actions by the engine's rules, stopping before anything is drawn."""
        return reduce(apply, actions, self.position)

    def evaluate(self, position: Position) -> Evaluation:
        """Evaluate the seat's prospects in the viewed position, or one that `after` gave."""
        position = self._after_draft(position)
        turn = position.turn
        wait = (self.seat - turn.seat) % len(position.seats)
        if not turn.actions_left:
            wait = wait - 1 if wait else JUST_MOVED
        game = self._encoded.array(self._encoded.row(position))
        return Evaluation(*self._run.evaluate_position(self._buffers, game, self.seat, wait))

    def worlds(
        self, positions: Sequence[Position], rng: Random, to_the_end: bool = False
    ) -> Iterator[tuple[list[Evaluation], int]]:
        """Yield, for one sampled world after another, each position's result and the work done."""
        starts = self._encoded.array(
            [self._encoded.row(self._after_draft(each)) for each in positions]
        )
        results = zeros(self.compiled, np.float64, 2 * len(positions))
        depth = 2 if len(self.position.seats) <= 3 else 1
        if self.position.drafting:
            depth += 1
        elif to_the_end:
            depth = TO_THE_END
        while True:
            seed = rng.randrange(1, 2**31 - 1)
            piles = self._encoded.piles
            work = self._run.play_world(
                self._buffers, starts, piles, self.seat, depth, seed, results
            )
            numbers = list(map(float, results))
            yield list(map(Evaluation, numbers[::2], numbers[1::2])), work

    def played_out(self, position: Position, seed: int) -> PlayedOut:
        """Play a position that `after` gave to the game's end, in the world that the seed deals."""
        start = self._encoded.array([self._encoded.row(position)])
        result = zeros(self.compiled, np.float64, 2)
        work = self._run.play_world(
            self._buffers, start, self._encoded.piles, self.seat, _WHOLE_GAME, seed, result
        )
        end, story = (self._buffers.states[row].tolist() for row in (LAST_STATE, STORY))
        return PlayedOut(end, story, work)

    def _after_draft(self, position: Position) -> Position:
        """Finish a draft, with each remaining seat picking what this seat values most."""
        if not position.drafting:
            return position
        row, chosen = list(position.privileges), [seat.privilege for seat in position.seats]
        for seat in reversed(range(len(chosen))):
            if not chosen[seat]:
                chosen[seat] = best = max(row[:ON_OFFER], key=self._privilege_worths.__getitem__)
                row.remove(best)
        return _first_turn(position, chosen)

    @cached_property
    def _privilege_worths(self) -> dict[str, float]:
        row, worths = self.position.privileges, {}
        for name in row:
            rest = [other for other in row if other != name]
            chosen = [
                name if index == self.seat else seat.privilege or rest.pop()
                for index, seat in enumerate(self.position.seats)
            ]
            worths[name] = self.evaluate(_first_turn(self.position, chosen)).worth
        return worths


def _first_turn(position: Position, privileges: Sequence[str | None]) -> Position:
    pairs = zip(position.seats, privileges, strict=True)
    seats = tuple(seat._replace(privilege=name) for seat, name in pairs)
    turn = Turn(len(seats) + 1, 1, 0, ACTIONS_PER_TURN, privileges[0] == FREE_TRAVEL)
    return position._replace(seats=seats, turn=turn, privileges=())
