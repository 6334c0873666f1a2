"""What there is to choose from: this market and the next two, or the privileges on offer."""

from typing import Final

from engine.model.pieces import HOME, INN, MARKET_SLOTS, PLACE_AT, STORM, Tile, first_slot
from engine.model.privileges import ON_OFFER, price
from renderers.drawing import theme
from renderers.drawing.canvas import Canvas, Rect
from renderers.pictures import widgets
from renderers.scene import Scene
from renderers.text import names
from renderers.text.turn_text import MARKETS_SHOWN
from renderers.text.words import Words
from renderers.wants import completing_tiles, own_seat

_PRICES: Final = 46
_ROW: Final = 66
_GAP: Final = 7
_NAME_WIDTH: Final = 180
HEIGHT: Final = _PRICES + MARKETS_SHOWN * (_ROW + _GAP) - _GAP


def draw_markets(canvas: Canvas, scene: Scene, words: Words, rect: Rect) -> None:
    steps = own_seat(scene.view).steps
    if steps == HOME:
        _inn_here(canvas, scene, words, rect)
        return
    slots = Rect(rect.x + _NAME_WIDTH, rect.y, rect.w - _NAME_WIDTH, _PRICES)
    canvas.text(words("picture-price"), rect.x + 6, slots.cy, 36, theme.SAGE)
    if steps:
        _here(canvas, words, rect._replace(y=slots.bottom, h=_ROW))
    # The Inn sells nothing to those who are setting out.
    places = [PLACE_AT[step] for step in range(max(steps, 1), HOME + 1)[:MARKETS_SHOWN]]
    prices = _prices(scene, places[0])
    for cost, cell in zip(prices, slots.grid(MARKET_SLOTS, gap=_GAP), strict=True):
        widgets.price_tag(canvas, cost, cell.cx, cell.cy - 3, 42, theme.PAPER)
    for row, place in enumerate(places):
        cells = slots._replace(y=slots.bottom + row * (_ROW + _GAP), h=_ROW)
        if row or not steps:
            name = widgets.drawn_place(scene, words, place)
            canvas.text(name, rect.x + 4, cells.cy, 42, theme.PAPER, room=_NAME_WIDTH - 10)
        if place == INN:
            _inn_ahead(canvas, scene, cells)
        else:
            _market_row(canvas, scene, place, cells, prices)


def _here(canvas: Canvas, words: Words, rect: Rect) -> None:
    """Frame a row of what is on sale where the player stands."""
    canvas.box(Rect(rect.x - 4, rect.y - 4, rect.w + 8, rect.h + 8), theme.GOLD, 8)
    canvas.text(words("picture-here"), rect.x + 6, rect.cy, 48, theme.INK, room=_NAME_WIDTH - 14)


def _prices(scene: Scene, place: int) -> list[int]:
    """List what each slot would cost this player."""
    privilege = own_seat(scene.view).privilege
    return [
        price(tile, slot, privilege) if tile and tile != STORM else slot
        for slot, tile in enumerate(scene.view.markets[place], first_slot(place))
    ]


def _market_row(canvas: Canvas, scene: Scene, place: int, rect: Rect, headed: list[int]) -> None:
    """Draw a market. A tile has a price of its own only where its column is `headed` by another."""
    cells = rect.grid(MARKET_SLOTS, gap=_GAP)
    row = zip(scene.view.markets[place], cells, _prices(scene, place), headed, strict=True)
    for tile, cell, cost, column_price in row:
        _slot(canvas, scene, tile, cell, None if cost == column_price or tile == STORM else cost)


def _slot(canvas: Canvas, scene: Scene, tile: Tile | None, rect: Rect, cost: int | None) -> None:
    seat = own_seat(scene.view)
    if tile:
        completes = tile in completing_tiles(scene.view.hand, seat.tiles, seat.privilege)
        canvas.part(_tile_on_sale, rect, tile, completes, cost)
    else:
        canvas.box(rect, theme.SHADE, 11)


def _tile_on_sale(
    canvas: Canvas, rect: Rect, tile: Tile, completes: bool, cost: int | None
) -> None:
    face = rect
    if cost is not None:
        canvas.box(rect, theme.PINE, 11)
        widgets.price_tag(canvas, cost, rect.x + 33, rect.cy, 36, theme.PAPER)
        face = rect._replace(x=rect.x + 66, w=rect.w - 66)
    if completes:
        canvas.box(face, theme.GREEN, 11)
        canvas.icon("contract", 32, face.right - 19, face.cy)
        face = face.inset(4)._replace(w=face.w - 40)
    widgets.tile_face(canvas, face, tile)


def _inn_here(canvas: Canvas, scene: Scene, words: Words, rect: Rect) -> None:
    """Draw the Inn's tiles in rows of four, as their buttons are."""
    on_sale = zip(scene.view.markets[INN], _prices(scene, INN), strict=True)
    tiles = [(tile, cost) for tile, cost in on_sale if tile]
    for first, band in zip(range(0, len(tiles), MARKET_SLOTS), rect.grid(1, 2, 8), strict=False):
        row = Rect(band.x, band.y + _PRICES, band.w, _ROW + 8)
        canvas.text(words("picture-price"), band.x + 6, band.y + _PRICES // 2, 36, theme.SAGE)
        _here(canvas, words, row)
        cells = row._replace(x=row.x + _NAME_WIDTH, w=row.w - _NAME_WIDTH).grid(
            MARKET_SLOTS, 1, _GAP
        )
        for (tile, cost), cell in zip(tiles[first:], cells, strict=False):
            widgets.price_tag(canvas, cost, cell.cx, band.y + _PRICES // 2 - 3, 42, theme.PAPER)
            _slot(canvas, scene, tile, cell, None)


def _inn_ahead(canvas: Canvas, scene: Scene, rect: Rect) -> None:
    row = scene.view.markets[INN]
    for tile, cost, cell in zip(row, _prices(scene, INN), rect.grid(len(row), gap=4), strict=True):
        if tile:
            canvas.part(_inn_tile, cell, tile, cost)


def _inn_tile(canvas: Canvas, rect: Rect, tile: Tile, cost: int) -> None:
    widgets.price_tag(canvas, cost, rect.cx, rect.y + 15, 30, theme.PAPER)
    widgets.tile_face(canvas, rect._replace(y=rect.y + 31, h=rect.h - 31), tile)


def draw_privileges(canvas: Canvas, scene: Scene, words: Words, rect: Rect) -> None:
    """Draw the privileges on offer, or the one that has been taken."""
    taken = own_seat(scene.view).privilege
    shown = (taken,) if taken else scene.view.privileges[:ON_OFFER]
    for privilege, card in zip(shown, rect.grid(1, len(shown), _GAP), strict=True):
        canvas.box(card, theme.PARCHMENT, 4)
        canvas.icon("privilege", 44, card.x + 30, card.cy)
        name = names.privilege_name(words, privilege)
        canvas.text(name, card.x + 58, card.cy, 42, theme.ROYAL, room=210)
        power = Rect(card.x + 276, card.y, card.w - 284, card.h)
        canvas.paragraph(names.privilege_text(words, privilege), power, 34, theme.INK, 2)
