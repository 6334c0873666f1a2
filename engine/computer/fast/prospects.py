"""The inputs for a hand: what each card lacks, and what the tiles ahead would do for it."""

from typing import Final

from engine.computer.fast import inputs
from engine.computer.fast import layout as at
from engine.computer.fast.kernel import Buffers, Ints, kernel
from engine.computer.fast.paying import lacking, payment_order

# The scratch buffer holds: the offers (tiles for sale in sight), five numbers each; a card's gap by
# kind of tile; the hand's needs by good; and a bit for each place where a rival can buy first.
_KIND, _ICONS, _PRICE, _DISTANCE, _USE = range(5)
_OFFER: Final = 5
_GAPS: Final = _OFFER * 4 * inputs.SIGHT
_NEEDS: Final = _GAPS + 6
CONTESTED: Final = _NEEDS + 4
SCRATCH_WIDTH: Final = CONTESTED + 8

# What an offer is good for. Codes 1 to 8 are for tiles that help a card: see `use_for_card`.
_UNNEEDED: Final = 0
_UNNEEDED_LARGE, _SINGLE_AMBER, _DOUBLE_AMBER, _SINGLE_GEM, _DOUBLE_GEM = range(9, 14)
_USES: Final = 14

# An icon's worth whatever the hand, and a coin's, in the units of `offer_worths`.
_AMBER_WORTH, _GEM_WORTH, _GOOD_WORTH, _COIN_WORTH = 200, 70, 30, 50
_WORTH_SCALE: Final = 400.0

# The stages of a trip. Only a card's inputs use the last: on the road, with a rival already home.
_OUTWARD, _MIDWAY, _NEARLY_HOME, _AT_HOME, _RIVAL_HOME = range(5)


@kernel
def add_input(buffers: Buffers, n: int, row: int, amount: float) -> int:
    """Append one input to the `n` in the buffers, and return the new count."""
    buffers.rows[n] = row
    buffers.amounts[n] = amount
    return n + 1


@kernel
def stage_of(steps: int) -> int:
    if steps < 6:
        return _OUTWARD
    if steps < 11:
        return _MIDWAY
    return _NEARLY_HOME if steps < at.HOME else _AT_HOME


@kernel
def use_for_card(lack: int, gain: int) -> int:
    """Grade a tile from 1 to 8: first by how little the card would still lack, then by its gain."""
    return 2 * max(0, 3 - (lack - gain)) + (2 if gain > 1 else 1)


@kernel
def nearness(lack: int) -> int:
    """Estimate the share of its reward that a card with that lack is worth, in 64ths."""
    return 256 // (4 + lack + lack * lack // 2)


@kernel
def list_offers(game: Ints, buffers: Buffers, me: int, n: int) -> tuple[int, int]:
    """List the tiles for sale in sight, at their prices once the gaps have closed.

    Returns where the list ends in the scratch buffer, and the new count of inputs.
    """
    scratch, steps, end = buffers.scratch, game[me + at.STEPS], 0
    bargain = game[me + at.PRIVILEGE] == at.BARGAIN
    for distance in range(inputs.SIGHT):
        there = steps + distance
        seen_already = there > at.BAY and at.HOME - there >= steps
        if 0 < there < at.HOME and not seen_already:
            market, price = at.market_at(at.place_at(there)), 0
            for slot in range(4):
                tile = game[market + slot]
                if 0 < tile < at.STORM:
                    icons = at.icons_of(tile)
                    scratch[end + _KIND] = at.kind_of(tile)
                    scratch[end + _ICONS] = icons
                    scratch[end + _PRICE] = min(price, 1) if bargain and icons == 1 else price
                    scratch[end + _DISTANCE] = distance
                    scratch[end + _USE] = _UNNEEDED
                    buffers.offer_worths[end] = 0
                    end += _OFFER
                price += tile != 0
            if price < 4 and game[at.BAG_LEFT]:
                n = add_input(buffers, n, inputs.GAPS + distance, 4.0 - price)
    return end, n


