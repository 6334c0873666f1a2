"""A picture being composed in the fixed palette.

Everything is stamped. A stamp's soft edge is blended beforehand with the one colour found under
it, so it can be cached, and drawing it is a masked copy.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Literal, NamedTuple, Self, TypeVarTuple, cast

from PIL import Image, ImageDraw

from renderers.drawing import lettering, png, theme
from renderers.drawing.palette import index_of, indexed, palette_bytes, ramp
from renderers.drawing.sprites import SMOOTH, Figure, Icon, load

Align = Literal["left", "centre", "right"]
Details = TypeVarTuple("Details")
_LARGEST_BOX_STAMP = 16_000
_VISIBLE = [255 if alpha > 12 else 0 for alpha in range(256)]


class Rect(NamedTuple):
    x: int
    y: int
    w: int
    h: int

    @property
    def right(self) -> int:
        return self.x + self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    @property
    def cx(self) -> int:
        return self.x + self.w // 2

    @property
    def cy(self) -> int:
        return self.y + self.h // 2

    def inset(self, by: int) -> "Rect":
        return Rect(self.x + by, self.y + by, self.w - 2 * by, self.h - 2 * by)

    def grid(self, columns: int, rows: int = 1, gap: int = 10) -> list["Rect"]:
        """Split the rectangle into equal cells, row by row."""
        across, down = (self.w + gap) // columns, (self.h + gap) // rows
        return [
            Rect(self.x + column * across, self.y + row * down, across - gap, down - gap)
            for row in range(rows)
            for column in range(columns)
        ]


def stacked(x: int, y: int, width: int, heights: Iterable[int], gap: int) -> list[Rect]:
    """Stack rows of these heights downwards from the point. A row of no height takes no gap."""
    rows = []
    for height in heights:
        rows.append(Rect(x, y, width, height))
        if height:
            y += height + gap
    return rows


class _Stamp(NamedTuple):
    pixels: Image.Image
    mask: Image.Image


class Canvas:
    def __init__(self, width: int, height: int, background: int | None = None) -> None:
        fill = index_of(theme.NIGHT) if background is None else background
        self._image = Image.new("L", (width, height), fill)
        self._pixels = self._image.load()  # Reads a pixel several times as fast as `getpixel`.

    @property
    def size(self) -> tuple[int, int]:
        return self._image.size

    def paste(self, other: Self, x: int = 0, y: int = 0) -> None:
        self._image.paste(other._image, (x, y))

    def backdrop(self, name: str, y: int = 0) -> None:
        """Paste a painting, scaled to the canvas's width."""
        self._image.paste(_backdrop(name, self._image.width), (0, y))

    def part(
        self, draw: "Callable[[Canvas, Rect, *Details], None]", rect: Rect, *details: *Details
    ) -> None:
        """Call ``draw(canvas, rect, *details)`` once, and from then on stamp what it drew.

        It must fill the rectangle but for its corners, and depend on nothing but its arguments.
        """
        x, y, w, h = rect
        self._put(_part(draw, w, h, self._background(x + w // 2, y), details), x, y)

    def box(self, rect: Rect, colour: str, radius: int = 14, on: str = "") -> None:
        ink = index_of(colour)
        x, y, w, h = rect
        r = min(radius, w // 2, h // 2)
        if w * h <= _LARGEST_BOX_STAMP:
            self._put(_box(w, h, r, ink, self._background(x + w // 2, y, on)), x, y)
            return
        # Only a large box's corners need a stamp: a disc in each, under two plain bars.
        for left in (x, x + w - 2 * r):
            for top in (y, y + h - 2 * r):
                corner = (x if left == x else x + w - 1), (y if top == y else y + h - 1)
                background = self._background(*corner, on)
                self._put(_box(2 * r, 2 * r, r, ink, background), left, top)
        self._image.paste(ink, (x + r, y, x + w - r, y + h))
        self._image.paste(ink, (x, y + r, x + w, y + h - r))

    def framed(self, rect: Rect, colour: str, frame: str, line: int, radius: int = 14) -> None:
        self.box(rect, frame, radius)
        self.box(rect.inset(line), colour, radius - line, on=frame)

    def disc(self, x: int, y: int, radius: int, colour: str) -> None:
        self.box(Rect(x - radius, y - radius, 2 * radius, 2 * radius), colour, radius)

    def figure(self, figure: Figure, x: int, y: int, on: str = "") -> None:
        """Draw a figure centred on the point."""
        stamp = _figure(figure, self._background(x, y, on))
        width, height = stamp.pixels.size
        self._put(stamp, x - width // 2, y - height // 2)

    def icon(self, name: str, size: int, x: int, y: int) -> None:
        self.figure(Icon(name, size), x, y)

    def text(
        self,
        text: str,
        x: int,
        y: int,
        size: int,
        colour: str,
        align: Align = "left",
        room: int = theme.WIDTH,
    ) -> int:
        """Draw one line, its capitals centred on `y`, no wider than `room`. Returns its width."""
        text, size, width, shift = _laid_out(text, size, room, align)
        x -= shift
        stamp, dx, dy = _letters(text, size, index_of(colour), self._background(x + width // 2, y))
        self._put(stamp, x + dx, y + dy)
        return width

    def paragraph(self, text: str, rect: Rect, size: int, colour: str, lines: int) -> None:
        """Draw text wrapped and centred in the rectangle."""
        rows, size = lettering.wrapped(text, size, rect.w, lines)
        pitch = size * 8 // 7
        top = rect.cy - pitch * (len(rows) - 1) // 2
        for i, row in enumerate(rows):
            self.text(row, rect.cx, top + i * pitch, size, colour, "centre", rect.w)

    def line(self, points: list[tuple[int, int]], width: int, colour: str) -> None:
        """Draw a line through the points. It is not cached, so is too slow for every turn."""
        left, top = (min(axis) - width for axis in zip(*points, strict=True))
        right, bottom = (max(axis) + width for axis in zip(*points, strict=True))
        mask = Image.new("L", ((right - left) * SMOOTH, (bottom - top) * SMOOTH))
        path = [((x - left) * SMOOTH, (y - top) * SMOOTH) for x, y in points]
        ImageDraw.Draw(mask).line(path, 255, width * SMOOTH, joint="curve")
        stamp = _tinted(mask.reduce(SMOOTH), index_of(colour), self._background(left, top))
        self._put(stamp, left, top)

    def image(self) -> Image.Image:
        image = self._image.copy()
        image.putpalette(palette_bytes())
        return image

    def png(self) -> bytes:
        return png.encode(self._image, palette_bytes())

    def _background(self, x: int, y: int, on: str = "") -> int:
        """Return the colour to blend edges with: `on` if given, or else the one at the point."""
        assert self._pixels is not None
        return index_of(on) if on else cast(int, self._pixels[x, y])

    def _put(self, stamp: _Stamp, x: int, y: int) -> None:
        self._image.paste(stamp.pixels, (x, y), stamp.mask)


def forget_stamps() -> None:
    """Free the cached stamps, which come to over 20 MB. Each is made again when next needed."""
    for cached in (_part, _box, _figure, _letters):
        cached.cache_clear()


def _tinted(coverage: Image.Image, ink: int, background: int) -> _Stamp:
    pixels = Image.frombytes(
        "L", coverage.size, coverage.tobytes().translate(ramp(ink, background))
    )
    return _Stamp(pixels, coverage.point(_VISIBLE, "1"))


@lru_cache(maxsize=384)
def _part(
    draw: Callable[..., None], width: int, height: int, background: int, details: tuple[object, ...]
) -> _Stamp:
    canvas = Canvas(width, height, background)
    draw(canvas, Rect(0, 0, width, height), *details)
    return _Stamp(canvas._image, canvas._image.point(_all_but(background), "1"))


@cache
def _all_but(index: int) -> list[int]:
    return [255 * (each != index) for each in range(256)]


@cache
def _backdrop(name: str, width: int) -> Image.Image:
    art = load(name)
    art.thumbnail((width, art.height), Image.Resampling.LANCZOS)
    return indexed(art, index_of(theme.NIGHT))


@lru_cache(maxsize=512)
def _box(width: int, height: int, radius: int, ink: int, background: int) -> _Stamp:
    mask = Image.new("L", (width * SMOOTH, height * SMOOTH))
    bounds = (0, 0, mask.width - 1, mask.height - 1)
    ImageDraw.Draw(mask).rounded_rectangle(bounds, radius * SMOOTH, 255)
    return _tinted(mask.reduce(SMOOTH), ink, background)


@lru_cache(maxsize=768, typed=True)
def _figure(figure: Figure, background: int) -> _Stamp:
    art = figure.draw()
    return _Stamp(indexed(art, background), art.getchannel("A").point(_VISIBLE, "1"))


@lru_cache(maxsize=2048)
def _laid_out(text: str, size: int, room: int, align: Align) -> tuple[str, int, int, int]:
    """Return the text and size that fit, their width, and how far left of the point they start."""
    text, size = lettering.fitted(text, size, room)
    width = lettering.width_of(text, size)
    return text, size, width, {"left": 0, "centre": width // 2, "right": width}[align]


@lru_cache(maxsize=1024)
def _letters(text: str, size: int, ink: int, background: int) -> tuple[_Stamp, int, int]:
    mask, dx, dy = lettering.coverage(text, size)
    return _tinted(mask, ink, background), dx, dy
