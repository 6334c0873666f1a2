"""Pieces that several pictures share: tiles, holdings, counters and names."""

from collections import Counter
from collections.abc import Mapping, Sequence

from engine.model.pieces import AMBER, ICONS, KIND, STORM, Tile
from renderers.drawing import theme
from renderers.drawing.canvas import Canvas, Rect
from renderers.drawing.lettering import drawable, width_of
from renderers.drawing.sprites import Pawn
from renderers.scene import Player, Scene
from renderers.text import names
from renderers.text.words import Words

_CHIP_GAP = 5
_CHIP_WIDTHS = ((1, 0.65), (0.85, 0.45), (0.75, 0.2), (0.65, 0.15))
"""Of a held tile, in heights, for its first icon and for each further one. Roomiest first."""
_DIE = {1: (0, ()), 2: (0.62, ((-1, -1), (1, 1))), 3: (0.54, ((0, -1), (-1, 1), (1, 1)))}
"""By the number of icons: their size as a share of the tile, and where each goes."""


def drawn_name(words: Words, player: Player) -> str:
    return drawable(player.name) or names.merchant_name(words, player.merchant)


def drawn_place(scene: Scene, words: Words, place: int) -> str:
    own = drawable(names.own_place_name(words, scene.places, place))
    return own or words(f"name-place-{place}.short")


def medallion(canvas: Canvas, player: Player, size: int, x: int, y: int) -> None:
    canvas.figure(Pawn(player.merchant, size), x, y)
    if player.computer:
        canvas.icon("computer", size * 2 // 5, x + size // 3, y + size // 3)


def counter(canvas: Canvas, icon: str, text: str | int, x: int, y: int, size: int, ink: str) -> int:
    """Draw an icon and its number, from the left. Returns the width."""
    canvas.icon(icon, size, x + size // 2, y)
    canvas.text(str(text), x + size + size // 8, y, size, ink)
    return counter_width(text, size)


def counter_width(text: str | int, size: int) -> int:
    return size + size // 8 + width_of(str(text), size)


def gain(canvas: Canvas, amount: int, x: int, y: int) -> None:
    text = names.signed(amount)
    width = width_of(text, 30) + 20
    canvas.box(
        Rect(x - width // 2, y - 12, width, 30), theme.GREEN if amount > 0 else theme.RED, 15
    )
    canvas.text(text, x, y + 3, 30, theme.WHITE, "centre")


def axis_step(top: int, most: int) -> int:
    """Return the least round step (1, 2, 5, 10...) that reaches `top` in at most `most` steps."""
    steps: list[int] = [s * 10**e for e in range(9) for s in (1, 2, 5)]
    return next(step for step in steps if top <= step * most)


def centred_counter(
    canvas: Canvas, icon: str, text: str | int, x: int, y: int, size: int, ink: str
) -> None:
    counter(canvas, icon, text, x - counter_width(text, size) // 2, y, size, ink)


def price_tag(canvas: Canvas, price: int, x: int, y: int, size: int, ink: str) -> None:
    """Draw a price, centred. It is always a digit beside a coin, and so never a quantity."""
    centred_counter(canvas, "coin", price, x, y, size, ink)


def contract_number(canvas: Canvas, number: int, x: int, y: int) -> None:
    canvas.disc(x, y, 22, theme.INK)
    canvas.text(str(number), x, y, 38, theme.WHITE, "centre")


def tile(canvas: Canvas, name: Tile, rect: Rect) -> None:
    canvas.part(tile_face, rect, name)


def tile_face(canvas: Canvas, rect: Rect, name: Tile) -> None:
    canvas.box(rect, theme.TILE_COLOURS[KIND.get(name, STORM)], rect.h // 6)
    tile_icons(canvas, rect, name)


def tile_icons(canvas: Canvas, rect: Rect, name: Tile) -> None:
    """Draw as many icons as a tile has: in a row, or as on a die where that makes them larger."""
    count = ICONS.get(name, 1)
    in_row = min(rect.h * 6 // 7, (rect.w - 4) * 8 // (1 + 7 * count))
    share, spots = _DIE[count]
    on_die = int(min(rect.w, rect.h) * share)
    if in_row >= on_die:
        size, offsets = in_row, [((2 * i + 1 - count) * in_row * 7 // 16, 0) for i in range(count)]
    else:
        free_x, free_y = (rect.w - on_die) // 2 - 2, (rect.h - on_die) // 2 - 2
        size, offsets = on_die, [(x * free_x, y * free_y) for x, y in spots]
    for dx, dy in offsets:
        canvas.icon(KIND.get(name, STORM), size, rect.cx + dx, rect.cy + dy)


def holding(canvas: Canvas, tiles: Sequence[Tile], rect: Rect, new: Mapping[Tile, int]) -> None:
    """Draw tiles one by one while they fit, and otherwise the icons of each kind as a total."""
    singly = [(name, copy) for name, copies in names.counted_tiles(tiles) for copy in range(copies)]
    for first, further in _CHIP_WIDTHS:
        widths = [int(rect.h * (first + further * (ICONS[name] - 1))) for name, _ in singly]
        if sum(widths) + _CHIP_GAP * (len(widths) - 1) <= rect.w:
            x = rect.x
            for (name, copy), width in zip(singly, widths, strict=True):
                tile(canvas, name, Rect(x, rect.y, width, rect.h))
                if copy < new.get(name, 0):
                    canvas.icon("new", 28, x + 9, rect.y + 7)
                x += width + _CHIP_GAP
            return
    totals = Counter(KIND[name] for name, _ in singly for _ in range(ICONS[name]))
    row = rect._replace(w=min(rect.w, len(totals) * rect.h * 9 // 4))
    for (kind, total), cell in zip(
        totals.items(), row.grid(len(totals), gap=_CHIP_GAP), strict=True
    ):
        _total(canvas, kind, total, cell)
        if any(copies and KIND[name] == kind for name, copies in new.items()):
            canvas.icon("new", 28, cell.x + 9, cell.y + 7)


def _total(canvas: Canvas, kind: str, icons: int, rect: Rect) -> None:
    canvas.box(rect, theme.TILE_COLOURS[kind], rect.h // 6)
    size = min(rect.h * 4 // 5, rect.w * 2 // 5)
    canvas.icon(kind, size, rect.x + 3 + size // 2, rect.cy)
    ink, room = theme.PAPER if kind == AMBER else theme.INK, rect.w - size - 6
    canvas.text(f"×{icons}", rect.x + size + 3, rect.cy, min(size, room * 3 // 5), ink, room=room)
