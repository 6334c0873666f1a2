"""The inputs for a hand: what each card lacks, and what the tiles ahead would do for it."""

from typing import Final

from engine.computer.fast import inputs as to
from engine.computer.fast import layout as at
from engine.computer.fast.kernel import Ints, Kit, kernel
from engine.computer.fast.paying import fussiness, lacking

# The kit's notes: the tiles in sight, five numbers each; a card's gap by kind of tile; the hand's
# needs by good; and a bit for each place where a rival can buy first.
_KIND, _ICONS, _PRICE, _DISTANCE, _USE = range(5)
_OFFER: Final = 5
_GAPS: Final = _OFFER * 4 * to.SIGHT
_NEEDS: Final = _GAPS + 6
CONTESTED: Final = _NEEDS + 4
NOTES: Final = CONTESTED + 8


@kernel
def note(kit: Kit, n: int, row: int, amount: float) -> int:
    kit.rows[n] = row
    kit.amounts[n] = amount
    return n + 1


@kernel
def stage_of(steps: int) -> int:
    return 0 if steps < 6 else 1 if steps < 11 else 2 if steps < at.HOME else 3


@kernel
def nearness(lack: int) -> int:
    """Roughly the share of its prize that a card is worth with that lack, in 64ths."""
    return 256 // (4 + lack + lack * lack // 2)


@kernel
def list_offers(game: Ints, kit: Kit, me: int, n: int) -> tuple[int, int]:
    """The tiles for sale in sight, at their prices once the gaps have closed."""
    notes, steps, end = kit.notes, game[me + at.STEPS], 0
    bargain = game[me + at.PRIVILEGE] == at.BARGAIN
    for distance in range(to.SIGHT):
        there = steps + distance
        seen_already = there > at.BAY and at.HOME - there >= steps
        if 0 < there < at.HOME and not seen_already:
            market, price = at.market_at(at.place_at(there)), 0
            for slot in range(4):
                tile = game[market + slot]
                if 0 < tile < at.STORM:
                    icons = at.icons_of(tile)
                    notes[end + _KIND] = at.kind_of(tile)
                    notes[end + _ICONS] = icons
                    notes[end + _PRICE] = min(price, 1) if bargain and icons == 1 else price
                    notes[end + _DISTANCE] = distance
                    notes[end + _USE] = 0
                    kit.worths[end] = 0
                    end += _OFFER
                price += tile != 0
            if price < 4 and game[at.BAG_LEFT]:
                n = note(kit, n, to.GAPS + distance, 4.0 - price)
    return end, n


@kernel
def list_gaps(game: Ints, kit: Kit, me: int, card: int, lack: int) -> None:
    """How many icons of each kind of tile would help the card."""
    notes, row, rank = kit.notes, card * at.CARD_WIDTH, fussiness(kit.cards, card)
    wild, widest = game[me + at.PRIVILEGE] == at.ALL_WILD, 0
    for good in range(4):
        if rank:
            gap = lack if rank == 1 else 1
        else:
            gap = kit.cards[row + good] - (0 if wild else at.icons_held(game, me, good))
        notes[_GAPS + good] = max(0, gap)
        widest = max(widest, gap)
    if wild:
        for good in range(4):
            notes[_GAPS + good] = widest
    notes[_GAPS + at.GEM_KIND] = widest
    notes[_GAPS + at.AMBER_KIND] = 1 if rank == 2 else 0


@kernel
def note_route(game: Ints, kit: Kit, me: int, card: int, lack: int, end: int, n: int) -> int:
    """Credit each tile in sight with its use to the card, and shop for it along the road."""
    notes, row = kit.notes, card * at.CARD_WIDTH
    amber = min(9, kit.cards[row + at.PAYS_AMBER])
    prize, now = 3 * amber + min(9, kit.cards[row + at.PAYS_COINS]), nearness(lack)
    list_gaps(game, kit, me, card, lack)
    named = fussiness(kit.cards, card) == 0 and game[me + at.PRIVILEGE] != at.ALL_WILD
    short, buys, cost, distance, bought = lack, 0, 0, 0, 0
    for offer in range(0, end, _OFFER):
        kind = notes[offer + _KIND]
        gain = min(lack, notes[offer + _ICONS], notes[_GAPS + kind])
        if gain:
            kit.worths[offer] += prize * (nearness(lack - gain) - now)
            use = 2 * max(0, 3 - lack + gain) + (2 if gain > 1 else 1)
            notes[offer + _USE] = max(notes[offer + _USE], use)
            if named and kind < at.GEM_KIND:  # `bought` counts each good in four bits.
                gain = min(gain, notes[_GAPS + kind] - (bought >> 4 * kind & 15))
            if short > 0 and gain > 0:
                short -= gain
                bought += gain << 4 * kind
                buys += 1
                cost += notes[offer + _PRICE]
                distance = notes[offer + _DISTANCE]
    if short > 0:
        return note(kit, n, to.CARD_NO_ROUTE + min(3, short - 1), prize / 12.0)
    n = note(kit, n, to.CARD_ROUTE + 4 * distance + min(3, buys - 1), prize / 12.0)
    missing = max(0, min(8, cost - game[me + at.COINS] + 4))
    return note(kit, n, to.CARD_ROUTE_COST + missing, prize / 12.0)


