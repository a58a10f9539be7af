"""A GIF made a frame at a time. Each holds only the pixels that changed, which are few."""

import numpy as np
from PIL import GifImagePlugin, Image

END = b";"
_COLOURS = 128
_UNCHANGED = _COLOURS  # the transparent one
_LEAVE_IN_PLACE = 1


def encode_frame(
    pixels: bytes, before: bytes | None, size: tuple[int, int], seconds: float
) -> bytes:
    """Both pictures are RGBX. The first frame has none before it, and begins the file."""
    width, height = size
    now = np.frombuffer(pixels, np.uint32).reshape(height, width)
    changed = now != (np.frombuffer(before, np.uint32).reshape(height, width) if before else ~now)
    if not changed.any():
        changed[0, 0] = True  # a frame cannot be empty
    rows, columns = np.flatnonzero(changed.any(axis=1)), np.flatnonzero(changed.any(axis=0))
    area = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]

    fresh = now[area][changed[area]]
    strip = Image.frombytes("RGB", (len(fresh), 1), fresh.tobytes(), "raw", "RGBX")
    strip = strip.quantize(_COLOURS, Image.Quantize.FASTOCTREE)
    indices = np.full(now[area].shape, _UNCHANGED, np.uint8)
    indices[changed[area]] = np.asarray(strip)[0]
    patch = Image.fromarray(indices)
    patch.putpalette(bytes(strip.getpalette() or ()).ljust(3 * (_UNCHANGED + 1), b"\0"))

    header = [] if before else GifImagePlugin.getheader(patch, info={"loop": 0})[0]
    frame = GifImagePlugin.getdata(
        patch,
        (int(columns[0]), int(rows[0])),
        duration=round(1000 * seconds),
        transparency=_UNCHANGED,
        disposal=_LEAVE_IN_PLACE,
        include_color_table=True,
    )
    return b"".join(header + frame)
