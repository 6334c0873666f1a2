"""Listing the ways to finish a turn, one order of actions for each outcome, and valuing them."""

from typing import Final

from engine.computer.fast import layout as at
from engine.computer.fast.evaluator import MARGIN_WORTH, evaluate, sum_context
from engine.computer.fast.features import JUST_MOVED
from engine.computer.fast.kernel import Buffers, Ints, kernel, row_of
from engine.computer.fast.layout import DETAIL_BITS, GAME_WIDTH, HAND, seat_at
from engine.computer.fast.paying import lacking
from engine.computer.fast.simulator import copy_game, make_move, price_of

DEPTHS: Final = 4
"""The rows of `Buffers.states`: before a turn's first move, and after each of up to three."""
MOVES_WIDTH: Final = 256
"""A row of `Buffers.moves` holds how many are left to try, the turn so far, and the moves."""
MOST_TURNS: Final = 1024
WORTH, CHANCE, MARGIN = range(3)
"""The three numbers in `Buffers.values` for each listed turn."""

LONG_GAME_ROUND: Final = 26
"""After this round, ending the game counts for more and more, so that a loser cannot stall."""
_NOT_FOR_SALE: Final = 1 << 24
"""The price of a gap or a storm, which is more than any merchant has."""
_NO_MOVE: Final = 0
"""The kind of the last move, before a turn's first."""


@kernel
def add_move(moves: Ints, kind: int, detail: int) -> None:
    moves[moves[0] + 2] = kind << DETAIL_BITS | detail
    moves[0] += 1


@kernel
def price_of_slots(game: Ints, me: int, chosen: int) -> int:
    """Add up what a set of slots costs in the market where the merchant stands."""
    place, total = at.place_at(game[me + at.STEPS]), 0
    for slot in range(at.slots_at(place)):
        if at.is_in(slot, chosen):
            tile = game[at.market_at(place) + slot]
            if not 0 < tile < at.STORM:
                return _NOT_FOR_SALE
            printed = slot if place else slot + 1  # The Inn's prices start at 1.
            total += price_of(tile, printed, game[me + at.PRIVILEGE])
    return total


@kernel
def buy_may_follow(last: int, chosen: int, thorough: bool) -> bool:
    """Tell whether buying the set `chosen` is worth listing after the move `last`."""
    kind, detail = last >> DETAIL_BITS, last & at.DETAIL
    if kind == at.BUY:
        return chosen > detail  # Either order gives the same, so only the rising one is listed.
    if kind == at.SWAP and not thorough:
        return chosen == at.set_of(at.low_of(detail))  # The tile that the Swap made cheaper.
    return True


@kernel
def add_buy_move(game: Ints, me: int, moves: Ints, chosen: int, last: int, thorough: bool) -> None:
    coins = game[me + at.COINS]
    if buy_may_follow(last, chosen, thorough) and price_of_slots(game, me, chosen) <= coins:
        add_move(moves, at.BUY, chosen)


@kernel
def add_swap_moves(game: Ints, place: int, moves: Ints) -> None:
    market, slots = at.market_at(place), at.slots_at(place)
    for low in range(slots):
        for high in range(low + 1, slots):
            one, other = game[market + low], game[market + high]
            if one and other and one != other:
                add_move(moves, at.SWAP, at.pair_of(low, high))


@kernel
def add_purchase_moves(game: Ints, me: int, moves: Ints, last: int, thorough: bool) -> None:
    """Add each Buy and each Swap that may follow the move `last`."""
    place, privilege = at.place_at(game[me + at.STEPS]), game[me + at.PRIVILEGE]
    slots, last_kind = at.slots_at(place), last >> DETAIL_BITS
    if privilege != at.BULK_BUY:
        for slot in range(slots):
            add_buy_move(game, me, moves, at.set_of(slot), last, thorough)
    elif last_kind != at.BUY:  # One bulk Buy can take all that two could.
        for chosen in range(1, 2**slots):  # Every set of slots but the empty one.
            add_buy_move(game, me, moves, chosen, last, thorough)
    leaves_an_action = game[at.ACTIONS] == 2
    if privilege == at.SWAPPER and last_kind != at.SWAP and (thorough or leaves_an_action):
        add_swap_moves(game, place, moves)


@kernel
def add_card_moves(
    game: Ints, buffers: Buffers, me: int, moves: Ints, last: int, unwanted: int, thorough: bool
) -> None:
    held, ready, kind = 0, 0, last >> DETAIL_BITS
    may_fulfil = kind in (_NO_MOVE, at.TAX, at.BUY)
    for slot in range(at.HAND_SLOTS):
        card = game[me + HAND + slot]
        if card >= 0:
            held |= 1 << slot
            if may_fulfil and lacking(game, me, buffers.cards, card) == 0:
                ready |= 1 << slot
    chosen = ready
    while chosen:
        add_move(moves, at.FULFIL, chosen)
        chosen = (chosen - 1) & ready
    if game[at.ACTIONS] > 1:
        return  # Nothing is drawn until the turn ends, so a Discard can always wait.
    unwanted &= held
    if not thorough:
        if unwanted:
            add_move(moves, at.DISCARD, unwanted)
        return
    chosen = held
    while chosen:
        change = chosen ^ unwanted
        if held < 8 or change & (change - 1) == 0:  # A big hand has too many sets to try all.
            add_move(moves, at.DISCARD, chosen)
        chosen = (chosen - 1) & held


