"""The things in the box, and the numbers printed on the board."""

from typing import Final, NamedTuple, TypeAlias

Tile: TypeAlias = str
"""A kind and an icon count (``honey2``), or ``storm``: the record's own spelling."""

Market: TypeAlias = tuple[Tile | None, ...]
"""A place's slots, cheapest first. ``None`` is a gap."""

GOODS: Final = ("honey", "nuts", "wood", "cloth")
GEM: Final = "gem"
AMBER: Final = "amber"
STORM: Final = "storm"

_MOST_ICONS = {**dict.fromkeys(GOODS, 3), GEM: 2, AMBER: 3}
KIND: Final = {f"{kind}{n}": kind for kind, most in _MOST_ICONS.items() for n in range(1, most + 1)}
TILES: Final = tuple(KIND)
"""Every tile that can be held. ``amber3`` is sold at the Inn only."""
ICONS: Final = {tile: int(tile[-1]) for tile in TILES}
AMBER_POINTS: Final = {tile: ICONS[tile] if KIND[tile] == AMBER else 0 for tile in TILES}

MERCHANTS: Final = ("camel", "donkey", "elephant", "alpaca", "mule", "reindeer")
MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = 6

INN: Final = 0
BAY: Final = 7
HOME: Final = 14
"""Steps from the Inn to the North Bay and back."""
PLACE_AT: Final = tuple(min(steps, HOME - steps) for steps in range(HOME + 1))
MARKET_SLOTS: Final = 4
INN_TILES: Final[Market] = ("amber1", "amber1", "amber1", "amber1", "amber2", "amber2", "amber3")
STORMS: Final = {2: 24, 3: 22, 4: 20, 5: 18, 6: 16}

STARTING_COINS: Final = 3
HAND_SIZE: Final = 3
ACTIONS_PER_TURN: Final = 2


def first_slot(place: int) -> int:
    """Return the price printed on a place's cheapest slot. Slots are named by their price."""
    return 1 if place == INN else 0


class Contract(NamedTuple):
    """A card. It asks for exactly one of: named goods, any N goods, or any N tiles."""

    id: str
    goods: tuple[int, ...]
    """Icons needed of each good, in the order of ``GOODS``."""
    any_goods: int
    any_tiles: int
    coins: int
    amber: int
