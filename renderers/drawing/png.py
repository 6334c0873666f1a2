"""Writing a palette picture as PNG.

Pillow's encoder spends three quarters of a board's time in deflate. ISA-L's does the same work in
a fifth of that, to a file of about the same size.
"""

import struct
import zlib

try:
    from isal.isal_zlib import compress
except ImportError:  # It is installed only on processors that it has wheels for.
    from zlib import compress

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH, _INDEXED_COLOUR = 8, 3


def encode(width: int, height: int, rows: memoryview, palette: bytes) -> bytes:
    """Each of the `rows` is a 0, for "no filter", and then a palette index for each pixel."""
    pixels = compress(rows, 2)
    header = struct.pack(">IIBBxxx", width, height, _BIT_DEPTH, _INDEXED_COLOUR)
    chunks = {b"IHDR": header, b"PLTE": palette, b"IDAT": pixels, b"IEND": b""}
    return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks.items())


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
