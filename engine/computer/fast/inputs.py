"""The network's inputs: where each group starts in its first table, and the shape of the group.

They are relations, never ids, so the network can play a box that it has not seen.
"""

from math import prod
from typing import Final

_sizes: list[int] = []


def _group(*shape: int) -> int:
    _sizes.append(prod(shape))
    return sum(_sizes[:-1])


# What the mover's own turn does not change. A role is the strongest rival, or any other.
TABLE: Final = _group(5, 7)  # players, turns to wait or "just moved"
MY_PRIVILEGE: Final = _group(9)
LATE_ROUND: Final = _group(8)
BAG_LEFT: Final = _group(8)
BOX: Final = _group(5)
STORMS_AT: Final = _group(7)
RIVAL_STEPS: Final = _group(2, 15)
RIVAL_COINS: Final = _group(2, 4, 13)  # role, stage of the trip, coins
RIVAL_ICONS: Final = _group(2, 4, 11)
RIVAL_TILES: Final = _group(2, 9)
RIVAL_GEMS: Final = _group(2)
RIVAL_PRIVILEGE: Final = _group(2, 4, 9)
RIVAL_ORDER: Final = _group(5, 4)
RIVAL_AMBER_TILES: Final = _group(2)

# The race.
RACE: Final = _group(15, 15)  # my steps, the furthest rival's
STEPS: Final = _group(15)
STEPS_AHEAD: Final = _group(29)
LEAD: Final = _group(41)
LEAD_BY_STAGE: Final = _group(15)
LEAD_ON_OTHER: Final = _group(25)
PRIVILEGE_BY_STEPS: Final = _group(8, 15)
DECREE_MINE: Final = _group(6, 9)
DECREE_RACE: Final = _group(6, 9, 9)

# Holdings.
COINS: Final = _group(4, 21)
RICHES: Final = _group(9)
ICONS: Final = _group(4, 13)
TILES: Final = _group(11)
GEMS: Final = _group(5)
GOODS_SHAPE: Final = _group(6, 5)  # most of one good, kinds of goods
SPARE: Final = _group(8)
DRAWS: Final = _group(7, 7)  # cards to draw, icons held

# The Inn.
INN_ROW: Final = _group(5, 3, 2)
INN_NEXT: Final = _group(2, 3)
INN_LEAD: Final = _group(3, 7, 17)  # who is home, tiles left, lead
INN_MY_COINS: Final = _group(7, 10)
INN_RIVAL_COINS: Final = _group(7, 10)
TIE_BREAK: Final = _group(7)

# Each card.
CARD_LACK: Final = _group(3, 7)
CARD_AMBER: Final = _group(7, 8)
CARD_COINS: Final = _group(7)
CARD_BY_STAGE: Final = _group(5, 7)
CARD_ROUTE: Final = _group(5, 4)  # how far until it can be paid, purchases
CARD_ROUTE_COST: Final = _group(9)
CARD_NO_ROUTE: Final = _group(4)
CARD_PAIR: Final = _group(9)
CARD_CLASH: Final = _group(5)

# The markets ahead.
SIGHT: Final = 5
CLOSE: Final = 3
OFFER_KIND: Final = _group(CLOSE, 4, 14)  # distance, price, what it does
OFFER_WORTH: Final = _group(SIGHT, 4, 2)  # distance, price, whether a rival gets there first
OFFER_IN_REACH: Final = _group(CLOSE)
GAPS: Final = _group(SIGHT)
RIVAL_MARKET: Final = _group(3, 2)

INPUTS: Final = sum(_sizes)
MOST_ACTIVE: Final = 192