@kernel
def list_moves(
    game: Ints, buffers: Buffers, moves: Ints, last: int, unwanted: int, thorough: bool
) -> None:
    """List the moves that may follow the move `last`. `unwanted` has a bit for each weak card."""
    me, kind = seat_at(game[at.MOVER]), last >> DETAIL_BITS
    moves[0] = 0
    if game[at.OVER] or kind == at.DISCARD:
        return
    if game[me + at.STEPS] < at.HOME and (game[at.ACTIONS] or game[at.FREE]):
        add_move(moves, at.TRAVEL, 0)
    if not game[at.ACTIONS]:
        return
    if game[me + at.STEPS]:
        add_purchase_moves(game, me, moves, last, thorough)
    if kind == at.SWAP and not thorough:
        return
    if kind in (_NO_MOVE, at.TAX):
        add_move(moves, at.TAX, 0)
    add_card_moves(game, buffers, me, moves, last, unwanted, thorough)


@kernel
def end_progress(game: Ints, seat: int) -> float:
    """Score how near the seat has brought the game's end."""
    me = seat_at(seat)
    if game[me + at.STEPS] < at.HOME:
        return float(game[me + at.STEPS])
    return at.HOME + 3.0 * (7 - at.inn_left(game)) + 0.5 * int(min(2, game[me + at.COINS]))


@kernel
def unwanted_cards(game: Ints, buffers: Buffers, trial: Ints) -> int:
    """Return a bit for each card in the hand that is worth less than a fresh one."""
    seat, unwanted = game[at.MOVER], 0
    copy_game(trial, game)
    chance, margin = evaluate(trial, buffers, seat)
    kept = chance + MARGIN_WORTH * margin
    for slot in range(at.HAND_SLOTS):
        field = seat_at(seat) + HAND + slot
        if game[field] >= 0:
            trial[field] = at.NO_CARD
            chance, margin = evaluate(trial, buffers, seat)
            trial[field] = game[field]
            if chance + MARGIN_WORTH * margin > kept:
                unwanted |= 1 << slot
    return unwanted


@kernel
def value_turns(game: Ints, buffers: Buffers, thorough: bool, end_weight: float) -> tuple[int, int]:
    """Fill the buffers' turns and values. Returns their number, and the index of the best.

    Unless `thorough`, it tries one set of discards and only the swaps that lead to a purchase.
    `end_weight` is the worth of one unit of `end_progress`.
    """
    seat, count, best, depth = game[at.MOVER], 0, 0, 0
    end_weight += 0.01 * max(0, game[at.ROUND] - LONG_GAME_ROUND)
    sum_context(game, buffers, seat, JUST_MOVED)
    unwanted = unwanted_cards(game, buffers, row_of(buffers.states, 1, GAME_WIDTH))
    copy_game(row_of(buffers.states, 0, GAME_WIDTH), game)
    turn, move, arrived = 0, 0, True
    while depth >= 0:
        state, moves = (
            row_of(buffers.states, depth, GAME_WIDTH),
            row_of(buffers.moves, depth, MOVES_WIDTH),
        )
        if arrived:
            moves[1] = turn
            list_moves(state, buffers, moves, move, unwanted, thorough)
            if state[at.OVER] or not state[at.ACTIONS]:
                chance, margin = evaluate(state, buffers, seat)
                worth = chance + MARGIN_WORTH * margin
                if end_weight:
                    worth += end_weight * (end_progress(state, seat) - end_progress(game, seat))
                if state[at.OVER] and chance == 1.0:
                    worth += 10.0 + 100.0 * abs(end_weight)  # A sure win beats any estimate.
                if count == MOST_TURNS:  # Only the best so far keeps the last place.
                    count -= 1
                if count != best or count == 0 or worth > buffers.values[3 * best]:
                    if count == 0 or worth > buffers.values[3 * best]:
                        best = count
                    buffers.turns[count] = turn
                    buffers.values[3 * count + WORTH] = worth
                    buffers.values[3 * count + CHANCE] = chance
                    buffers.values[3 * count + MARGIN] = margin
                count += 1
        arrived = False
        if moves[0]:
            moves[0] -= 1
            move = moves[moves[0] + 2]
            following = row_of(buffers.states, depth + 1, GAME_WIDTH)
            copy_game(following, state)
            if make_move(following, buffers.cards, move):
                turn = moves[1] | move << at.MOVE_BITS * depth
                depth += 1
                arrived = True
        else:
            depth -= 1
    return count, best
