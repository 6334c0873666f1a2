"""The art at any size, in full colour. ``Canvas`` converts and caches what it uses."""

from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias

from PIL import Image, ImageDraw, ImageOps

from renderers.drawing import theme
from renderers.drawing.palette import ASSETS

SMOOTH: Final = 3
"""Pillow draws shapes with hard edges, so they are drawn this many times too large and reduced."""


class Icon(NamedTuple):
    name: str
    size: int

    def draw(self) -> Image.Image:
        return sprite(self.name).resize((self.size, self.size), Image.Resampling.LANCZOS)


class Pawn(NamedTuple):
    merchant: str
    size: int
    heading: int = 0
    """The way it faces: 1 is right and -1 left. With 0 it is a plain medallion."""
    pointed: bool = True

    def draw(self) -> Image.Image:
        size = self.size * SMOOTH
        radius, nose = size // 2, size // SMOOTH // 4 * SMOOTH
        image = Image.new("RGBA", (size + 2 * nose, size))
        pen = ImageDraw.Draw(image)
        x = image.width // 2
        for colour, share in ((theme.INK, 1), (theme.MERCHANT_COLOURS[self.merchant], 0.93)):
            r = radius * share - 1
            pen.circle((x, radius), r, colour)
            if self.heading and self.pointed:
                base = x - r * 0.72
                tip = (x - r * 1.39, radius)
                pen.polygon([(base, radius - r * 0.69), tip, (base, radius + r * 0.69)], colour)
        pen.circle((x, radius), radius * 0.77, theme.WHITE)
        animal = Icon(self.merchant, round(size * 0.62)).draw()
        image.alpha_composite(animal, (x - animal.width // 2, radius - animal.height // 2))
        # The animals are drawn facing left.
        return (ImageOps.mirror(image) if self.heading > 0 else image).reduce(SMOOTH)


class Trophy(NamedTuple):
    size: int

    def draw(self) -> Image.Image:
        image = Image.new("RGBA", (self.size * SMOOTH,) * 2)
        pen, unit = ImageDraw.Draw(image), self.size * SMOOTH / 36

        def at(*corners: float) -> list[float]:
            return [each * unit for each in corners]

        pen.ellipse(at(0, 4, 36, 19), outline=theme.ORANGE, width=round(3 * unit))
        pen.rectangle(at(15, 20, 21, 31), theme.ORANGE)
        bowl = at(7, 1, 29, 23)
        pen.rounded_rectangle(bowl, 9 * unit, theme.GOLD, corners=(False, False, True, True))
        pen.rectangle(at(6, 1, 30, 4), theme.ORANGE)
        pen.rounded_rectangle(at(8, 29, 28, 35), 2 * unit, theme.ORANGE)
        return image.reduce(SMOOTH)


Figure: TypeAlias = Icon | Pawn | Trophy


def load(name: str) -> Image.Image:
    with ASSETS.joinpath("sprites").joinpath(f"{name}.png").open("rb") as file:
        return Image.open(file).convert("RGBA")


sprite = lru_cache(maxsize=32)(load)