@kernel
def list_gaps(game: Ints, buffers: Buffers, me: int, card: int, lack: int) -> None:
    """List how many icons of each kind of tile would help the card."""
    scratch, row, card_kind = (
        buffers.scratch,
        card * at.CARD_WIDTH,
        payment_order(buffers.cards, card),
    )
    wild, widest = game[me + at.PRIVILEGE] == at.ALL_WILD, 0
    for good in range(4):
        if card_kind == at.NEEDS_ANY_TILES:
            gap = 1
        elif card_kind == at.NEEDS_ANY_GOODS:
            gap = lack
        else:
            gap = buffers.cards[row + good] - (0 if wild else at.icons_held(game, me, good))
        scratch[_GAPS + good] = max(0, gap)
        widest = max(widest, gap)
    if wild:
        for good in range(4):
            scratch[_GAPS + good] = widest
    scratch[_GAPS + at.GEM_KIND] = widest
    scratch[_GAPS + at.AMBER_KIND] = 1 if card_kind == at.NEEDS_ANY_TILES else 0


@kernel
def add_route_inputs(
    game: Ints, buffers: Buffers, me: int, card: int, lack: int, end: int, n: int
) -> int:
    """Credit each offer with its use to the card, and add the cost of completing the card."""
    scratch, row = buffers.scratch, card * at.CARD_WIDTH
    amber = min(9, buffers.cards[row + at.PAYS_AMBER])
    prize, now = 3 * amber + min(9, buffers.cards[row + at.PAYS_COINS]), nearness(lack)
    list_gaps(game, buffers, me, card, lack)
    wild = game[me + at.PRIVILEGE] == at.ALL_WILD
    named = payment_order(buffers.cards, card) == at.NEEDS_NAMED and not wild
    short, buys, cost, distance, bought = lack, 0, 0, 0, 0
    for offer in range(0, end, _OFFER):
        kind = scratch[offer + _KIND]
        gain = min(lack, scratch[offer + _ICONS], scratch[_GAPS + kind])
        if gain:
            buffers.offer_worths[offer] += prize * (nearness(lack - gain) - now)
            scratch[offer + _USE] = max(scratch[offer + _USE], use_for_card(lack, gain))
            if named and kind < at.GEM_KIND:  # `bought` counts each good in four bits.
                gain = min(gain, scratch[_GAPS + kind] - (bought >> 4 * kind & 15))
            if short > 0 and gain > 0:
                short -= gain
                bought += gain << 4 * kind
                buys += 1
                cost += scratch[offer + _PRICE]
                distance = scratch[offer + _DISTANCE]
    if short > 0:
        return add_input(buffers, n, inputs.CARD_NO_ROUTE + min(3, short - 1), prize / 12.0)
    n = add_input(buffers, n, inputs.CARD_ROUTE + 4 * distance + min(3, buys - 1), prize / 12.0)
    missing = max(0, min(8, cost - game[me + at.COINS] + 4))
    return add_input(buffers, n, inputs.CARD_ROUTE_COST + missing, prize / 12.0)


@kernel
def add_pair_inputs(
    game: Ints, buffers: Buffers, me: int, first: int, second: int, apart: int, n: int
) -> int:
    """Add what the two best cards lack together, and how much of it comes of sharing tiles."""
    cards, one, two = buffers.cards, first * at.CARD_WIDTH, second * at.CARD_WIDTH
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
    n = add_input(buffers, n, inputs.CARD_PAIR + min(8, joint), amber / 6.0)
    return add_input(buffers, n, inputs.CARD_CLASH + min(4, joint - apart), 1.0)


