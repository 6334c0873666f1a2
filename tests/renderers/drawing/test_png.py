import zlib
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from renderers.drawing import png
from renderers.drawing.palette import palette_bytes


@pytest.mark.parametrize("packer", [png.compressobj, zlib.compressobj])
def test_pillow_reads_back_every_pixel_and_colour(monkeypatch, packer):
    monkeypatch.setattr(png, "compressobj", packer)
    indices = Image.frombytes("L", (33, 70), Random(0).randbytes(33 * 70))
    data = png.encode(indices, palette_bytes())
    Image.open(BytesIO(data)).verify()
    read = Image.open(BytesIO(data))
    assert (read.size, read.tobytes()) == (indices.size, indices.tobytes())
    assert bytes(read.getpalette()) == palette_bytes()
