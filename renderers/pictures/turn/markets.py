"""What there is to choose from: this market and the next two, or the privileges on offer."""

from typing import Final

from engine.model.pieces import (
    AMBER,
    HOME,
    ICONS,
    INN,
    KIND,
    MARKET_SLOTS,
    PLACE_AT,
    STORM,
    Tile,
    first_slot,
)
from engine.model.privileges import ON_OFFER, price
from renderers.drawing import theme
from renderers.drawing.canvas import Canvas, Rect
from renderers.pictures import widgets
from renderers.pictures.changes import Changes
from renderers.scene import Scene
from renderers.text import names
from renderers.text.words import Words
from renderers.wants import cards_helped, own_seat

_SHOWN: Final = 3
_HEADER: Final = 46
_ROW: Final = 70
_GAP: Final = 6
_NAME_WIDTH: Final = 180
_MARK: Final = 17
"""The radius of a contract's number on a tile."""
_MOST_MARKS: Final = 4
HEIGHT: Final = _HEADER + _SHOWN * (_ROW + _GAP) - _GAP


def draw_markets(canvas: Canvas, scene: Scene, words: Words, rect: Rect, changes: Changes) -> None:
    steps = own_seat(scene.view).steps
    if steps == HOME:
        _inn_row(canvas, scene, rect, changes)
        return
    slots = Rect(rect.x + _NAME_WIDTH, rect.y, rect.w - _NAME_WIDTH, _HEADER)
    if steps:  # One frame holds the tiles on sale and, above each, the button that buys it.
        frame = Rect(rect.x - 4, rect.y - 3, rect.w + 8, _HEADER + _ROW + 6)
        canvas.box(frame, theme.GOLD, 14)
        canvas.text(
            words("picture-here"), rect.x + 12, frame.cy, 48, theme.INK, room=_NAME_WIDTH - 20
        )
    else:
        canvas.text(words("picture-price"), rect.x + 6, slots.cy - 2, 36, theme.SAGE)
    prices = _header(canvas, scene, words, slots)
    # The Inn sells nothing to those who are setting out.
    for row, step in enumerate(range(max(steps, 1), HOME + 1)[:_SHOWN]):
        place = PLACE_AT[step]
        cells = slots._replace(y=slots.bottom + row * (_ROW + _GAP), h=_ROW)
        if step != steps:
            name = widgets.drawn_place(scene, words, place)
            canvas.text(name, rect.x + 4, cells.cy, 42, theme.PAPER, room=_NAME_WIDTH - 10)
        if place == INN:
            _inn_row(canvas, scene, cells._replace(h=rect.bottom - cells.y), changes)
        else:
            _market_row(canvas, scene, place, cells, prices, changes)


def _header(canvas: Canvas, scene: Scene, words: Words, rect: Rect) -> list[int]:
    """Head each column with its price, as on the button that buys it, and return the prices."""
    seat, prices = own_seat(scene.view), []
    for slot, cell in enumerate(rect.grid(MARKET_SLOTS, gap=_GAP)):
        tile = scene.view.markets[seat.place][slot] if seat.steps else None
        prices.append(price(tile, slot, seat.privilege) if tile and tile != STORM else slot)
        label = words("ui-price", price=prices[-1])
        button = Rect(cell.x + 16, cell.y + 1, cell.w - 32, cell.h - 5)
        canvas.part(_button, button, tile and KIND.get(tile, STORM), label)
    return prices


def _button(canvas: Canvas, rect: Rect, icon: str | None, label: str) -> None:
    canvas.box(rect, theme.BUTTON, 12)
    if icon:
        canvas.icon(icon, 36, rect.cx - 30, rect.cy)
    canvas.text(label, rect.cx + 22 * bool(icon), rect.cy, 40, theme.WHITE, "centre")


def _market_row(
    canvas: Canvas, scene: Scene, place: int, rect: Rect, prices: list[int], changes: Changes
) -> None:
    view, seat = scene.view, own_seat(scene.view)
    helped = cards_helped(view.hand, seat.tiles, seat.privilege)
    for slot, cell in enumerate(rect.grid(MARKET_SLOTS, gap=_GAP)):
        tile = view.markets[place][slot]
        if not tile:
            canvas.box(cell, theme.SHADE, 11)
            continue
        canvas.part(_marked_tile, cell, tile, helped.get(tile, ()))
        if changes.is_new(place, slot):
            canvas.icon("new", 32, cell.x + 12, cell.y + 13)
        if tile != STORM and (cost := price(tile, slot, seat.privilege)) != prices[slot]:
            widgets.price_tag(canvas, cost, cell.x + 18, cell.bottom - 19, 19)


def _marked_tile(canvas: Canvas, cell: Rect, tile: Tile, cards: tuple[int, ...]) -> None:
    """Draw a tile, with the number of each contract that it helps, as that card shows it."""
    labels = [str(card + 1) for card in cards]
    if len(labels) > _MOST_MARKS:
        labels[_MOST_MARKS - 1 :] = ["+"]
    columns, size = (len(labels) + 1) // 2, 2 * _MARK
    widgets.tile_face(canvas, cell, tile, margin=columns * size)
    for index, label in enumerate(labels):
        column, row = divmod(index, 2)
        x = cell.right - (columns - column) * size + _MARK - 1
        y = cell.cy if len(labels) == 1 else cell.cy + (2 * row - 1) * _MARK
        canvas.disc(x, y, _MARK, theme.INK)
        canvas.text(label, x, y, 34, theme.WHITE, "centre")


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
