"""What Python asks of the simulator. Only these are compiled in their own right."""

from typing import Final

from engine.computer.fast import layout as at
from engine.computer.fast.evaluator import evaluate, set_scene
from engine.computer.fast.features import JUST_MOVED
from engine.computer.fast.kernel import Ints, Kit, Reals, copy, kernel, opened, part, raw, shuffle
from engine.computer.fast.layout import GAME_WIDTH, PILE_WIDTH
from engine.computer.fast.simulator import copy_game, draw_up, end_turn, make_turn
from engine.computer.fast.turns import CHANCE, DEPTHS, MARGIN, value_turns

STATES: Final = DEPTHS + 1
PILES: Final = 9
"""Three sets of three piles: as played, as shuffled for a world, and as the seat knows them."""

_FADE: Final = 0.75
"""How much of a playout's value each further turn decides. Nearer ones are less noisy."""
_TURN_OVERHEAD: Final = 6
"""The work of a turn besides valuing its outcomes."""


def rank_turns(arrays: Kit, game: Ints) -> int:
    return value_turns(raw(game), opened(arrays), True, 0.0)[0]


def appraise(arrays: Kit, game: Ints, seat: int, wait: int) -> tuple[float, float]:
    kit = opened(arrays)
    set_scene(raw(game), kit, seat, wait)
    return evaluate(raw(game), kit, seat)


@kernel
def play_on(game: Ints, kit: Kit, piles: Ints, seat: int, depth: int) -> tuple[float, float, int]:
    """Everyone plays the network's best turn until the seat has had `depth` more."""
    chance, margin, weight, work = 0.0, 0.0, 1.0, _TURN_OVERHEAD
    for other in range(game[at.PLAYERS]):
        if other != seat or game[at.ACTIONS]:
            draw_up(game, piles, other)
    while not game[at.OVER]:
        if not game[at.ACTIONS]:
            end_turn(game, piles)
        count, best = value_turns(game, kit, False, 0.0)
        work += count + _TURN_OVERHEAD
        make_turn(game, kit.cards, kit.turns[best])
        if game[at.MOVER] == seat:
            depth -= 1
            share = weight * (1.0 - _FADE) if depth else weight
            chance += share * kit.values[3 * best + CHANCE]
            margin += share * kit.values[3 * best + MARGIN]
            weight -= share
            if not depth:
                return chance, margin, work
    set_scene(game, kit, seat, JUST_MOVED)
    won, lead = evaluate(game, kit, seat)
    return chance + weight * won, margin + weight * lead, work


def play_world(
    arrays: Kit, starts: Ints, stock: Ints, seat: int, depth: int, seed: int, results: Reals
) -> int:
    """Play on from each start in the one world that the seed deals. Gives the work done."""
    kit, work = opened(arrays), 0
    game, piles, first = part(kit.states, DEPTHS, GAME_WIDTH), raw(stock), raw(starts[0])
    sizes = first[at.BAG_SIZE], first[at.DECK_SIZE], first[at.DISCARDED]
    for pile in range(3):
        dealt = part(piles, 3 + pile, PILE_WIDTH)
        copy(dealt, part(piles, 6 + pile, PILE_WIDTH), sizes[pile])
        seed = shuffle(dealt, sizes[pile], seed)
    for index in range(len(starts)):
        for pile in range(3):
            copy(part(piles, pile, PILE_WIDTH), part(piles, 3 + pile, PILE_WIDTH), sizes[pile])
        copy_game(game, raw(starts[index]))
        chance, margin, spent = play_on(game, kit, piles, seat, depth)
        results[2 * index] = chance
        results[2 * index + 1] = margin
        work += spent
    return work
