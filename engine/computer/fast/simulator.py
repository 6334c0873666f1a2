"""The rules, written again for speed. Tests check them against the engine's."""

from engine.computer.fast import layout as at
from engine.computer.fast.kernel import Ints, copy, kernel, row_of
from engine.computer.fast.layout import COINS, HAND, HELD, PILE_WIDTH, SCORE, STEPS, seat_at
from engine.computer.fast.paying import pay, payment_order


@kernel
def copy_game(target: Ints, source: Ints) -> None:
    copy(target, source, seat_at(source[at.PLAYERS]))


@kernel
def price_of(tile: int, printed: int, privilege: int) -> int:
    return min(printed, 1) if privilege == at.BARGAIN and at.icons_of(tile) == 1 else printed


@kernel
def short_of_decree(game: Ints, me: int, decree: int) -> int:
    if decree == at.THREE_CONTRACTS:
        return int(3 - game[me + at.FULFILLED])
    if decree == at.REACH_BAY:
        return int(at.BAY - game[me + STEPS])
    if decree == at.RETURN_HOME:
        return int(at.HOME - game[me + STEPS])
    field = HELD if decree == at.EIGHT_TILES else COINS if decree == at.EIGHT_COINS else SCORE
    return int(8 - game[me + field])


@kernel
def claim_decrees(game: Ints, me: int) -> None:
    decree = 0
    while game[at.DECREES] >> decree:
        if game[at.DECREES] >> decree & 1 and short_of_decree(game, me, decree) <= 0:
            game[at.DECREES] -= 1 << decree
            if decree == at.EIGHT_TILES:
                game[me + COINS] += 2
            elif decree == at.EIGHT_AMBER:
                game[me + COINS] += 3
            else:
                game[me + SCORE] += 3 if decree in (at.THREE_CONTRACTS, at.RETURN_HOME) else 2
            decree = 0
        else:
            decree += 1


@kernel
def buy(game: Ints, me: int, slots: int) -> None:
    place = at.place_at(game[me + STEPS])
    market = at.market_at(place)
    for slot in range(at.slots_at(place)):
        if at.is_in(slot, slots):
            tile = game[market + slot]
            game[market + slot] = 0
            game[me + COINS] -= price_of(tile, slot if place else slot + 1, game[me + at.PRIVILEGE])
            game[me + HELD + tile] += 1
            game[me + HELD] += 1
            if tile >= at.AMBER1:
                game[me + SCORE] += tile - at.GEM2
    if game[at.BOUGHT_FIRST] < 0:
        game[at.BOUGHT_FIRST] = place
    elif game[at.BOUGHT_FIRST] != place:
        game[at.BOUGHT_SECOND] = place
    if place == 0 and at.inn_left(game) == 0:
        game[at.OVER] = 1


@kernel
def make_move(game: Ints, cards: Ints, move: int) -> bool:
    """Play a listed move. Returns False, leaving the row invalid, if a payment falls short."""
    me, kind, detail = seat_at(game[at.MOVER]), move >> at.DETAIL_BITS, move & at.DETAIL
    if kind == at.TRAVEL and game[at.FREE]:
        game[at.FREE] = 0
    else:
        game[at.ACTIONS] -= 1
    if kind == at.TRAVEL:
        game[me + STEPS] += 1
    elif kind == at.TAX:
        game[me + COINS] += 2 if game[me + at.PRIVILEGE] == at.DOUBLE_TAX else 1
    elif kind == at.BUY:
        buy(game, me, detail)
    elif kind == at.SWAP:
        market = at.market_at(at.place_at(game[me + STEPS]))
        first, second = market + at.low_of(detail), market + at.high_of(detail)
        game[first], game[second] = game[second], game[first]
    elif kind == at.DISCARD:
        for slot in range(at.HAND_SLOTS):
            if at.is_in(slot, detail):
                game[me + HAND + slot] = -2 - game[me + HAND + slot]
    else:
        for card_kind in range(at.NEEDS_ANY_TILES + 1):
            for slot in range(at.HAND_SLOTS):
                card = game[me + HAND + slot]
                due = (
                    at.is_in(slot, detail) and card >= 0 and payment_order(cards, card) == card_kind
                )
                if due and not pay(game, me, cards, slot):
                    return False
    claim_decrees(game, me)
    return True


