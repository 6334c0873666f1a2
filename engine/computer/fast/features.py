"""The network's inputs for a seat's view. Rivals' hands and the piles' order are never read.

Each ``add_`` kernel appends to the `n` inputs that are in the buffers, and returns the new count.
"""

from typing import Final

from engine.computer.fast import inputs
from engine.computer.fast import layout as at
from engine.computer.fast.kernel import Buffers, Ints, kernel
from engine.computer.fast.layout import COINS, HELD, HOME, PRIVILEGE, SCORE, STEPS, seat_at
from engine.computer.fast.prospects import CONTESTED, add_hand_inputs, add_input, stage_of
from engine.computer.fast.simulator import lead_of, short_of_decree

JUST_MOVED: Final = 6
"""A value for `wait`, the turns to wait: the seat has acted, and nothing is drawn yet."""

# What `add_rival_inputs` leaves in the scratch buffer.
_STRONGEST, _FURTHEST, _HOME_COINS = range(CONTESTED + 1, CONTESTED + 4)

_STRONGEST_RIVAL, _OTHER_RIVAL = range(2)
_ONLY_ME_HOME, _ONLY_RIVAL_HOME, _BOTH_HOME = range(3)


@kernel
def clamped_index(value: int, limit: int) -> int:
    """Clamp the value to within `limit` of 0, and count it from the low end."""
    return max(-limit, min(limit, value)) + limit


