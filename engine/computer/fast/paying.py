"""What a card lacks, and one thrifty way to pay for it."""

from typing import Final

from engine.computer.fast import layout as at
from engine.computer.fast.kernel import Ints, kernel
from engine.computer.fast.layout import HELD, gems_held, icons_held

_ANY: Final = 4


@kernel
def goods_of_size(game: Ints, me: int, size: int) -> int:
    held = me + HELD + size
    return int(game[held] + game[held + 3] + game[held + 6] + game[held + 9])


@kernel
def lacking(game: Ints, me: int, cards: Ints, card: int) -> int:
    """Count the icons or tiles that a card lacks. With ``all_wild`` it can be one too many."""
    row, privilege = card * at.CARD_WIDTH, game[me + at.PRIVILEGE]
    if cards[row + at.ANY_TILES]:
        return int(max(0, cards[row + at.ANY_TILES] - game[me + HELD]))
    waived = 1 if privilege == at.DISCOUNT else 0
    if cards[row + at.ANY_GOODS]:
        return int(max(0, cards[row + at.ANY_GOODS] - at.all_icons_held(game, me) - waived))
    wild = privilege == at.ALL_WILD
    own = 0 if wild else 1
    a = max(0, cards[row] - own * icons_held(game, me, 0))
    b = max(0, cards[row + 1] - own * icons_held(game, me, 1))
    c = max(0, cards[row + 2] - own * icons_held(game, me, 2))
    d = max(0, cards[row + 3] - own * icons_held(game, me, 3))
    if wild or gems_held(game, me):
        for size in range(3, 0, -1):
            count = game[me + HELD + at.GEM1 - 1 + size] if size < 3 else 0
            if wild:
                count += goods_of_size(game, me, size)
            while count and a + b + c + d:
                count -= 1
                widest = max(a, b, c, d)
                if a == widest:
                    a = max(0, a - size)
                elif b == widest:
                    b = max(0, b - size)
                elif c == widest:
                    c = max(0, c - size)
                else:
                    d = max(0, d - size)
    return int(max(0, a + b + c + d - waived))


@kernel
def spend(game: Ints, me: int, tile: int) -> None:
    game[me + HELD + tile] -= 1
    game[me + HELD] -= 1
    if tile >= at.AMBER1:
        game[me + at.SCORE] -= tile - at.GEM2


@kernel
def spare_icons(game: Ints, me: int, cards: Ints, good: int) -> int:
    """Count the icons of a good beyond what the hand's most demanding card asks."""
    wanted = 0
    for slot in range(at.HAND_SLOTS):
        card = game[me + at.HAND + slot]
        if card >= 0:
            wanted = max(wanted, cards[card * at.CARD_WIDTH + good])
    return icons_held(game, me, good) - wanted


@kernel
def cheapest_tile(game: Ints, me: int, cards: Ints, size: int) -> int:
    """Find the tile that is cheapest to spend: a good or gem of that size, or with 0 any tile."""
    best, least = 0, 1000
    for tile in range(1, at.AMBER1 if size else at.STORM):
        icons = at.icons_of(tile)
        if game[me + HELD + tile] and (size == 0 or icons == size):
            if tile >= at.GEM1:
                cost = icons * (7 if tile >= at.AMBER1 else 5)
            else:
                spare = spare_icons(game, me, cards, at.kind_of(tile))
                cost = icons + 2 * min(icons, max(0, icons - spare))
            if cost < least:
                best, least = tile, cost
    return best


@kernel
def least_waste_cover(ones: int, twos: int, threes: int, need: int) -> tuple[int, int, int]:
    """Count the ones, twos and threes that cover the need best. The ones are -1 if none do."""
    best, least = (-1, 0, 0), 1000
    for c in range(min(threes, (need + 2) // 3) + 1):
        for b in range(min(twos, max(0, need - 3 * c + 1) // 2) + 1):
            a = max(0, need - 3 * c - 2 * b)
            cost = 16 * (a + 2 * b + 3 * c - need) + a + b + c
            if a <= ones and cost < least:
                best, least = (a, b, c), cost
    return best


@kernel
def cover(game: Ints, me: int, cards: Ints, good: int, need: int) -> bool:
    """Spend that many icons of one good, or of any, with gems for what is short."""
    held = me + HELD
    if good == _ANY:
        own = at.all_icons_held(game, me) - gems_held(game, me)
    else:
        own = icons_held(game, me, good)
    while need > own:
        double = game[held + at.GEM2] and (need - own > 1 or not game[held + at.GEM1])
        if not double and not game[held + at.GEM1]:
            return False
        spend(game, me, at.GEM2 if double else at.GEM1)
        need -= 2 if double else 1
    if need <= 0:
        return True
    if good == _ANY:
        ones, twos = goods_of_size(game, me, 1), goods_of_size(game, me, 2)
        threes = goods_of_size(game, me, 3)
    else:
        first = held + 3 * good
        ones, twos, threes = game[first + 1], game[first + 2], game[first + 3]
    counts = least_waste_cover(ones, twos, threes, need)
    for size in range(1, 4):
        for _ in range(counts[size - 1]):
            tile = cheapest_tile(game, me, cards, size) if good == _ANY else 3 * good + size
            spend(game, me, tile)
    return True


@kernel
def good_to_waive(game: Ints, me: int, cards: Ints, row: int) -> int:
    """Choose the good on which the discount saves most."""
    best, most = 0, -1
    for good in range(4):
        need, first = cards[row + good], me + HELD + 3 * good
        if need:
            gap = need - icons_held(game, me, good)
            if gap > 0:
                saving = 10 + gap % 2
            else:
                a, b, c = least_waste_cover(game[first + 1], game[first + 2], game[first + 3], need)
                x, y, z = least_waste_cover(
                    game[first + 1], game[first + 2], game[first + 3], need - 1
                )
                saving = a - x + 2 * (b - y) + 3 * (c - z)
            if saving > most:
                best, most = good, saving
    return best


@kernel
def pay(game: Ints, me: int, cards: Ints, slot: int) -> bool:
    """Fulfil the card in that slot of the hand. After a failure, the game's row is invalid."""
    row, privilege = game[me + at.HAND + slot] * at.CARD_WIDTH, game[me + at.PRIVILEGE]
    game[me + at.HAND + slot] = at.NO_CARD
    if cards[row + at.ANY_TILES]:
        if game[me + HELD] < cards[row + at.ANY_TILES]:
            return False
        for _ in range(cards[row + at.ANY_TILES]):
            spend(game, me, cheapest_tile(game, me, cards, 0))
    else:
        waived = -1
        if privilege == at.DISCOUNT:
            waived = _ANY if cards[row + at.ANY_GOODS] else good_to_waive(game, me, cards, row)
        for good in range(_ANY + 1):
            need = cards[row + good] - (1 if good == waived else 0)
            source = _ANY if privilege == at.ALL_WILD else good
            if need > 0 and not cover(game, me, cards, source, need):
                return False
    game[me + at.COINS] += cards[row + at.PAYS_COINS]
    game[me + at.SCORE] += cards[row + at.PAYS_AMBER]
    game[me + at.FULFILLED] += 1
    return True


@kernel
def payment_order(cards: Ints, card: int) -> int:
    """Return the card's kind. Named goods are paid first, then any goods, then any tiles."""
    row = card * at.CARD_WIDTH
    if cards[row + at.ANY_TILES]:
        return at.NEEDS_ANY_TILES
    return at.NEEDS_ANY_GOODS if cards[row + at.ANY_GOODS] else at.NEEDS_NAMED
