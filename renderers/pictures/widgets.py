"""Pieces that several pictures share: tiles, holdings, counters and names."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby

from engine.model.pieces import AMBER, ICONS, KIND, STORM, Tile
from renderers.drawing import theme
from renderers.drawing.canvas import Canvas, Rect
from renderers.drawing.lettering import drawable, width_of
from renderers.drawing.sprites import Pawn
from renderers.scene import Player, Scene
from renderers.text import names
from renderers.text.words import Words

_CHIP_GAP = 5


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


def price_tag(canvas: Canvas, price: int, x: int, y: int, radius: int) -> None:
    canvas.part(_price_tag, Rect(x - radius, y - radius, 2 * radius, 2 * radius), price)


def _price_tag(canvas: Canvas, rect: Rect, price: int) -> None:
    x, y, radius = rect.cx, rect.cy, rect.w // 2
    canvas.disc(x, y, radius, theme.ORANGE)
    canvas.disc(x, y, radius - 3, theme.GOLD)
    canvas.text(str(price), x, y, radius * 8 // 5, theme.INK, "centre")


def tile(canvas: Canvas, name: Tile, rect: Rect) -> None:
    canvas.part(tile_face, rect, name, 0)


def tile_face(canvas: Canvas, rect: Rect, name: Tile, margin: int) -> None:
    """Draw a tile's icon, and a number if it has several. `margin` stays free at its right."""
    kind = KIND.get(name, STORM)
    canvas.box(rect, theme.TILE_COLOURS[kind], rect.h // 6)
    rect = rect._replace(w=rect.w - margin)
    if ICONS.get(name, 1) == 1:
        canvas.icon(kind, min(rect.h, rect.w) * 6 // 7, rect.cx, rect.cy)
        return
    if kind == AMBER:  # Never an icon and a number, which is how a score is written.
        size = min(rect.h * 6 // 7, rect.w * 9 // (4 + 7 * ICONS[name]))
        for pip in range(ICONS[name]):
            canvas.icon(kind, size, rect.cx + (2 * pip + 1 - ICONS[name]) * size * 2 // 5, rect.cy)
        return
    size = min(rect.h * 6 // 7, rect.w * 4 // 7)
    digit = size * 5 // 9
    left = rect.cx - (size + digit + size // 12) // 2
    canvas.icon(kind, size, left + size // 2, rect.cy)
    x = left + size + size // 12 + digit // 2
    canvas.text(str(ICONS[name]), x, rect.cy, size, theme.INK, "centre")


def holding(canvas: Canvas, tiles: Sequence[Tile], rect: Rect, new: Mapping[Tile, int]) -> None:
    """Draw tiles one by one while they fit, and otherwise one stack for each kind."""
    counted = names.counted_tiles(tiles)
    singly = [(name, copy) for name, copies in counted for copy in range(copies)]
    for unit in (rect.h, rect.h * 7 // 8, rect.h * 3 // 4):
        widths = [unit if ICONS[name] == 1 else unit * 3 // 2 for name, _ in singly]
        if sum(widths) + _CHIP_GAP * (len(widths) - 1) <= rect.w:
            x = rect.x
            for (name, copy), width in zip(singly, widths, strict=True):
                tile(canvas, name, Rect(x, rect.y, width, rect.h))
                if copy < new.get(name, 0):
                    canvas.icon("new", 28, x + 9, rect.y + 7)
                x += width + _CHIP_GAP
            return
    stacks = [Counter(dict(rows)) for _, rows in groupby(counted, lambda row: KIND[row[0]])]
    row = rect._replace(w=min(rect.w, len(stacks) * rect.h * 9 // 4))
    for stack, cell in zip(stacks, row.grid(len(stacks), gap=_CHIP_GAP), strict=True):
        _stack(canvas, stack, cell)
        if any(new.get(name) for name in stack):
            canvas.icon("new", 28, cell.x + 9, cell.y + 7)


def _stack(canvas: Canvas, stack: Counter[Tile], rect: Rect) -> None:
    """Draw a kind's icon beside a line for each size of tile: its icons, times its copies."""
    kind = KIND[next(iter(stack))]
    canvas.box(rect, theme.TILE_COLOURS[kind], rect.h // 6)
    size = min(rect.h * 4 // 5, rect.w * 3 // 7)
    canvas.icon(kind, size, rect.x + 3 + size // 2, rect.cy)
    pitch = (rect.h - 4) // len(stack)
    room = rect.w - size - 7
    for i, (name, copies) in enumerate(stack.items()):
        y = rect.y + 2 + pitch * i + pitch // 2
        label = f"{ICONS[name]}×{copies}" if copies > 1 else str(ICONS[name])
        height = min(pitch + 3, room * 3 // 5)
        canvas.text(label, rect.right - 3 - room // 2, y, height, _ink_on(kind), "centre", room)


def _ink_on(kind: str) -> str:
    return theme.PAPER if kind == AMBER else theme.INK
