"""One seat's thoughts about one view: the bridge between positions and the kernels."""

from collections.abc import Iterator, Sequence
from functools import cached_property, reduce
from random import Random
from typing import NamedTuple

import numpy as np

from engine.computer.compiling import entries
from engine.computer.encoding import Encoded
from engine.computer.fast.evaluator import MARGIN_WORTH
from engine.computer.fast.features import JUST_MOVED
from engine.computer.guess import guess_position
from engine.computer.network import new_kit, room, shipped_network
from engine.model.actions import Action, Pick
from engine.model.pieces import ACTIONS_PER_TURN
from engine.model.privileges import FREE_TRAVEL, ON_OFFER
from engine.model.state import Position, Turn
from engine.rules.apply import apply
from engine.rules.view import View


class Standing(NamedTuple):
    chance: float
    """Of winning, with a shared win split."""
    margin: float
    """The amber that the seat can expect to end with, less that of its best rival."""

    @property
    def worth(self) -> float:
        return self.chance + MARGIN_WORTH * self.margin


class Idea(NamedTuple):
    """A turn, as the network sees it at a glance."""

    appeal: float
    """Its worth, plus what there is for a sure win and for ending an overlong game."""
    standing: Standing
    code: int | Pick


class Mind:
    def __init__(self, view: View) -> None:
        if view.seat is None:
            raise ValueError("an onlooker has no chance of winning")
        self.seat, self.position = view.seat, guess_position(view)
        self._run = entries()
        self.compiled = self._run.compiled
        self._encoded = Encoded(view, self.compiled)
        self._kit = new_kit(shipped_network(), self._encoded.cards, self.compiled)

    @cached_property
    def _row(self) -> list[int]:
        return self._encoded.row(self.position)

    def ideas(self) -> list[Idea]:
        """The ways to finish the seat's turn, most appealing first."""
        if not self.position.drafting:
            count = self._run.rank_turns(self._kit, self._encoded.array(self._row))
            values = np.reshape(self._kit.values[: 3 * count], (count, 3)).tolist()
            found = [
                Idea(appeal, Standing(chance, margin), int(code))
                for (appeal, chance, margin), code in zip(values, self._kit.turns, strict=False)
            ]
        elif self.position.turn.actions_left:
            picks = [Pick(name) for name in self.position.privileges[:ON_OFFER]]
            standings = {pick: self.standing(self.after([pick])) for pick in picks}
            found = [Idea(each.worth, each, pick) for pick, each in standings.items()]
        else:
            found = [Idea(0.0, self.standing(self.position), 0)]
        return sorted(found, key=lambda idea: -idea.appeal)

    def actions(self, idea: Idea) -> tuple[Action, ...]:
        if isinstance(idea.code, Pick):
            return (idea.code,)
        return self._encoded.actions(self._row, idea.code)

    def after(self, actions: Sequence[Action]) -> Position:
        """By the engine, and before anything is drawn."""
        return reduce(apply, actions, self.position)

    def standing(self, position: Position) -> Standing:
        position = self._drafted(position)
        turn = position.turn
        wait = (self.seat - turn.seat) % len(position.seats)
        if not turn.actions_left:
            wait = wait - 1 if wait else JUST_MOVED
        game = self._encoded.array(self._encoded.row(position))
        return Standing(*self._run.appraise(self._kit, game, self.seat, wait))

    def worlds(
        self, positions: Sequence[Position], rng: Random
    ) -> Iterator[tuple[list[Standing], int]]:
        """Without end: how each position plays on in one more sampled world, and the work done."""
        starts = self._encoded.array([self._encoded.row(self._drafted(each)) for each in positions])
        results = room(self.compiled, np.float64, 2 * len(positions))
        depth = (2 if len(self.position.seats) <= 3 else 1) + self.position.drafting
        while True:
            seed = rng.randrange(1, 2**31 - 1)
            piles = self._encoded.piles
            work = self._run.play_world(self._kit, starts, piles, self.seat, depth, seed, results)
            numbers = list(map(float, results))
            yield list(map(Standing, numbers[::2], numbers[1::2])), work

    def _drafted(self, position: Position) -> Position:
        """The first turn after a draft in which the rest take what this seat would."""
        if not position.drafting:
            return position
        row, chosen = list(position.privileges), [seat.privilege for seat in position.seats]
        for seat in reversed(range(len(chosen))):
            if not chosen[seat]:
                chosen[seat] = best = max(row[:ON_OFFER], key=self._liking.__getitem__)
                row.remove(best)
        return _first_turn(position, chosen)

    @cached_property
    def _liking(self) -> dict[str, float]:
        row, liking = self.position.privileges, {}
        for name in row:
            rest = [other for other in row if other != name]
            chosen = [
                name if index == self.seat else seat.privilege or rest.pop()
                for index, seat in enumerate(self.position.seats)
            ]
            liking[name] = self.standing(_first_turn(self.position, chosen)).worth
        return liking


def _first_turn(position: Position, privileges: Sequence[str | None]) -> Position:
    pairs = zip(position.seats, privileges, strict=True)
    seats = tuple(seat._replace(privilege=name) for seat, name in pairs)
    turn = Turn(len(seats) + 1, 1, 0, ACTIONS_PER_TURN, privileges[0] == FREE_TRAVEL)
    return position._replace(seats=seats, turn=turn, privileges=())
