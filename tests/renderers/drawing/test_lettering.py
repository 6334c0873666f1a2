"""Text is put together from cached letters. That must not show."""

import string
from random import Random

import pytest
from PIL import Image, ImageDraw

from renderers.drawing import lettering

LETTERS = string.ascii_letters + string.digits + " .,-−→…/_ąćęłńóśżźŁЖдα"


def inked(mask):
    return mask.crop(mask.getbbox())


@pytest.mark.parametrize("size", [12, 24, 31, 42, 58])
def test_a_line_has_the_width_and_pixels_that_freetype_gives_it(size):
    font, random = lettering._font(size), Random(size)
    lines = [
        "AVATAR To Wy",
        "fifl ffj",
        *("".join(random.choices(LETTERS, k=12)) for _ in range(50)),
    ]
    for text in lines:
        whole = Image.new("L", (16 * size, 3 * size))
        ImageDraw.Draw(whole).text((size, 2 * size), text, 255, font, anchor="ls")
        mask, dx, _ = lettering.coverage(text, size)
        assert inked(mask) == inked(whole)
        assert dx + mask.getbbox()[0] == whole.getbbox()[0] - size
        assert lettering.width_of(text, size) == round(font.getlength(text))
