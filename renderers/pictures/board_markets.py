"""The stalls under the road."""

from functools import cache
from typing import Final

from engine.model.pieces import INN, INN_TILES, MARKET_SLOTS, Tile, first_slot
from renderers.drawing import theme
from renderers.drawing.canvas import Canvas, Rect
from renderers.drawing.theme import PLACE_X
from renderers.pictures import widgets
from renderers.pictures.changes import Changes
from renderers.scene import Scene
from renderers.text.words import Words

MARKETS_BOTTOM: Final = 800
_TOP: Final = 394
_SIGN_HEIGHT: Final = 50
_STRIPES: Final = 7
_STALLS: Final = tuple(
    Rect(x - width // 2, _TOP, width, MARKETS_BOTTOM - _TOP)
    for x, width in zip(PLACE_X, (203, *[189] * 7), strict=True)
)
_SLOTS: Final = tuple(
    Rect(stall.x + 5, _TOP + 72, stall.w - 10, stall.h - 76).grid(
        1, len(INN_TILES) if place == INN else MARKET_SLOTS, gap=4 if place == INN else 6
    )
    for place, stall in enumerate(_STALLS)
)


@cache
def empty_board() -> Canvas:
    """Draw the landscape and the bare stalls, which no game changes."""
    canvas = Canvas(theme.WIDTH, MARKETS_BOTTOM)
    canvas.backdrop("landscape")
    for place, stall in enumerate(_STALLS):
        canvas.box(stall, theme.BARK)
        stripe = stall.w // _STRIPES
        for i in range(_STRIPES):
            colour = theme.PAPER if i % 2 else theme.ROYAL if place == INN else theme.RED
            canvas.box(Rect(stall.x + i * stripe, _TOP + 30, stripe, 38), colour)
        for slot in _SLOTS[place]:
            canvas.framed(slot, theme.BARK, theme.TIMBER, 2, slot.h // 6)
    between = (_STALLS[0].right + _STALLS[1].x) // 2
    for price, slot in enumerate(_SLOTS[1]):
        widgets.price_tag(canvas, price, between, slot.cy, 38, theme.PAPER)
    return canvas


def draw_markets(canvas: Canvas, scene: Scene, words: Words, changes: Changes) -> None:
    for place, row in enumerate(scene.view.markets):
        sign = _STALLS[place]._replace(h=_SIGN_HEIGHT)
        highlighted = changes.traded_at(place)
        canvas.box(sign, theme.GOLD if highlighted else theme.TIMBER, 8)
        name = widgets.drawn_place(scene, words, place)
        ink = theme.INK if highlighted else theme.PAPER
        canvas.text(name, sign.cx, sign.cy, 37, ink, "centre", sign.w - 12)
        if highlighted and place == INN:
            canvas.icon("new", 34, sign.x + 8, sign.y + 2)
        for index, (tile, slot) in enumerate(zip(row, _SLOTS[place], strict=True)):
            price = index + first_slot(place)
            if place == INN and tile:
                canvas.part(_inn_tile, slot, tile, price)
            elif tile:
                widgets.tile(canvas, tile, slot)
            if tile and changes.is_new(place, index):
                canvas.icon("new", 42, slot.right - 19, slot.y + 19)


def _inn_tile(canvas: Canvas, slot: Rect, tile: Tile, price: int) -> None:
    canvas.box(slot, theme.BARK, 1)
    widgets.price_tag(canvas, price, slot.x + 30, slot.cy, 34, theme.PAPER)
    widgets.tile_face(canvas, slot._replace(x=slot.x + 66, w=slot.w - 66), tile)
