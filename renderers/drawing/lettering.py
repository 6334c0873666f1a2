"""Text for pictures: what the font can draw, and how to make it fit."""

import unicodedata
from functools import lru_cache
from typing import Final

from PIL import Image, ImageDraw, ImageFont

from renderers.drawing.palette import ASSETS
from renderers.text.user_text import one_line

_FONT: Final = ASSETS.joinpath("fonts").joinpath("FiraSansCondensed-Bold.ttf")
_CAP_HEIGHT: Final = 0.69
_SMALLEST_SHARE: Final = 0.75
_LONGEST_NAME: Final = 64


@lru_cache(maxsize=4)  # Each size holds 300 KB, and is needed only for a letter not yet cached.
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is the same on every host; Raqm is there only on some.
    return ImageFont.truetype(str(_FONT), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def width_of(text: str, size: int) -> int:
    return sum(_advance(char, size) for char in text)


def coverage(text: str, size: int) -> tuple[Image.Image, int, int]:
    """Return the text's mask, and its offset from the left end of the capitals' middle line.

    The basic layout does not kern this font, so cached letters give FreeType's own pixels.
    """
    placed, pen = [], 0
    for char in text or " ":
        letter, dx, dy = _letter(char, size)
        placed.append((letter, pen + dx, dy))
        pen += _advance(char, size)
    left, top = min(x for _, x, _ in placed), min(y for _, _, y in placed)
    right = max(x + letter.width for letter, x, _ in placed)
    bottom = max(y + letter.height for letter, _, y in placed)
    mask = Image.new("L", (right - left, bottom - top))
    for letter, x, y in placed:
        mask.paste(255, (x - left, y - top), letter)
    return mask, left, top + round(size * _CAP_HEIGHT / 2)


@lru_cache(maxsize=4096)
def _advance(char: str, size: int) -> int:
    return round(_font(size).getlength(char))


@lru_cache(maxsize=2048)
def _letter(char: str, size: int) -> tuple[Image.Image, int, int]:
    font = _font(size)
    left, top, right, bottom = map(int, font.getbbox(char, anchor="ls"))
    mask = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(mask).text((-left, -top), char, 255, font, anchor="ls")
    return mask, left, top


def fitted(text: str, size: int, room: int) -> tuple[str, int]:
    """Fit text into `room` by shrinking it a little, then cutting it. Returns the text and size."""
    smallest = round(size * _SMALLEST_SHARE)
    while size > smallest and width_of(text, size) > room:
        size = max(smallest, min(size - 1, size * room // width_of(text, size)))
    shown = text
    while text and width_of(shown, size) > room:
        text = text[: min(len(text) - 1, len(text) * room // width_of(shown, size) + 1)].rstrip()
        shown = f"{text}…"
    return shown, size


@lru_cache(maxsize=256)
def wrapped(text: str, size: int, room: int, most_lines: int) -> tuple[tuple[str, ...], int]:
    """Wrap text, shrinking it until there are few enough lines. Returns the lines and size."""
    while True:
        lines: list[str] = []
        for word in text.split(" "):
            if lines and width_of(f"{lines[-1]} {word}", size) <= room:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        if len(lines) <= most_lines or size <= 12:
            return tuple(lines), size
        size -= 2


@lru_cache(maxsize=2048)
def drawable(text: str) -> str:
    """Drop what the font lacks from a person's text. Gives "" if that loses most of its letters."""
    text = unicodedata.normalize("NFKC", one_line(text))[:_LONGEST_NAME]
    kept = "".join(char for char in text if has_glyph(char))
    letters = sum(char.isalnum() for char in kept)
    if 2 * letters <= sum(char.isalnum() for char in text):
        return ""
    return " ".join(kept.split())


@lru_cache(maxsize=4096)
def has_glyph(char: str) -> bool:
    # The basic layout cannot place a combining mark, and a missing glyph draws as U+FFFF does.
    if unicodedata.category(char) in ("Mn", "Me", "Cf"):
        return False
    return _letter(char, 24) != _letter("\uffff", 24)