@kernel
def make_turn(game: Ints, cards: Ints, turn: int) -> None:
    while turn:
        make_move(game, cards, turn & at.MOVE)
        turn >>= at.MOVE_BITS


@kernel
def take(pile: Ints, size: int, start: int) -> int:
    """Remove and return the first piece left from `start` on.

    A pile is in random order, so any start is a fair draw. One start for each market and seat keeps
    the draws alike when different turns are tried in the same world.
    """
    index = start
    while pile[index] == at.TAKEN:
        index = index + 1 if index + 1 < size else 0
    piece = int(pile[index])
    pile[index] = at.TAKEN
    return piece


@kernel
def draw_up(game: Ints, piles: Ints, seat: int) -> None:
    me = seat_at(seat)
    deck, discards = row_of(piles, at.DECK, PILE_WIDTH), row_of(piles, at.DISCARDS, PILE_WIDTH)
    size = 6 if game[me + at.PRIVILEGE] == at.BIG_HAND else 3
    for slot in range(size):
        if game[me + HAND + slot] < at.NO_CARD:
            discards[game[at.DISCARDED]] = -2 - game[me + HAND + slot]
            game[at.DISCARDED] += 1
            game[me + HAND + slot] = at.NO_CARD
    for slot in range(size):
        if game[me + HAND + slot] == at.NO_CARD:
            if not game[at.DECK_LEFT]:
                copy(deck, discards, game[at.DISCARDED])
                game[at.DECK_SIZE] = game[at.DECK_LEFT] = game[at.DISCARDED]
                game[at.DISCARDED] = 0
            if game[at.DECK_LEFT]:
                start = game[at.SPREAD] * seat * game[at.DECK_SIZE] // game[at.PLAYERS]
                game[me + HAND + slot] = take(deck, game[at.DECK_SIZE], start)
                game[at.DECK_LEFT] -= 1


@kernel
def refill(game: Ints, piles: Ints, place: int) -> None:
    market, slots, filled = at.market_at(place), at.slots_at(place), 0
    for slot in range(slots):
        tile = game[market + slot]
        game[market + slot] = 0
        if tile:
            game[market + filled] = tile
            filled += 1
    while place and filled < slots and game[at.BAG_LEFT]:
        start = game[at.SPREAD] * (place - 1) * game[at.BAG_SIZE] // at.BAY
        tile = take(row_of(piles, at.BAG, PILE_WIDTH), game[at.BAG_SIZE], start)
        game[market + filled] = tile
        filled += 1
        game[at.BAG_LEFT] -= 1
        if tile == at.STORM:
            game[at.BAG_STORMS] -= 1
        else:
            game[at.BAG_ICONS] -= at.icons_of(tile)


@kernel
def begin_turn(game: Ints, seat: int) -> None:
    game[at.MOVER] = seat
    game[at.ACTIONS] = 2
    game[at.FREE] = 1 if game[seat_at(seat) + at.PRIVILEGE] == at.FREE_TRAVEL else 0
    game[at.BOUGHT_FIRST] = game[at.BOUGHT_SECOND] = -1


@kernel
def end_turn(game: Ints, piles: Ints) -> None:
    draw_up(game, piles, game[at.MOVER])
    for field in range(at.BOUGHT_FIRST, at.BOUGHT_SECOND + 1):
        if game[field] >= 0:
            refill(game, piles, game[field])
    seat = (game[at.MOVER] + 1) % game[at.PLAYERS]
    if seat == 0:
        game[at.ROUND] += 1
    begin_turn(game, seat)


@kernel
def lead_of(game: Ints, seat: int) -> int:
    best = 0
    for other in range(game[at.PLAYERS]):
        if other != seat:
            best = max(best, game[seat_at(other) + SCORE])
    return int(game[seat_at(seat) + SCORE] - best)


@kernel
def share_of_win(game: Ints, seat: int) -> float:
    me, level = seat_at(seat), 0
    for other in range(game[at.PLAYERS]):
        rival = seat_at(other)
        ahead = game[rival + SCORE] - game[me + SCORE]
        if ahead == 0:
            ahead = game[rival + COINS] - game[me + COINS]
        if ahead == 0:
            ahead = game[rival + HELD] - game[me + HELD]
        if ahead > 0:
            return 0.0
        level += ahead == 0
    return 1.0 / level
