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
_BAND = 32
"""Rows compressed at a time. Larger copies would each be mapped afresh, which is slow."""


def encode(indices: Image.Image, palette: bytes) -> bytes:
    width, height = indices.size
    deflate = compressobj(2)
    # Each row starts with its filter type. Cropping beyond the edge adds a column of 0, "none".
    bands = (indices.crop((-1, y, width, min(y + _BAND, height))) for y in range(0, height, _BAND))
    pixels = b"".join([deflate.compress(band.tobytes()) for band in bands]) + deflate.flush()
    header = struct.pack(">IIBBxxx", width, height, _BIT_DEPTH, _INDEXED_COLOUR)
    chunks = {b"IHDR": header, b"PLTE": palette, b"IDAT": pixels, b"IEND": b""}
    return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks.items())


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
