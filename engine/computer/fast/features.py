"""The inputs that a seat's view switches on. Rivals' hands and the piles' order are never read."""

from typing import Final

from engine.computer.fast import inputs as to
from engine.computer.fast import layout as at
from engine.computer.fast.kernel import Ints, Kit, kernel
from engine.computer.fast.layout import COINS, HELD, HOME, PRIVILEGE, SCORE, STEPS, seat_at
from engine.computer.fast.prospects import CONTESTED, note, note_prospects, stage_of
from engine.computer.fast.simulator import lead_of, short_of_decree

JUST_MOVED: Final = 6
"""In place of the number of turns to wait: the seat has acted, and nothing is drawn yet."""

# What note_setting leaves in the kit's notes.
_STRONGEST, _FURTHEST, _HOME_COINS = range(CONTESTED + 1, CONTESTED + 4)


@kernel
def clamp(value: int, reach: int) -> int:
    """From -reach to reach, counted from 0."""
    return max(-reach, min(reach, value)) + reach


@kernel
def note_setting(game: Ints, kit: Kit, seat: int, wait: int) -> int:
    """The inputs that are the same for every turn that the seat could play. Gives their number."""
    players, left = game[at.PLAYERS], game[at.BAG_LEFT]
    n = note(kit, 0, to.TABLE + (players - 2) * 7 + wait, 1.0)
    n = note(kit, n, to.MY_PRIVILEGE + game[seat_at(seat) + PRIVILEGE], 1.0)
    n = note(kit, n, to.LATE_ROUND + max(0, min(7, (game[at.ROUND] - 18) // 2)), 1.0)
    n = note(kit, n, to.BAG_LEFT + min(7, (left + 7) // 8), 1.0)
    if left:
        n = note(kit, n, to.BOX, 3.0 * game[at.BAG_STORMS] / left - 0.8)
        n = note(kit, n, to.BOX + 1, 2.0 * game[at.BAG_ICONS] / left - 2.2)
    n = note(kit, n, to.BOX + 2, min(70, game[at.MEAN_AMBER]) / 10.0 - 3.2)
    n = note(kit, n, to.BOX + 3, min(70, game[at.MEAN_COINS]) / 10.0 - 3.1)
    n = note(kit, n, to.BOX + 4, min(80, game[at.MEAN_NEED]) / 10.0 - 4.1)
    for place in range(1, min(at.BAY, HOME - game[seat_at(seat) + STEPS]) + 1):
        storms = 0
        for slot in range(4):
            storms += game[at.market_at(place) + slot] == at.STORM
        if storms:
            n = note(kit, n, to.STORMS_AT + place - 1, 0.5 * storms)
    return note_rivals(game, kit, seat, n)


@kernel
def note_rivals(game: Ints, kit: Kit, seat: int, n: int) -> int:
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
        role, steps = 0 if rival == strongest else 1, game[rival + STEPS]
        stage = 4 * role + stage_of(steps)
        n = note(kit, n, to.RIVAL_STEPS + 15 * role + steps, 1.0)
        n = note(kit, n, to.RIVAL_COINS + 13 * stage + min(12, game[rival + COINS]), 1.0)
        n = note(kit, n, to.RIVAL_ICONS + 11 * stage + min(10, at.all_icons_held(game, rival)), 1.0)
        n = note(kit, n, to.RIVAL_TILES + 9 * role + min(8, game[rival + HELD]), 1.0)
        if at.gems_held(game, rival):
            n = note(kit, n, to.RIVAL_GEMS + role, 0.5 * min(6, at.gems_held(game, rival)))
        if game[rival + HELD + at.AMBER1]:
            ambers = min(6, game[rival + HELD + at.AMBER1])
            n = note(kit, n, to.RIVAL_AMBER_TILES + role, 0.5 * ambers)
        if game[rival + PRIVILEGE]:
            n = note(kit, n, to.RIVAL_PRIVILEGE + 9 * stage + game[rival + PRIVILEGE], 1.0)
        if players > 2:
            n = note(kit, n, to.RIVAL_ORDER + 4 * (order - 1) + stage_of(steps), 1.0)
    kit.notes[CONTESTED] = contested
    kit.notes[_STRONGEST] = strongest
    kit.notes[_FURTHEST] = furthest
    kit.notes[_HOME_COINS] = home_coins
    return n


@kernel
def note_outcome(game: Ints, kit: Kit, seat: int, n: int) -> int:
    """The inputs that the seat's turn can change, after the first `n`."""
    me = seat_at(seat)
    n = note_race(game, kit, seat, n)
    n = note_holdings(game, kit, me, n)
    n = note_rival_markets(game, kit, n)
    if max(game[me + STEPS], kit.notes[_FURTHEST]) >= HOME - 2:
        n = note_inn(game, kit, seat, n)
    return note_prospects(game, kit, me, kit.notes[_FURTHEST], n)


@kernel
def note_race(game: Ints, kit: Kit, seat: int, n: int) -> int:
    me, furthest, lead = seat_at(seat), kit.notes[_FURTHEST], lead_of(game, seat)
    steps, privilege = game[me + STEPS], game[me + PRIVILEGE]
    n = note(kit, n, to.RACE + 15 * steps + furthest, 1.0)
    n = note(kit, n, to.STEPS + steps, 1.0)
    n = note(kit, n, to.STEPS_AHEAD + HOME + steps - furthest, 1.0)
    n = note(kit, n, to.LEAD + clamp(lead, 20), 1.0)
    n = note(kit, n, to.LEAD_BY_STAGE + max(steps, furthest), (clamp(lead, 30) - 30) / 4.0)
    if privilege:
        n = note(kit, n, to.PRIVILEGE_BY_STEPS + 15 * (privilege - 1) + steps, 1.0)
    for other in range(game[at.PLAYERS]):
        rival = seat_at(other)
        if other != seat and rival != kit.notes[_STRONGEST]:
            ahead = game[me + SCORE] - game[rival + SCORE]
            n = note(kit, n, to.LEAD_ON_OTHER + clamp(ahead, 12), 1.0)
    for decree in range(6):
        if game[at.DECREES] >> decree & 1:
            theirs = 8
            for other in range(game[at.PLAYERS]):
                if other != seat:
                    theirs = min(theirs, short_of_decree(game, seat_at(other), decree))
            mine = 9 * decree + max(0, min(8, short_of_decree(game, me, decree)))
            n = note(kit, n, to.DECREE_MINE + mine, 1.0)
            n = note(kit, n, to.DECREE_RACE + 9 * mine + max(0, theirs), 1.0)
    return n


@kernel
def note_holdings(game: Ints, kit: Kit, me: int, n: int) -> int:
    stage, coins, privilege = stage_of(game[me + STEPS]), game[me + COINS], game[me + PRIVILEGE]
    icons, most, kinds, draws = at.gems_held(game, me), 0, 0, 0
    if icons:
        n = note(kit, n, to.GEMS + min(4, icons - 1), 1.0)
    for good in range(4):
        held = at.icons_held(game, me, good)
        icons += held
        most = max(most, held)
        kinds += held > 0
    for slot in range(6 if privilege == at.BIG_HAND else 3):
        draws += game[me + at.HAND + slot] < 0
    n = note(kit, n, to.COINS + 21 * stage + min(20, coins), 1.0)
    n = note(kit, n, to.RICHES + privilege, min(30, coins) / 5.0)
    n = note(kit, n, to.ICONS + 13 * stage + min(12, icons), 1.0)
    n = note(kit, n, to.TILES + min(10, game[me + HELD]), 1.0)
    n = note(kit, n, to.GOODS_SHAPE + 5 * min(5, most) + kinds, 1.0)
    if draws:
        n = note(kit, n, to.DRAWS + 7 * draws + min(6, icons), 1.0)
    return n


@kernel
def note_rival_markets(game: Ints, kit: Kit, n: int) -> int:
    """How good the strongest rival's next markets are, whatever its cards."""
    steps = game[kit.notes[_STRONGEST] + STEPS]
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
            n = note(kit, n, to.RIVAL_MARKET + 2 * distance, cheap / 8.0)
            n = note(kit, n, to.RIVAL_MARKET + 2 * distance + 1, dear / 12.0)
    return n


@kernel
def note_inn(game: Ints, kit: Kit, seat: int, n: int) -> int:
    me, left, row = seat_at(seat), 0, 0
    for slot in range(7):
        tile = game[at.INN + slot]
        if tile:
            amber = at.icons_of(tile)
            if left < 2:
                n = note(kit, n, to.INN_NEXT + 3 * left + amber - 1, 1.0)
            row += 6 if amber == 1 else 2 if amber == 2 else 1
            left += 1
    n = note(kit, n, to.INN_ROW + min(29, row), 1.0)
    last, home, theirs = max(0, left - 1), game[me + STEPS] >= HOME - 1, kit.notes[_HOME_COINS]
    if home:
        n = note(kit, n, to.INN_MY_COINS + 10 * last + min(9, game[me + COINS]), 1.0)
    if theirs >= 0:
        n = note(kit, n, to.INN_RIVAL_COINS + 10 * last + min(9, theirs), 1.0)
    if home or theirs >= 0:
        who = 0 if theirs < 0 else 2 if home else 1
        n = note(kit, n, to.INN_LEAD + 17 * (7 * who + last) + clamp(lead_of(game, seat), 8), 1.0)
        richer = game[me + COINS] - game[kit.notes[_STRONGEST] + COINS]
        n = note(kit, n, to.TIE_BREAK + clamp(richer, 3), 1.0)
    return n