@kernel
def note_pair(game: Ints, kit: Kit, me: int, first: int, second: int, apart: int, n: int) -> int:
    """What the two best cards lack together, and how much of that comes of sharing tiles."""
    cards, one, two = kit.cards, first * at.CARD_WIDTH, second * at.CARD_WIDTH
    named, gaps = 0, -at.gems_held(game, me)
    for good in range(4):
        need = cards[one + good] + cards[two + good]
        named += need
        gaps += max(0, need - at.icons_held(game, me, good))
    icons = named + cards[one + at.ANY_GOODS] + cards[two + at.ANY_GOODS]
    tiles = cards[one + at.ANY_TILES] + cards[two + at.ANY_TILES]
    joint = icons - at.all_icons_held(game, me)
    if game[me + at.PRIVILEGE] != at.ALL_WILD:
        joint = max(joint, gaps)
    if tiles:
        joint = max(joint, tiles + (2 * icons + 2) // 3 - game[me + at.HELD])
    if game[me + at.PRIVILEGE] == at.DISCOUNT:
        joint -= 2
    joint = max(joint, apart)
    amber = min(16, cards[one + at.PAYS_AMBER] + cards[two + at.PAYS_AMBER])
    n = note(kit, n, to.CARD_PAIR + min(8, joint), amber / 6.0)
    return note(kit, n, to.CARD_CLASH + min(4, joint - apart), 1.0)


@kernel
def note_offers(game: Ints, kit: Kit, me: int, end: int, n: int) -> int:
    notes, steps = kit.notes, game[me + at.STEPS]
    best = 0
    for offer in range(0, end, _OFFER):
        kind, icons = notes[offer + _KIND], notes[offer + _ICONS]
        price, distance = notes[offer + _PRICE], notes[offer + _DISTANCE]
        plain = 200 if kind == at.AMBER_KIND else 70 if kind == at.GEM_KIND else 30
        worth, slot = kit.worths[offer] + plain * icons, 4 * distance + price
        contested = notes[CONTESTED] >> at.place_at(steps + distance) & 1
        n = note(kit, n, to.OFFER_WORTH + 2 * slot + contested, worth / 400.0)
        if distance < to.CLOSE:
            use = notes[offer + _USE]
            if kind == at.AMBER_KIND:
                use = 10 if icons == 1 else 11
            elif use == 0 and icons > 1:
                use = 9
            elif kind == at.GEM_KIND:
                use = 12 if icons == 1 else 13
            n = note(kit, n, to.OFFER_KIND + 14 * slot + use, 1.0)
            if price <= game[me + at.COINS]:
                best = max(best, worth - 50 * price)
            if offer + _OFFER == end or notes[offer + _OFFER + _DISTANCE] != distance:
                n = note(kit, n, to.OFFER_IN_REACH + distance, best / 400.0)
                best = 0
    return n


@kernel
def note_prospects(game: Ints, kit: Kit, me: int, furthest: int, n: int) -> int:
    cards, notes, steps = kit.cards, kit.notes, game[me + at.STEPS]
    stage = 4 if furthest == at.HOME and steps < at.HOME else stage_of(steps)
    end, n = list_offers(game, kit, me, n)
    first, first_worth, first_lack, second, second_worth, second_lack = -1, -1, 0, -1, -1, 0
    for good in range(4):
        notes[_NEEDS + good] = 0
    for slot in range(at.HAND_SLOTS):
        card = game[me + at.HAND + slot]
        if card < 0:
            continue
        row, lack = card * at.CARD_WIDTH, lacking(game, me, cards, card)
        amber, near = min(9, cards[row + at.PAYS_AMBER]), min(6, lack)
        n = note(kit, n, to.CARD_LACK + 7 * fussiness(cards, card) + near, 1.0)
        n = note(kit, n, to.CARD_AMBER + 8 * near + min(7, amber), 1.0)
        n = note(kit, n, to.CARD_COINS + near, min(9, cards[row + at.PAYS_COINS]) / 3.0)
        n = note(kit, n, to.CARD_BY_STAGE + 7 * stage + near, amber / 3.0)
        if lack:
            n = note_route(game, kit, me, card, lack, end, n)
        for good in range(4):
            notes[_NEEDS + good] += cards[row + good]
        worth = (amber + 1) * nearness(lack)
        if worth > first_worth:
            second, second_worth, second_lack = first, first_worth, first_lack
            first, first_worth, first_lack = card, worth, lack
        elif worth > second_worth:
            second, second_worth, second_lack = card, worth, lack
    if second >= 0:
        n = note_pair(game, kit, me, first, second, first_lack + second_lack, n)
    spare = 0
    for good in range(4):
        spare += max(0, at.icons_held(game, me, good) - notes[_NEEDS + good])
    n = note(kit, n, to.SPARE + min(7, spare), 1.0)
    return note_offers(game, kit, me, end, n)