@kernel
def add_offer_inputs(game: Ints, buffers: Buffers, me: int, end: int, n: int) -> int:
    """Add each offer's worth and use, and the best affordable one in each close market."""
    scratch, steps = buffers.scratch, game[me + at.STEPS]
    best = 0
    for offer in range(0, end, _OFFER):
        kind, icons = scratch[offer + _KIND], scratch[offer + _ICONS]
        price, distance = scratch[offer + _PRICE], scratch[offer + _DISTANCE]
        per_icon = _GEM_WORTH if kind == at.GEM_KIND else _GOOD_WORTH
        if kind == at.AMBER_KIND:
            per_icon = _AMBER_WORTH
        worth, slot = buffers.offer_worths[offer] + per_icon * icons, 4 * distance + price
        contested = scratch[CONTESTED] >> at.place_at(steps + distance) & 1
        n = add_input(buffers, n, inputs.OFFER_WORTH + 2 * slot + contested, worth / _WORTH_SCALE)
        if distance < inputs.CLOSE:
            use = scratch[offer + _USE]
            if kind == at.AMBER_KIND:
                use = _SINGLE_AMBER if icons == 1 else _DOUBLE_AMBER
            elif use == _UNNEEDED and icons > 1:
                use = _UNNEEDED_LARGE
            elif kind == at.GEM_KIND:
                use = _SINGLE_GEM if icons == 1 else _DOUBLE_GEM
            n = add_input(buffers, n, inputs.OFFER_KIND + _USES * slot + use, 1.0)
            if price <= game[me + at.COINS]:
                best = max(best, worth - _COIN_WORTH * price)
            if offer + _OFFER == end or scratch[offer + _OFFER + _DISTANCE] != distance:
                n = add_input(buffers, n, inputs.OFFER_IN_REACH + distance, best / _WORTH_SCALE)
                best = 0
    return n


@kernel
def add_hand_inputs(game: Ints, buffers: Buffers, me: int, furthest: int, n: int) -> int:
    """Add all the inputs for the hand and for the markets ahead."""
    cards, scratch, steps = buffers.cards, buffers.scratch, game[me + at.STEPS]
    stage = _RIVAL_HOME if furthest == at.HOME and steps < at.HOME else stage_of(steps)
    end, n = list_offers(game, buffers, me, n)
    first, first_worth, first_lack, second, second_worth, second_lack = -1, -1, 0, -1, -1, 0
    for good in range(4):
        scratch[_NEEDS + good] = 0
    for slot in range(at.HAND_SLOTS):
        card = game[me + at.HAND + slot]
        if card < 0:
            continue
        row, lack = card * at.CARD_WIDTH, lacking(game, me, cards, card)
        amber, near = min(9, cards[row + at.PAYS_AMBER]), min(6, lack)
        n = add_input(buffers, n, inputs.CARD_LACK + 7 * payment_order(cards, card) + near, 1.0)
        n = add_input(buffers, n, inputs.CARD_AMBER + 8 * near + min(7, amber), 1.0)
        n = add_input(
            buffers, n, inputs.CARD_COINS + near, min(9, cards[row + at.PAYS_COINS]) / 3.0
        )
        n = add_input(buffers, n, inputs.CARD_BY_STAGE + 7 * stage + near, amber / 3.0)
        if lack:
            n = add_route_inputs(game, buffers, me, card, lack, end, n)
        for good in range(4):
            scratch[_NEEDS + good] += cards[row + good]
        worth = (amber + 1) * nearness(lack)
        if worth > first_worth:
            second, second_worth, second_lack = first, first_worth, first_lack
            first, first_worth, first_lack = card, worth, lack
        elif worth > second_worth:
            second, second_worth, second_lack = card, worth, lack
    if second >= 0:
        n = add_pair_inputs(game, buffers, me, first, second, first_lack + second_lack, n)
    spare = 0
    for good in range(4):
        spare += max(0, at.icons_held(game, me, good) - scratch[_NEEDS + good])
    n = add_input(buffers, n, inputs.SPARE + min(7, spare), 1.0)
    return add_offer_inputs(game, buffers, me, end, n)
