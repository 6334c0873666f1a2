"""Hard's search: play the most promising turns out to the end, in worlds that fit the view.

Every turn still in the running meets the same worlds, and the worst are dropped in stages, so most
of the work goes into telling the best few apart.
"""

from collections import Counter
from random import Random
from typing import Final

from engine.computer.outlook import WINNING
from engine.computer.packing import CODES
from engine.computer.policy import play_out
from engine.computer.turns import Option
from engine.computer.weights import Weights
from engine.computer.world import Mind, World, minds_for, shuffle_secrets
from engine.model.actions import Discard
from engine.model.privileges import BIG_HAND, BULK_BUY, FREE_TRAVEL
from engine.model.state import Position

BUDGET: Final = 20_000
"""Simulated turns for one decision. Counting work, not time, lets a seed reproduce it."""
STAGES: Final = (10, 6, 4, 2)
"""How many turns are in the running at each stage. The stages share the budget equally."""

_TRUST = 0.02
"""The payoff that one amber of the look-ahead's value stands for. It steadies small samples."""
_ALIKE = 2
"""At most this many candidates may differ only in what they discard."""
_SET_UP = 4
"""Dealing a world costs about this many turns."""
_MOST_WORLDS = 400
_EXTRA_WORK: Final = {BIG_HAND: 0.6, BULK_BUY: 0.9, FREE_TRAVEL: 0.6}
"""How much longer a turn with this privilege takes to simulate."""


def search(
    position: Position,
    valued: list[tuple[float, Option]],
    weights: Weights,
    rng: Random,
    budget: int = BUDGET,
) -> Option:
    """The best of the `valued` turns, which come best first. The position's secrets are guesses."""
    if valued[0][0] > WINNING / 2:
        return valued[0][1]
    minds, seat = minds_for(position, weights), position.turn.seat
    running = [_Candidate(*pair, minds) for pair in _varied(valued)[: STAGES[0]]]
    bag = [CODES[tile] for tile in position.stock.bag]
    rivals = [card for i, other in enumerate(position.seats) if i != seat for card in other.hand]
    cards = [*position.stock.deck, *rivals]
    share = budget / len(STAGES) / _cost_of_a_turn(position)
    worlds, work = 0, 0
    for stage, size in enumerate(STAGES, 1):
        running = running[:size]
        while len(running) > 1 and work < stage * share and worlds < _MOST_WORLDS:
            secrets = shuffle_secrets(bag, cards, len(minds), rng)
            worlds += 1
            for candidate in running:
                world = candidate.world.redealt(secrets, minds, seat)
                world.end_turn()
                work += _SET_UP + play_out(world)
                candidate.total += payoff(world, seat)
        running.sort(key=lambda each: -each.total / max(1, worlds) - _TRUST * each.value)
    return running[0].option


def payoff(world: World, seat: int) -> float:
    """From 0 to 1: mostly whether the seat won, and partly by how much, which is less noisy."""
    me = world.merchants[seat]
    mine = me.standing
    best = max([other.standing for other in world.merchants if other is not me])
    margin = mine[0] - best[0]
    won = 1.0 if mine > best else 0.5 if mine == best else 0.0
    return 0.4 * won + 0.3 + 0.3 * margin / (abs(margin) + 5)


class _Candidate:
    def __init__(self, value: float, option: Option, minds: list[Mind]) -> None:
        self.value = value
        self.option = option
        self.world = World.of(option.after, minds)
        self.total = 0.0


def _varied(valued: list[tuple[float, Option]]) -> list[tuple[float, Option]]:
    seen: Counter[object] = Counter()
    kept = []
    for value, option in valued:
        shape = tuple(action for action in option.actions if not isinstance(action, Discard))
        seen[shape] += 1
        if seen[shape] <= _ALIKE and value > -WINNING / 2:
            kept.append((value, option))
    return kept or valued[:1]


def _cost_of_a_turn(position: Position) -> float:
    extra = [_EXTRA_WORK.get(seat.privilege or "", 0.0) for seat in position.seats]
    return 1 + sum(extra) / len(extra) + 0.15 * bool(position.decrees)
