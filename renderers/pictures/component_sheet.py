"""Tiles and cards laid out with their numbers: a page for a phone, or a whole set on one sheet."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Final

from engine.formats.box_identity import counted_cards
from engine.formats.components import TYPED_TILES, Components
from engine.model.pieces import STORM, Contract, Tile
from renderers.drawing import theme
from renderers.drawing.canvas import Canvas, Rect
from renderers.drawing.theme import PHONE_WIDTH
from renderers.pictures import widgets
from renderers.pictures.turn.contracts import draw_printed_card
from renderers.text.words import Words

_MARGIN: Final = 10
_COLUMNS: Final = 3
"""In the width of a phone."""
_HEADING: Final = 76
_TILE_HEIGHT: Final = 90
_CARD_HEIGHT: Final = 184


def draw_tiles(tiles: Sequence[Tile]) -> bytes:
    return _tiles(tiles, 1).png()


def draw_cards(cards: Mapping[Contract, int], words: Words) -> bytes:
    return _cards(cards, words, 1).png()


def draw_component_sheet(box: Components, words: Words) -> bytes:
    parts = {
        words("sheet-tiles", n=len(box.tiles)): _tiles(box.tiles, 2),
        words("sheet-contracts", n=len(box.contracts)): _cards(
            counted_cards(box.contracts), words, 2
        ),
    }
    canvas, top = Canvas(2 * PHONE_WIDTH, sum(_HEADING + p.size[1] for p in parts.values())), 0
    for heading, part in parts.items():
        canvas.text(heading, 2 * _MARGIN, top + _HEADING // 2, 48, theme.PAPER)
        canvas.paste(part, 0, top + _HEADING)
        top += _HEADING + part.size[1]
    return canvas.png()


def _grid(count: int, height: int, phones: int) -> tuple[Canvas, list[Rect]]:
    columns = _COLUMNS * phones
    rows = -(-count // columns)
    canvas = Canvas(PHONE_WIDTH * phones, rows * (height + _MARGIN) + _MARGIN)
    return canvas, Rect(0, 0, *canvas.size).inset(_MARGIN).grid(columns, rows, _MARGIN)[:count]


def _tiles(tiles: Sequence[Tile], phones: int) -> Canvas:
    """Draw every kind of tile, even one of which there is none, and any storms."""
    copies, kinds = Counter(tiles), [*TYPED_TILES, *{STORM}.intersection(tiles)]
    canvas, cells = _grid(len(kinds), _TILE_HEIGHT, phones)
    for name, cell in zip(kinds, cells, strict=True):
        canvas.box(cell, theme.PINE, 18)
        widgets.tile(canvas, name, Rect(cell.x + 8, cell.y + 8, 160, cell.h - 16))
        ink = theme.PAPER if copies[name] else theme.SAGE
        canvas.text(f"×{copies[name]}", cell.x + 178, cell.cy, 52, ink, room=cell.w - 184)
    return canvas


def _cards(cards: Mapping[Contract, int], words: Words, phones: int) -> Canvas:
    canvas, cells = _grid(len(cards), _CARD_HEIGHT, phones)
    for (card, copies), cell in zip(cards.items(), cells, strict=True):
        draw_printed_card(canvas, words, card, copies, cell)
    return canvas
