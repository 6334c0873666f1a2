"""Writing a palette picture as PNG.

Pillow's encoder spends three quarters of a board's time in deflate. ISA-L's does the same work in
a fifth of that, to a file of about the same size.
"""

import struct
import zlib

from PIL import Image

try:
    from isal.isal_zlib import compress
except ImportError:  # It is installed only on processors that it has wheels for.
    from zlib import compress

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH, _INDEXED_COLOUR = 8, 3


def encode(indices: Image.Image, palette: bytes) -> bytes:
    """Write an image of mode L, each pixel of which is an index into the palette."""
    width, height = indices.size
    # PNG wants a 0, for "no filter", before each row. A stride one longer puts a 0 after each.
    padded = memoryview(indices.tobytes("raw", "L", width + 1))
    pixels = compress(b"\0" + padded[:-1], 2)
    header = struct.pack(">IIBBxxx", width, height, _BIT_DEPTH, _INDEXED_COLOUR)
    chunks = {b"IHDR": header, b"PLTE": palette, b"IDAT": pixels, b"IEND": b""}
    return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks.items())


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
