"""Listing the ways to finish a turn, one order of actions for each outcome, and valuing them."""

from typing import Final

from engine.computer.fast import layout as at
from engine.computer.fast.evaluator import MARGIN_WORTH, evaluate, set_scene
from engine.computer.fast.features import JUST_MOVED
from engine.computer.fast.kernel import Ints, Kit, kernel, part
from engine.computer.fast.layout import DETAIL_BITS, GAME_WIDTH, HAND, seat_at
from engine.computer.fast.paying import lacking
from engine.computer.fast.simulator import copy_game, make_move, price_of

DEPTHS: Final = 4
"""The kit's states: before a turn's first move, and after each of up to three."""
MOVES_WIDTH: Final = 256
"""A row of the kit's moves: how many are left to try, the turn so far, and then the moves."""
MOST_TURNS: Final = 1024
WORTH, CHANCE, MARGIN = range(3)
"""The kit's values, for each listed turn."""

PATIENCE: Final = 26
"""After this round, ending the game counts for more and more, so that a loser cannot stall."""


@kernel
def offer(moves: Ints, kind: int, detail: int) -> None:
    moves[moves[0] + 2] = kind << DETAIL_BITS | detail
    moves[0] += 1


@kernel
def offer_purchases(game: Ints, me: int, moves: Ints, last: int, thorough: bool) -> None:
    place, privilege = at.place_at(game[me + at.STEPS]), game[me + at.PRIVILEGE]
    market, slots, kind = at.market_at(place), 4 if place else 7, last >> DETAIL_BITS
    bulk = privilege == at.BULK_BUY
    if bulk and kind == at.BUY:
        return
    chosen = 1
    while chosen < 1 << slots:
        cost = 0
        for slot in range(slots):
            if chosen >> slot & 1:
                tile = game[market + slot]
                printed = slot if place else slot + 1
                cost += price_of(tile, printed, privilege) if 0 < tile < at.STORM else 1 << 24
        in_order = kind != at.BUY or chosen > last & at.DETAIL
        if kind == at.SWAP and not thorough:
            in_order = chosen == 1 << ((last & at.DETAIL) >> 3)
        if in_order and cost <= min(game[me + at.COINS], 99):
            offer(moves, at.BUY, chosen)
        chosen += 1 if bulk else chosen
    if privilege == at.SWAPPER and kind != at.SWAP and (thorough or game[at.ACTIONS] == 2):
        for low in range(slots):
            for high in range(low + 1, slots):
                one, other = game[market + low], game[market + high]
                if one and other and one != other:
                    offer(moves, at.SWAP, low << 3 | high)


@kernel
def offer_cards(
    game: Ints, kit: Kit, me: int, moves: Ints, last: int, unwanted: int, thorough: bool
) -> None:
    held, ready, kind = 0, 0, last >> DETAIL_BITS
    may_fulfil = kind in (0, at.TAX, at.BUY)
    for slot in range(at.HAND_SLOTS):
        card = game[me + HAND + slot]
        if card >= 0:
            held |= 1 << slot
            if may_fulfil and lacking(game, me, kit.cards, card) == 0:
                ready |= 1 << slot
    chosen = ready
    while chosen:
        offer(moves, at.FULFIL, chosen)
        chosen = (chosen - 1) & ready
    if game[at.ACTIONS] > 1:
        return  # Nothing is drawn until the turn ends, so a Discard can always wait.
    unwanted &= held
    if not thorough:
        if unwanted:
            offer(moves, at.DISCARD, unwanted)
        return
    chosen = held
    while chosen:
        change = chosen ^ unwanted
        if held < 8 or change & (change - 1) == 0:  # A big hand has too many sets to try all.
            offer(moves, at.DISCARD, chosen)
        chosen = (chosen - 1) & held


