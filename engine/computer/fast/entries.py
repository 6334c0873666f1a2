"""The simulator's entry points. Other kernels are compiled only as parts of these."""

from typing import Final

from engine.computer.fast import layout as at
from engine.computer.fast.evaluator import evaluate, sum_context
from engine.computer.fast.features import JUST_MOVED
from engine.computer.fast.kernel import (
    Buffers,
    Ints,
    Reals,
    as_pointer,
    as_pointers,
    copy,
    kernel,
    row_of,
    shuffle,
)
from engine.computer.fast.layout import GAME_WIDTH, PILE_WIDTH
from engine.computer.fast.simulator import copy_game, draw_up, end_turn, make_turn
from engine.computer.fast.story import amber_at_inn, begin_story, note_turn
from engine.computer.fast.turns import CHANCE, DEPTHS, MARGIN, value_turns

STATES: Final = DEPTHS + 2
LAST_STATE: Final = DEPTHS
"""The row of `Buffers.states` in which `play_world` leaves the position that it reached."""
STORY: Final = DEPTHS + 1
"""The row in which it leaves what happened to the seat on the way."""
TO_THE_END: Final = -6
"""A depth at which only the last position counts: the game's end, or else six turns on."""

_LATER_WEIGHT: Final = 0.75
"""The share of a playout's value that each turn leaves to later, noisier ones."""
_TURN_OVERHEAD: Final = 6
"""The work of a turn besides valuing its outcomes."""


def rank_turns(arrays: Buffers, game: Ints) -> int:
    """Fill the buffers with the mover's turns and their values, and return their number."""
    return value_turns(as_pointer(game), as_pointers(arrays), True, 0.0)[0]


def evaluate_position(arrays: Buffers, game: Ints, seat: int, wait: int) -> tuple[float, float]:
    """Return the chance and margin of a seat that has `wait` turns to wait."""
    buffers = as_pointers(arrays)
    sum_context(as_pointer(game), buffers, seat, wait)
    return evaluate(as_pointer(game), buffers, seat)


@kernel
def play_on(
    game: Ints, buffers: Buffers, piles: Ints, seat: int, depth: int
) -> tuple[float, float, int]:
    """Play the network's best turns until the seat has had `depth` more, or to the end.

    Returns the seat's chance, its margin, and the work done.
    """
    chance, margin, weight, work = 0.0, 0.0, 1.0, _TURN_OVERHEAD
    later_weight = _LATER_WEIGHT if depth > 0 else 1.0
    depth, story = abs(depth), row_of(buffers.states, STORY, GAME_WIDTH)
    begin_story(story)
    for other in range(game[at.PLAYERS]):
        if other != seat or game[at.ACTIONS]:
            draw_up(game, piles, other)
    while not game[at.OVER]:
        if not game[at.ACTIONS]:
            end_turn(game, piles)
        count, best = value_turns(game, buffers, False, 0.0)
        work += count + _TURN_OVERHEAD
        inn, decrees = amber_at_inn(game), game[at.DECREES]
        make_turn(game, buffers.cards, buffers.turns[best])
        if game[at.MOVER] == seat:
            note_turn(story, game, inn, decrees)
            depth -= 1
            share = weight * (1.0 - later_weight) if depth else weight
            chance += share * buffers.values[3 * best + CHANCE]
            margin += share * buffers.values[3 * best + MARGIN]
            weight -= share
            if not depth:
                return chance, margin, work
    sum_context(game, buffers, seat, JUST_MOVED)
    won, lead = evaluate(game, buffers, seat)
    return chance + weight * won, margin + weight * lead, work


def play_world(
    arrays: Buffers, starts: Ints, all_piles: Ints, seat: int, depth: int, seed: int, results: Reals
) -> int:
    """Play on from each start in the one world that the seed deals. Returns the work done."""
    buffers, work = as_pointers(arrays), 0
    game, piles, first = (
        row_of(buffers.states, LAST_STATE, GAME_WIDTH),
        as_pointer(all_piles),
        as_pointer(starts[0]),
    )
    sizes = first[at.BAG_SIZE], first[at.DECK_SIZE], first[at.DISCARDED]
    for pile in range(3):
        dealt = row_of(piles, at.WORLD_PILES + pile, PILE_WIDTH)
        copy(dealt, row_of(piles, at.KNOWN_PILES + pile, PILE_WIDTH), sizes[pile])
        seed = shuffle(dealt, sizes[pile], seed)
    for index in range(len(starts)):
        for pile in range(3):
            copy(
                row_of(piles, pile, PILE_WIDTH),
                row_of(piles, at.WORLD_PILES + pile, PILE_WIDTH),
                sizes[pile],
            )
        copy_game(game, as_pointer(starts[index]))
        chance, margin, spent = play_on(game, buffers, piles, seat, depth)
        results[2 * index] = chance
        results[2 * index + 1] = margin
        work += spent
    return work
