"""A whole set of tiles and cards on one sheet, to lay beside the box."""

from collections import Counter

from engine.formats.components import Components
from engine.model.pieces import AMBER, GOODS, TILES, Contract
from renderers.drawing import theme
from renderers.drawing.canvas import Canvas, Rect
from renderers.drawing.lettering import drawable
from renderers.drawing.theme import MARGIN, WIDTH
from renderers.pictures import widgets
from renderers.text.words import Words

_TYPED_TILES = [name for name in TILES if name != "amber3"]  # The game adds the Inn's itself.
_GAP = 12
_HEADING = 76
_TILE_COLUMNS, _TILE_HEIGHT = 6, 96
_CARD_COLUMNS, _CARD_HEIGHT = 6, 220


def draw_component_sheet(box: Components, words: Words) -> bytes:
    """Draw every kind of tile, even one left out, and the cards in the order of the file."""
    tiles = _cells(MARGIN + _HEADING, len(_TYPED_TILES), _TILE_COLUMNS, _TILE_HEIGHT)
    top = tiles[-1].bottom + _GAP + _HEADING
    cards = _cells(top, len(box.contracts), _CARD_COLUMNS, _CARD_HEIGHT)
    canvas = Canvas(WIDTH, cards[-1].bottom + MARGIN)
    for heading, below in (
        (words("sheet-tiles", n=len(box.tiles)), tiles[0]),
        (words("sheet-contracts", n=len(box.contracts)), cards[0]),
    ):
        canvas.text(heading, below.x + 6, below.y - _HEADING // 2, 48, theme.PAPER)
    copies = Counter(box.tiles)
    for name, cell in zip(_TYPED_TILES, tiles, strict=True):
        canvas.box(cell, theme.PINE, 18)
        widgets.tile(canvas, name, Rect(cell.x + 10, cell.y + 10, 120, cell.h - 20))
        ink = theme.PAPER if copies[name] else theme.ORANGE
        canvas.text(f"× {copies[name]}", cell.x + 144, cell.cy, 52, ink, room=cell.w - 152)
    for card, cell in zip(box.contracts, cards, strict=True):
        _card(canvas, words, card, cell)
    return canvas.png()


def _cells(top: int, count: int, columns: int, height: int) -> list[Rect]:
    rows = -(-count // columns)
    area = Rect(MARGIN, top, WIDTH - 2 * MARGIN, rows * (height + _GAP) - _GAP)
    return area.grid(columns, rows, _GAP)[:count]


def _card(canvas: Canvas, words: Words, card: Contract, rect: Rect) -> None:
    canvas.box(rect, theme.TIMBER, 18)
    canvas.box(Rect(rect.x + 5, rect.y + 44, rect.w - 10, rect.h - 49), theme.PAPER, 14)
    canvas.text(drawable(card.id), rect.cx, rect.y + 23, 32, theme.WHITE, "centre", rect.w - 24)
    area = Rect(rect.x + 13, rect.y + 52, rect.w - 26, 104)
    if card.any_goods or card.any_tiles:
        kind = "goods" if card.any_goods else "tiles"
        canvas.box(area, theme.PARCHMENT, 10)
        _counters(canvas, [(kind, card.any_goods or card.any_tiles)], area.cx, area.y + 37, 56)
        label = words(f"picture-any-{kind}")
        canvas.text(label, area.cx, area.bottom - 20, 30, theme.INK, "centre", area.w - 8)
    else:
        needs = [need for need in zip(GOODS, card.goods, strict=True) if need[1]]
        rows = 2 if len(needs) > 2 else 1
        for need, cell in zip(needs, area.grid(min(2, len(needs)), rows, 5), strict=False):
            canvas.box(cell, theme.TILE_COLOURS[need[0]], 10)
            size = 64 if len(needs) == 1 else 50 if rows == 1 else 42
            _counters(canvas, [need], cell.cx, cell.cy, size)
    _counters(canvas, [(AMBER, card.amber), ("coin", card.coins)], rect.cx, rect.bottom - 34, 44)


def _counters(canvas: Canvas, counts: list[tuple[str, int]], x: int, y: int, size: int) -> None:
    """Draw counters side by side, centred on the point."""
    gap = size // 2
    x -= (sum(widgets.counter_width(count, size) + gap for _, count in counts) - gap) // 2
    for icon, count in counts:
        x += widgets.counter(canvas, icon, count, x, y, size, theme.INK) + gap
