"""The 256 colours of every picture.

Pictures are composed directly in this palette, from parts that were converted to it once. That
spares each one a quantisation, and leaves a third of the bytes to compress.
"""

from functools import cache, lru_cache
from importlib.resources import files
from typing import Final

from PIL import Image, ImageColor

ASSETS: Final = files("renderers").joinpath("assets")
_RAMP_STEPS: Final = 12


@cache
def palette_bytes() -> bytes:
    with ASSETS.joinpath("palette.png").open("rb") as file:
        return Image.open(file).convert("RGB").tobytes()


def rgb(index: int) -> tuple[int, ...]:
    return tuple(palette_bytes()[3 * index : 3 * index + 3])


@cache
def index_of(colour: str) -> int:
    return _nearest(*ImageColor.getrgb(colour))


@lru_cache(maxsize=1024)
def ramp(ink: int, background: int) -> bytes:
    """Map each coverage from 0 to 255 to the colour nearest to that much ink on that background."""
    pairs = list(zip(rgb(ink), rgb(background), strict=True))
    steps = [
        _nearest(*(under + (over - under) * step // _RAMP_STEPS for over, under in pairs))
        for step in range(_RAMP_STEPS + 1)
    ]
    return bytes(steps[round(coverage * _RAMP_STEPS / 255)] for coverage in range(256))


def indexed(art: Image.Image, background: int) -> Image.Image:
    """Lay RGBA art on a background, and convert it to one palette index a pixel."""
    flat = Image.new("RGB", art.size, rgb(background))
    flat.paste(art, mask=art)
    converted = flat.quantize(palette=_palette_image(), dither=Image.Dither.NONE)
    return Image.frombytes("L", art.size, converted.tobytes())


@cache
def _palette_image() -> Image.Image:
    image = Image.new("P", (1, 1))
    image.putpalette(palette_bytes())
    return image


def _nearest(red: int, green: int, blue: int) -> int:
    data = palette_bytes()
    errors = [
        3 * (r - red) ** 2 + 4 * (g - green) ** 2 + 2 * (b - blue) ** 2
        for r, g, b in zip(data[::3], data[1::3], data[2::3], strict=True)
    ]
    return errors.index(min(errors))