@kernel
def list_moves(game: Ints, kit: Kit, moves: Ints, last: int, unwanted: int, thorough: bool) -> None:
    me, kind = seat_at(game[at.MOVER]), last >> DETAIL_BITS
    moves[0] = 0
    if game[at.OVER] or kind == at.DISCARD:
        return
    if game[me + at.STEPS] < at.HOME and (game[at.ACTIONS] or game[at.FREE]):
        offer(moves, at.TRAVEL, 0)
    if not game[at.ACTIONS]:
        return
    if game[me + at.STEPS]:
        offer_purchases(game, me, moves, last, thorough)
    if kind == at.SWAP and not thorough:
        return
    if kind in (0, at.TAX):
        offer(moves, at.TAX, 0)
    offer_cards(game, kit, me, moves, last, unwanted, thorough)


@kernel
def haste(game: Ints, seat: int) -> float:
    """How near the seat has brought the game's end."""
    me = seat_at(seat)
    if game[me + at.STEPS] < at.HOME:
        return float(game[me + at.STEPS])
    return at.HOME + 3.0 * (7 - at.inn_left(game)) + 0.5 * int(min(2, game[me + at.COINS]))


@kernel
def unwanted_cards(game: Ints, kit: Kit, trial: Ints) -> int:
    """The cards that are each worth less than a fresh one."""
    seat, unwanted = game[at.MOVER], 0
    copy_game(trial, game)
    chance, margin = evaluate(trial, kit, seat)
    kept = chance + MARGIN_WORTH * margin
    for slot in range(at.HAND_SLOTS):
        field = seat_at(seat) + HAND + slot
        if game[field] >= 0:
            trial[field] = at.NO_CARD
            chance, margin = evaluate(trial, kit, seat)
            trial[field] = game[field]
            if chance + MARGIN_WORTH * margin > kept:
                unwanted |= 1 << slot
    return unwanted


@kernel
def value_turns(game: Ints, kit: Kit, thorough: bool, hurry: float) -> tuple[int, int]:
    """Fill the kit's turns and values. Gives their number, and which is best.

    Unless `thorough`, it tries one set of discards and only the swaps that lead to a purchase.
    """
    seat, count, best, depth = game[at.MOVER], 0, 0, 0
    hurry += 0.01 * max(0, game[at.ROUND] - PATIENCE)
    set_scene(game, kit, seat, JUST_MOVED)
    unwanted = unwanted_cards(game, kit, part(kit.states, 1, GAME_WIDTH))
    copy_game(part(kit.states, 0, GAME_WIDTH), game)
    turn, move, arrived = 0, 0, True
    while depth >= 0:
        state, moves = part(kit.states, depth, GAME_WIDTH), part(kit.moves, depth, MOVES_WIDTH)
        if arrived:
            moves[1] = turn
            list_moves(state, kit, moves, move, unwanted, thorough)
            if state[at.OVER] or not state[at.ACTIONS]:
                chance, margin = evaluate(state, kit, seat)
                worth = chance + MARGIN_WORTH * margin
                if hurry:
                    worth += hurry * (haste(state, seat) - haste(game, seat))
                if state[at.OVER] and chance == 1.0:
                    worth += 10.0 + 100.0 * abs(hurry)  # A sure win beats any estimate.
                if count == MOST_TURNS:  # Only the best so far keeps the last place.
                    count -= 1
                if count != best or count == 0 or worth > kit.values[3 * best]:
                    if count == 0 or worth > kit.values[3 * best]:
                        best = count
                    kit.turns[count] = turn
                    kit.values[3 * count + WORTH] = worth
                    kit.values[3 * count + CHANCE] = chance
                    kit.values[3 * count + MARGIN] = margin
                count += 1
        arrived = False
        if moves[0]:
            moves[0] -= 1
            move = moves[moves[0] + 2]
            following = part(kit.states, depth + 1, GAME_WIDTH)
            copy_game(following, state)
            if make_move(following, kit.cards, move):
                turn = moves[1] | move << at.MOVE_BITS * depth
                depth += 1
                arrived = True
        else:
            depth -= 1
    return count, best
