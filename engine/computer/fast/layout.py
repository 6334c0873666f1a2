"""The simulator's data: a game is one row of integers, a pile another, and a turn one number.

Throughout the kernels, `me` is the offset of a seat's part of the row, as `seat_at` gives it.
"""

from typing import Final

from engine.computer.fast.kernel import Ints, kernel

# Tiles are numbered from 1 in the order of TILES, so 0 is a gap.
GEM1: Final = 13
GEM2: Final = 14
AMBER1: Final = 15
STORM: Final = 18
GEM_KIND: Final = 4
AMBER_KIND: Final = 5

# Privileges are numbered from 1 in the order of PRIVILEGES, and decrees are bits in theirs.
DOUBLE_TAX, FREE_TRAVEL, BULK_BUY, DISCOUNT, SWAPPER, ALL_WILD, BARGAIN, BIG_HAND = range(1, 9)
THREE_CONTRACTS, EIGHT_TILES, REACH_BAY, EIGHT_COINS, EIGHT_AMBER, RETURN_HOME = range(6)
BAY: Final = 7
HOME: Final = 14

# The game's row.
PLAYERS, MOVER, ROUND, ACTIONS, FREE, OVER, DECREES, BOUGHT_FIRST, BOUGHT_SECOND = range(9)
BAG_SIZE, BAG_LEFT, BAG_STORMS, BAG_ICONS, DECK_SIZE, DECK_LEFT, DISCARDED = range(9, 16)
MEAN_AMBER, MEAN_COINS, MEAN_NEED = range(16, 19)
"""The means over all the box's cards, in tenths."""
SPREAD: Final = 19
"""1 where each market and seat draws from its own part of a pile; 0 for the engine's order."""
INN: Final = 20
MARKETS: Final = INN + 4
"""Place p's four slots start at MARKETS + 4 * p, after the Inn's seven and a spare."""
SEATS: Final = MARKETS + 32

# A seat's part of the row. HELD + tile counts that tile, and HELD alone counts them all.
STEPS, COINS, SCORE, FULFILLED, PRIVILEGE = range(5)
HAND: Final = 5
HAND_SLOTS: Final = 6
HELD: Final = HAND + HAND_SLOTS
SEAT_WIDTH: Final = 32
GAME_WIDTH: Final = SEATS + 6 * SEAT_WIDTH
NO_CARD: Final = -1
"""A hand's slot holds a card's number, or this, or -2 - number until the discard is filed."""

# A card's row starts with the four goods.
ANY_GOODS, ANY_TILES, PAYS_COINS, PAYS_AMBER = range(4, 8)
CARD_WIDTH: Final = 8

NEEDS_NAMED, NEEDS_ANY_GOODS, NEEDS_ANY_TILES = range(3)
"""The kinds of card, in the order in which they are paid."""

BAG, DECK, DISCARDS = range(3)
WORLD_PILES: Final = 3
KNOWN_PILES: Final = 6
PILES: Final = 9
"""The three piles come in three sets: as played, as shuffled for a world, and as a seat knows."""
PILE_WIDTH: Final = 1024
TAKEN: Final = -1

# A move is its kind, then seven bits of detail: a set of slots or of cards, or a pair of slots.
TRAVEL, TAX, BUY, SWAP, DISCARD, FULFIL = range(1, 7)
DETAIL_BITS: Final = 7
DETAIL: Final = (1 << DETAIL_BITS) - 1
MOVE_BITS: Final = 10
MOVE: Final = (1 << MOVE_BITS) - 1
_SLOT_BITS: Final = 3


@kernel
def set_of(slot: int) -> int:
    """Return the set that holds only this slot. A set of slots has one bit for each."""
    return 1 << slot


@kernel
def is_in(slot: int, slots: int) -> bool:
    return slots >> slot & 1 == 1


@kernel
def pair_of(low: int, high: int) -> int:
    """Pack the two slots of a Swap into one detail."""
    return low << _SLOT_BITS | high


@kernel
def low_of(pair: int) -> int:
    return pair >> _SLOT_BITS


@kernel
def high_of(pair: int) -> int:
    return pair & ((1 << _SLOT_BITS) - 1)


@kernel
def seat_at(seat: int) -> int:
    return SEATS + seat * SEAT_WIDTH


@kernel
def place_at(steps: int) -> int:
    return min(steps, HOME - steps)


@kernel
def market_at(place: int) -> int:
    return MARKETS + 4 * place if place else INN


@kernel
def slots_at(place: int) -> int:
    return 4 if place else 7


@kernel
def kind_of(tile: int) -> int:
    return AMBER_KIND if tile >= AMBER1 else (tile - 1) // 3


@kernel
def icons_of(tile: int) -> int:
    return tile - GEM2 if tile >= AMBER1 else (tile - 1) % 3 + 1


@kernel
def icons_held(game: Ints, me: int, good: int) -> int:
    at = me + HELD + 3 * good
    return int(game[at + 1] + 2 * game[at + 2] + 3 * game[at + 3])


@kernel
def gems_held(game: Ints, me: int) -> int:
    return int(game[me + HELD + GEM1] + 2 * game[me + HELD + GEM2])


@kernel
def all_icons_held(game: Ints, me: int) -> int:
    total = gems_held(game, me)
    for good in range(4):
        total += icons_held(game, me, good)
    return total


@kernel
def inn_left(game: Ints) -> int:
    left = 0
    for slot in range(7):
        left += game[INN + slot] != 0
    return left
