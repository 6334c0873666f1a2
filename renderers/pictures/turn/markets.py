"""What there is to choose from: this market and the next two, or the privileges on offer."""

from typing import Final

from engine.model.pieces import AMBER, HOME, ICONS, INN, MARKET_SLOTS, PLACE_AT, STORM, first_slot
from engine.model.privileges import ON_OFFER, price
from renderers.drawing import theme
from renderers.drawing.canvas import Canvas, Rect
from renderers.drawing.sprites import Tick
from renderers.pictures import widgets
from renderers.pictures.changes import Changes
from renderers.scene import Scene
from renderers.text import names
from renderers.text.words import Words
from renderers.wants import helpful_tiles, own_seat

_SHOWN: Final = 3
_HEADER: Final = 46
_ROW: Final = 70
_GAP: Final = 6
_NAME_WIDTH: Final = 200
HEIGHT: Final = _HEADER + _SHOWN * (_ROW + _GAP) - _GAP


def draw_markets(canvas: Canvas, scene: Scene, words: Words, rect: Rect, changes: Changes) -> None:
    steps = own_seat(scene.view).steps
    if steps == HOME:
        _inn_row(canvas, scene, rect, changes)
        return
    slots = Rect(rect.x + _NAME_WIDTH, rect.y, rect.w - _NAME_WIDTH, _HEADER)
    canvas.text(words("picture-price"), rect.x + 6, slots.cy - 2, 36, theme.SAGE)
    for slot, cell in enumerate(slots.grid(MARKET_SLOTS, gap=_GAP)):
        widgets.price_tag(canvas, slot, cell.cx, cell.cy - 2, 23)
    # The Inn sells nothing to those who are setting out.
    for row, step in enumerate(range(max(steps, 1), HOME + 1)[:_SHOWN]):
        place = PLACE_AT[step]
        cells = slots._replace(y=slots.bottom + row * (_ROW + _GAP), h=_ROW)
        here = step == steps
        name = words("picture-here") if here else widgets.drawn_place(scene, words, place)
        if here:
            canvas.box(cells._replace(x=rect.x, w=_NAME_WIDTH - _GAP), theme.GOLD, 12)
        ink = theme.INK if here else theme.PAPER
        canvas.text(name, rect.x + (16 if here else 6), cells.cy, 44, ink, room=_NAME_WIDTH - 16)
        if place == INN:
            _inn_row(canvas, scene, cells._replace(h=rect.bottom - cells.y), changes)
        else:
            _market_row(canvas, scene, place, cells, changes)


def _market_row(canvas: Canvas, scene: Scene, place: int, rect: Rect, changes: Changes) -> None:
    view, seat = scene.view, own_seat(scene.view)
    helpful = helpful_tiles(view.hand, seat.tiles, seat.privilege)
    for slot, cell in enumerate(rect.grid(MARKET_SLOTS, gap=_GAP)):
        tile = view.markets[place][slot]
        if not tile:
            canvas.box(cell, theme.SHADE, 11)
            continue
        widgets.tile(canvas, tile, cell)
        if tile in helpful:
            canvas.figure(Tick(40), cell.right - 17, cell.y + 18)
        if changes.is_new(place, slot):
            canvas.icon("new", 36, cell.x + 16, cell.y + 16)
        if tile != STORM and (cost := price(tile, slot, seat.privilege)) != slot:
            widgets.price_tag(canvas, cost, cell.x + 22, cell.bottom - 22, 21)


def _inn_row(canvas: Canvas, scene: Scene, rect: Rect, changes: Changes) -> None:
    """Draw the Inn's row with its own prices, in the height that the markets before it leave."""
    row, privilege = scene.view.markets[INN], own_seat(scene.view).privilege
    for index, (tile, cell) in enumerate(zip(row, rect.grid(len(row), gap=_GAP), strict=True)):
        canvas.box(cell, theme.TILE_COLOURS[AMBER] if tile else theme.SHADE, 11)
        if not tile:
            continue
        cost, pips = price(tile, index + first_slot(INN), privilege), ICONS[tile]
        if cell.h > _ROW:
            widgets.price_tag(canvas, cost, cell.cx, cell.y + 30, 25)
            room = cell._replace(y=cell.y + 58, h=cell.h - 62)
        else:
            widgets.price_tag(canvas, cost, cell.x + 22, cell.cy, 21)
            room = Rect(cell.x + 42, cell.y + 2, cell.w - 42, cell.h - 4)
        size = min(room.w - 6, 66, room.h * 4 // (1 + 3 * pips))
        for pip in range(pips):
            canvas.icon(AMBER, size, room.cx, room.cy + (2 * pip + 1 - pips) * size * 3 // 8)
        if changes.is_new(INN, index):
            canvas.icon("new", 36, cell.right - 12, cell.y + 12)


def draw_privileges(canvas: Canvas, scene: Scene, words: Words, rect: Rect) -> None:
    """Draw the privileges on offer, or the one that has been taken."""
    taken = own_seat(scene.view).privilege
    shown = (taken,) if taken else scene.view.privileges[:ON_OFFER]
    for privilege, card in zip(shown, rect.grid(1, len(shown), _GAP), strict=True):
        canvas.box(card, theme.PARCHMENT)
        name = names.privilege_name(words, privilege)
        canvas.text(name, card.x + 14, card.cy, 44, theme.ROYAL, room=220)
        power = Rect(card.x + 240, card.y, card.w - 248, card.h)
        canvas.paragraph(names.privilege_text(words, privilege), power, 36, theme.INK, 2)
