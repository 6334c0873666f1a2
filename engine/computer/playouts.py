"""Everyone's chance near the end, by playing the game out with the hands that were really held.

No level or hint may use this: it reads every hand. Each seat still plays by its own view.
"""

from random import Random
from typing import Final

import numpy as np

from engine.computer.compiling import entries
from engine.computer.encoding import Encoded
from engine.computer.fast.entries import LAST_STATE, TO_THE_END
from engine.computer.fast.features import JUST_MOVED
from engine.computer.network import new_buffers, shipped_network, zeros
from engine.model.state import Position
from engine.rules.view import view_of

_MOST_WORLDS: Final = 400
_UNANIMOUS: Final = 60
"""If one seat has won all of this many worlds, no more are played."""


def play_out(position: Position, seed: int, work: int) -> tuple[float, ...]:
    """Return each seat's share of the wins, over shuffles of the bag and the deck."""
    run, rng, mover = entries(), Random(seed), position.turn.seat
    hands = tuple(card for seat in position.seats for card in seat.hand)
    view = view_of(position)._replace(hand=hands, unseen_cards=tuple(sorted(position.stock.deck)))
    encoded = Encoded(view, run.compiled)
    buffers = new_buffers(shipped_network(), encoded.cards, run.compiled)
    start, unused = encoded.array([encoded.row(position)]), zeros(run.compiled, np.float64, 2)
    players, reached = len(position.seats), buffers.states[LAST_STATE]
    waits = [JUST_MOVED if s == mover else (s - mover) % players - 1 for s in range(players)]
    wins = [0.0] * players
    for worlds in range(1, _MOST_WORLDS + 1):
        world = rng.randrange(1, 2**31 - 1)
        work -= run.play_world(buffers, start, encoded.piles, mover, TO_THE_END, world, unused)
        chances = [run.evaluate_position(buffers, reached, *each)[0] for each in enumerate(waits)]
        total = sum(chances)
        wins = [won + chance / total for won, chance in zip(wins, chances, strict=True)]
        if work <= 0 or max(wins) == worlds == _UNANIMOUS:
            break
    return tuple(won / worlds for won in wins)
