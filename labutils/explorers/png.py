"""Pixels to PNG, in a fraction of the time that an image library takes.

A library tries five filters on every row to make the file small. Flat colors compress well
without any, and a frame lives for a thirtieth of a second.
"""

import struct

import numpy as np
from isal import isal_zlib as zlib  # the same format as zlib, ten times as fast
from numpy.typing import NDArray


def encode_png(rgba: NDArray[np.uint8]) -> bytes:
    """Return a lossless PNG of an array with the shape (height, width, 4)."""
    height, width, _ = rgba.shape
    rows = np.zeros((height, 1 + 4 * width), np.uint8)  # each row starts with 0, for "no filter"
    rows[:, 1:] = rgba.reshape(height, -1)
    header = struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)  # 8 bits for each of RGBA
    chunks = ((b"IHDR", header), (b"IDAT", zlib.compress(rows.data, 1)), (b"IEND", b""))
    return b"\x89PNG\r\n\x1a\n" + b"".join(_chunk(kind, data) for kind, data in chunks)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
