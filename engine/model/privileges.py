"""The Privileges variant: the eight powers and the numbers that they change."""

from typing import Final

from engine.model.pieces import HAND_SIZE, ICONS, Tile

DOUBLE_TAX: Final = "double_tax"
FREE_TRAVEL: Final = "free_travel"
BULK_BUY: Final = "bulk_buy"
DISCOUNT: Final = "discount"
SWAP: Final = "swap"
ALL_WILD: Final = "all_wild"
BARGAIN: Final = "bargain"
BIG_HAND: Final = "big_hand"

PRIVILEGES: Final = (DOUBLE_TAX, FREE_TRAVEL, BULK_BUY, DISCOUNT, SWAP, ALL_WILD, BARGAIN, BIG_HAND)
ON_OFFER: Final = 3
"""How many of the row's leftmost privileges a player chooses from."""


def tax_income(privilege: str | None) -> int:
    return 2 if privilege == DOUBLE_TAX else 1


def hand_size(privilege: str | None) -> int:
    return 2 * HAND_SIZE if privilege == BIG_HAND else HAND_SIZE


def price(tile: Tile, slot: int, privilege: str | None) -> int:
    """Return what the tile on that slot costs the holder of that privilege."""
    return min(slot, 1) if privilege == BARGAIN and ICONS[tile] == 1 else slot
