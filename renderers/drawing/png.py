"""Writing a palette picture as PNG.

Pillow's encoder spends three quarters of a board's time in deflate. ISA-L's does the same work in
a fifth of that, to a file of about the same size.
"""

import struct
import zlib

from PIL import Image

try:
    from isal.isal_zlib import compressobj
except ImportError:  # It is installed only on processors that it has wheels for.
    from zlib import compressobj  # type: ignore[assignment]

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH, _INDEXED_COLOUR = 8, 3
_STRIP = 64
"""Rows that are packed at once. Copying a whole board takes fresh memory, which is slow to get."""


def encode(indices: Image.Image, palette: bytes) -> bytes:
    """Write an image of mode L, each pixel of which is an index into the palette."""
    width, height = indices.size
    packer = compressobj(2)
    # PNG wants a 0, for "no filter", before each row, and cropping from -1 puts one there.
    strips = (
        indices.crop((-1, top, width, min(top + _STRIP, height))).tobytes()
        for top in range(0, height, _STRIP)
    )
    pixels = b"".join([*map(packer.compress, strips), packer.flush()])
    header = struct.pack(">IIBBxxx", width, height, _BIT_DEPTH, _INDEXED_COLOUR)
    chunks = {b"IHDR": header, b"PLTE": palette, b"IDAT": pixels, b"IEND": b""}
    return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks.items())


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