@kernel
def add_context_inputs(game: Ints, buffers: Buffers, seat: int, wait: int) -> int:
    """Start the list with the inputs that are the same for every turn the seat could play."""
    players, left = game[at.PLAYERS], game[at.BAG_LEFT]
    n = add_input(buffers, 0, inputs.TABLE + (players - 2) * 7 + wait, 1.0)
    n = add_input(buffers, n, inputs.MY_PRIVILEGE + game[seat_at(seat) + PRIVILEGE], 1.0)
    n = add_input(buffers, n, inputs.LATE_ROUND + max(0, min(7, (game[at.ROUND] - 18) // 2)), 1.0)
    n = add_input(buffers, n, inputs.BAG_LEFT + min(7, (left + 7) // 8), 1.0)
    if left:
        n = add_input(buffers, n, inputs.BOX, 3.0 * game[at.BAG_STORMS] / left - 0.8)
        n = add_input(buffers, n, inputs.BOX + 1, 2.0 * game[at.BAG_ICONS] / left - 2.2)
    n = add_input(buffers, n, inputs.BOX + 2, min(70, game[at.MEAN_AMBER]) / 10.0 - 3.2)
    n = add_input(buffers, n, inputs.BOX + 3, min(70, game[at.MEAN_COINS]) / 10.0 - 3.1)
    n = add_input(buffers, n, inputs.BOX + 4, min(80, game[at.MEAN_NEED]) / 10.0 - 4.1)
    for place in range(1, min(at.BAY, HOME - game[seat_at(seat) + STEPS]) + 1):
        storms = 0
        for slot in range(4):
            storms += game[at.market_at(place) + slot] == at.STORM
        if storms:
            n = add_input(buffers, n, inputs.STORMS_AT + place - 1, 0.5 * storms)
    return add_rival_inputs(game, buffers, seat, n)


@kernel
def add_rival_inputs(game: Ints, buffers: Buffers, seat: int, n: int) -> int:
    players = game[at.PLAYERS]
    strongest, most, furthest, home_coins, contested = 0, -1, 0, -1, 0
    for order in range(1, players):
        rival = seat_at((seat + order) % players)
        steps, coins = game[rival + STEPS], game[rival + COINS]
        strength = 6 * game[rival + SCORE] + 2 * coins + 3 * at.all_icons_held(game, rival) + steps
        if strength > most:
            strongest, most = rival, strength
        furthest = max(furthest, steps)
        if steps >= HOME - 1:
            home_coins = max(home_coins, coins)
        contested |= 1 << at.place_at(steps) | 1 << at.place_at(min(HOME, steps + 1))
    for order in range(1, players):
        rival = seat_at((seat + order) % players)
        role = _STRONGEST_RIVAL if rival == strongest else _OTHER_RIVAL
        steps = game[rival + STEPS]
        stage = 4 * role + stage_of(steps)
        n = add_input(buffers, n, inputs.RIVAL_STEPS + 15 * role + steps, 1.0)
        n = add_input(
            buffers, n, inputs.RIVAL_COINS + 13 * stage + min(12, game[rival + COINS]), 1.0
        )
        n = add_input(
            buffers,
            n,
            inputs.RIVAL_ICONS + 11 * stage + min(10, at.all_icons_held(game, rival)),
            1.0,
        )
        n = add_input(buffers, n, inputs.RIVAL_TILES + 9 * role + min(8, game[rival + HELD]), 1.0)
        if at.gems_held(game, rival):
            n = add_input(
                buffers, n, inputs.RIVAL_GEMS + role, 0.5 * min(6, at.gems_held(game, rival))
            )
        if game[rival + HELD + at.AMBER1]:
            ambers = min(6, game[rival + HELD + at.AMBER1])
            n = add_input(buffers, n, inputs.RIVAL_AMBER_TILES + role, 0.5 * ambers)
        if game[rival + PRIVILEGE]:
            n = add_input(
                buffers, n, inputs.RIVAL_PRIVILEGE + 9 * stage + game[rival + PRIVILEGE], 1.0
            )
        if players > 2:
            n = add_input(buffers, n, inputs.RIVAL_ORDER + 4 * (order - 1) + stage_of(steps), 1.0)
    buffers.scratch[CONTESTED] = contested
    buffers.scratch[_STRONGEST] = strongest
    buffers.scratch[_FURTHEST] = furthest
    buffers.scratch[_HOME_COINS] = home_coins
    return n


@kernel
def add_outcome_inputs(game: Ints, buffers: Buffers, seat: int, n: int) -> int:
    """Add the inputs that the seat's turn can change."""
    me = seat_at(seat)
    n = add_race_inputs(game, buffers, seat, n)
    n = add_holding_inputs(game, buffers, me, n)
    n = add_rival_market_inputs(game, buffers, n)
    if max(game[me + STEPS], buffers.scratch[_FURTHEST]) >= HOME - 2:
        n = add_inn_inputs(game, buffers, seat, n)
    return add_hand_inputs(game, buffers, me, buffers.scratch[_FURTHEST], n)


@kernel
def add_race_inputs(game: Ints, buffers: Buffers, seat: int, n: int) -> int:
    me, furthest, lead = seat_at(seat), buffers.scratch[_FURTHEST], lead_of(game, seat)
    steps, privilege = game[me + STEPS], game[me + PRIVILEGE]
    n = add_input(buffers, n, inputs.RACE + 15 * steps + furthest, 1.0)
    n = add_input(buffers, n, inputs.STEPS + steps, 1.0)
    n = add_input(buffers, n, inputs.STEPS_AHEAD + HOME + steps - furthest, 1.0)
    n = add_input(buffers, n, inputs.LEAD + clamped_index(lead, 20), 1.0)
    n = add_input(
        buffers,
        n,
        inputs.LEAD_BY_STAGE + max(steps, furthest),
        (clamped_index(lead, 30) - 30) / 4.0,
    )
    if privilege:
        n = add_input(buffers, n, inputs.PRIVILEGE_BY_STEPS + 15 * (privilege - 1) + steps, 1.0)
    for other in range(game[at.PLAYERS]):
        rival = seat_at(other)
        if other != seat and rival != buffers.scratch[_STRONGEST]:
            ahead = game[me + SCORE] - game[rival + SCORE]
            n = add_input(buffers, n, inputs.LEAD_ON_OTHER + clamped_index(ahead, 12), 1.0)
    for decree in range(6):
        if game[at.DECREES] >> decree & 1:
            theirs = 8
            for other in range(game[at.PLAYERS]):
                if other != seat:
                    theirs = min(theirs, short_of_decree(game, seat_at(other), decree))
            mine = 9 * decree + max(0, min(8, short_of_decree(game, me, decree)))
            n = add_input(buffers, n, inputs.DECREE_MINE + mine, 1.0)
            n = add_input(buffers, n, inputs.DECREE_RACE + 9 * mine + max(0, theirs), 1.0)
    return n


@kernel
def add_holding_inputs(game: Ints, buffers: Buffers, me: int, n: int) -> int:
    stage, coins, privilege = stage_of(game[me + STEPS]), game[me + COINS], game[me + PRIVILEGE]
    icons, most, kinds, draws = at.gems_held(game, me), 0, 0, 0
    if icons:
        n = add_input(buffers, n, inputs.GEMS + min(4, icons - 1), 1.0)
    for good in range(4):
        held = at.icons_held(game, me, good)
        icons += held
        most = max(most, held)
        kinds += held > 0
    for slot in range(6 if privilege == at.BIG_HAND else 3):
        draws += game[me + at.HAND + slot] < 0
    n = add_input(buffers, n, inputs.COINS + 21 * stage + min(20, coins), 1.0)
    n = add_input(buffers, n, inputs.RICHES + privilege, min(30, coins) / 5.0)
    n = add_input(buffers, n, inputs.ICONS + 13 * stage + min(12, icons), 1.0)
    n = add_input(buffers, n, inputs.TILES + min(10, game[me + HELD]), 1.0)
    n = add_input(buffers, n, inputs.GOODS_SHAPE + 5 * min(5, most) + kinds, 1.0)
    if draws:
        n = add_input(buffers, n, inputs.DRAWS + 7 * draws + min(6, icons), 1.0)
    return n


@kernel
def add_rival_market_inputs(game: Ints, buffers: Buffers, n: int) -> int:
    """Add how good the strongest rival's next markets are, whatever its cards."""
    steps = game[buffers.scratch[_STRONGEST] + STEPS]
    for distance in range(3):
        if 0 < steps + distance < HOME:
            market, price, cheap, dear = at.market_at(at.place_at(steps + distance)), 0, 0, 0
            for slot in range(4):
                tile = game[market + slot]
                if 0 < tile < at.STORM:
                    size = at.icons_of(tile) * (3 if tile >= at.GEM1 else 2)
                    cheap += size * max(0, 2 - price)
                    dear += size
                price += tile != 0
            n = add_input(buffers, n, inputs.RIVAL_MARKET + 2 * distance, cheap / 8.0)
            n = add_input(buffers, n, inputs.RIVAL_MARKET + 2 * distance + 1, dear / 12.0)
    return n


@kernel
def add_inn_inputs(game: Ints, buffers: Buffers, seat: int, n: int) -> int:
    me, left, row = seat_at(seat), 0, 0
    for slot in range(7):
        tile = game[at.INN + slot]
        if tile:
            amber = at.icons_of(tile)
            if left < 2:
                n = add_input(buffers, n, inputs.INN_NEXT + 3 * left + amber - 1, 1.0)
            row += 6 if amber == 1 else 2 if amber == 2 else 1
            left += 1
    n = add_input(buffers, n, inputs.INN_ROW + min(29, row), 1.0)
    last, home, theirs = (
        max(0, left - 1),
        game[me + STEPS] >= HOME - 1,
        buffers.scratch[_HOME_COINS],
    )
    if home:
        n = add_input(buffers, n, inputs.INN_MY_COINS + 10 * last + min(9, game[me + COINS]), 1.0)
    if theirs >= 0:
        n = add_input(buffers, n, inputs.INN_RIVAL_COINS + 10 * last + min(9, theirs), 1.0)
    if home or theirs >= 0:
        who = _ONLY_ME_HOME if theirs < 0 else _BOTH_HOME if home else _ONLY_RIVAL_HOME
        n = add_input(
            buffers,
            n,
            inputs.INN_LEAD + 17 * (7 * who + last) + clamped_index(lead_of(game, seat), 8),
            1.0,
        )
        richer = game[me + COINS] - game[buffers.scratch[_STRONGEST] + COINS]
        n = add_input(buffers, n, inputs.TIE_BREAK + clamped_index(richer, 3), 1.0)
    return n
