"""Kernels that play games and turn them into training samples, by TD(lambda)."""

from typing import Final, NamedTuple

from engine.computer.fast import layout as at
from engine.computer.fast.evaluator import AMBER_SCALE
from engine.computer.fast.features import JUST_MOVED, add_context_inputs, add_outcome_inputs
from engine.computer.fast.inputs import MOST_ACTIVE
from engine.computer.fast.kernel import (
    Buffers,
    Ints,
    Reals,
    as_pointer,
    as_pointers,
    copy,
    kernel,
    next_random,
    row_of,
    shuffle,
)
from engine.computer.fast.layout import GAME_WIDTH, PILE_WIDTH, seat_at
from engine.computer.fast.simulator import (
    begin_turn,
    copy_game,
    draw_up,
    end_turn,
    lead_of,
    make_turn,
    share_of_win,
)
from engine.computer.fast.turns import CHANCE, DEPTHS, MARGIN, WORTH, value_turns

_LAMBDA: Final = 0.6
_EXPLORING: Final = 0.04
"""The share of turns that are chosen with noise."""
_WAITING: Final = 0.25
"""The share of turns whose start is a sample too, for any seat."""
_RANGE: Final = 2147483647.0

SIZE, SEAT, LEAD, KIND = range(4)
"""A sample's facts: how many inputs it has, whose it is, their lead, and one of the kinds below."""
WAITED, PLAYED, EXPLORED = range(3)


class Samples(NamedTuple):
    rows: Ints
    amounts: Reals
    facts: Ints
    targets: Reals
    """The chance, and the change of lead in the network's units."""


@kernel
def deal(game: Ints, piles: Ints, decrees: bool, privileges: bool, number: int) -> int:
    """Set up a game whose bag holds the box's tiles and then the storms."""
    bag, spare = row_of(piles, at.BAG, PILE_WIDTH), row_of(piles, at.DISCARDS, PILE_WIDTH)
    players, size = game[at.PLAYERS], game[at.BAG_SIZE]
    number = shuffle(bag, size - game[at.BAG_STORMS], number)
    for slot in range(28):
        if slot == 12:
            number = shuffle(bag, size - game[at.BAG_STORMS], number)
        index = 0
        while bag[index] == at.TAKEN or (
            slot < 12 and at.icons_of(bag[index]) > (1 if bag[index] >= at.GEM1 else 2)
        ):
            index += 1
        game[at.market_at(1) + slot] = bag[index]
        game[at.BAG_ICONS] -= at.icons_of(bag[index])
        bag[index] = at.TAKEN
    game[at.BAG_LEFT] = size - 28
    number = shuffle(bag, size, number)
    number = shuffle(row_of(piles, at.DECK, PILE_WIDTH), game[at.DECK_SIZE], number)
    for index in range(8):
        spare[index] = index
    number = shuffle(spare, 6, number)
    for index in range((4 if players >= 5 else 3) if decrees else 0):
        game[at.DECREES] |= 1 << spare[index]
    number = shuffle(spare, 8, number)
    for seat in range(players):
        draw_up(game, piles, seat)
        game[seat_at(seat) + at.PRIVILEGE] = spare[seat] + 1 if privileges else 0
    begin_turn(game, 0)
    return number


@kernel
def record_sample(
    game: Ints, buffers: Buffers, samples: Samples, index: int, seat: int, wait: int, kind: int
) -> int:
    n = add_outcome_inputs(game, buffers, seat, add_context_inputs(game, buffers, seat, wait))
    copy(row_of(as_pointer(samples.rows), index, MOST_ACTIVE), buffers.rows, n)
    copy(row_of(as_pointer(samples.amounts), index, MOST_ACTIVE), buffers.amounts, n)
    facts = samples.facts[index]
    facts[SIZE], facts[SEAT], facts[LEAD], facts[KIND] = n, seat, lead_of(game, seat), kind
    return index + 1


@kernel
def fill_targets(game: Ints, samples: Samples, first: int, end: int) -> None:
    """Replace each sample's own estimate with what followed it, going backwards."""
    for seat in range(game[at.PLAYERS]):
        chance, margin = share_of_win(game, seat), 1.0 * lead_of(game, seat)
        for index in range(end - 1, first - 1, -1):
            facts, targets = samples.facts[index], samples.targets[index]
            if facts[SEAT] == seat:
                best_chance, best_margin = targets[0], targets[1]
                targets[0] = chance
                targets[1] = max(-4.0, min(4.0, (margin - facts[LEAD]) / AMBER_SCALE))
                if facts[KIND] != WAITED:
                    trace = _LAMBDA if facts[KIND] == PLAYED else 0.0
                    chance = trace * chance + (1 - trace) * best_chance
                    margin = trace * margin + (1 - trace) * best_margin


@kernel
def noisy_choice(buffers: Buffers, count: int, number: int) -> int:
    choice, most = 0, -1e9
    for index in range(count):
        number = next_random(number)
        worth = buffers.values[3 * index + WORTH] + 0.25 * number / _RANGE
        if worth > most:
            choice, most = index, worth
    return choice


def play_games(
    arrays: Buffers,
    start: Ints,
    all_piles: Ints,
    setups: Ints,
    end_weights: Reals,
    samples: Samples,
) -> int:
    """Play a game for each setup (seed, decrees, privileges). Returns the number of samples.

    Where a game's end weight is not 0, one seat rushes or dawdles, and gives no samples.
    """
    buffers, piles, end = as_pointers(arrays), as_pointer(all_piles), 0
    game, players = row_of(buffers.states, DEPTHS, GAME_WIDTH), start[at.PLAYERS]
    for setup in range(len(setups)):
        copy_game(game, as_pointer(start))
        for pile in range(2):
            size = game[at.DECK_SIZE if pile else at.BAG_SIZE]
            copy(
                row_of(piles, pile, PILE_WIDTH),
                row_of(piles, at.KNOWN_PILES + pile, PILE_WIDTH),
                size,
            )
        number = deal(game, piles, setups[setup, 1] > 0, setups[setup, 2] > 0, setups[setup, 0])
        off_pace_seat, first = number % players if end_weights[setup] else -1, end
        while not game[at.OVER]:
            if end + 2 > len(samples.facts):
                return first
            mover = game[at.MOVER]
            number = next_random(number)
            seat, opening = number % players, end == first
            if seat != off_pace_seat and (opening or number / _RANGE < _WAITING):
                end = record_sample(
                    game, buffers, samples, end, seat, (seat - mover) % players, WAITED
                )
            if opening:
                for other in range(players):
                    draw_up(game, piles, other)
            number = next_random(number)
            exploring = number / _RANGE < _EXPLORING
            end_weight = end_weights[setup] if mover == off_pace_seat else 0.0
            count, best = value_turns(game, buffers, exploring, end_weight)
            choice = noisy_choice(buffers, count, number) if exploring else best
            make_turn(game, buffers.cards, buffers.turns[choice])
            if not game[at.OVER]:
                if mover != off_pace_seat:
                    samples.targets[end, 0] = buffers.values[3 * best + CHANCE]
                    samples.targets[end, 1] = buffers.values[3 * best + MARGIN]
                    kind = PLAYED if choice == best else EXPLORED
                    end = record_sample(game, buffers, samples, end, mover, JUST_MOVED, kind)
                end_turn(game, piles)
        fill_targets(game, samples, first, end)
    return end
