"""Writing pixels. A picture is all of a 32-bit surface, [y, x]."""

import numpy as np
from numpy.typing import NDArray

from engine.bits.jit import inline, kernel
from engine.bits.machine import as_int

Bytes = NDArray[np.uint8]
Pixels = NDArray[np.uint32]
Table = NDArray[np.int32]

_EVEN_BYTES = 0x00FF00FF


@kernel
def stamp(
    picture: Pixels, box: tuple[int, int, int, int], mask: Bytes, xs: Table, ys: Table, colors: Pixels
) -> None:
    """Blend a color through `mask` at each place, counted from the corner of `box` and clipped to it."""
    for n in range(len(xs)):
        color, left, right = colors[n % len(colors)], max(0, -xs[n]), min(mask.shape[1], box[2] - xs[n])
        for row in range(max(0, -ys[n]), min(mask.shape[0], box[3] - ys[n])):
            y, start = np.uint64(box[1] + ys[n] + row), box[0] + xs[n]
            for column in range(left, right):
                cover = mask[np.uint64(row), np.uint64(column)]
                if cover:
                    x = np.uint64(start + column)
                    picture[y, x] = _blend(as_int(picture[y, x]), as_int(color), cover + (cover >> 7))


@kernel
def echo(
    picture: Pixels, box: tuple[int, int, int, int], source: tuple[int, int], ground: int, weight: int
) -> None:
    """Fill `box` with what is at `source`, blended `weight` 256ths over the color `ground`."""
    x, y, width, height = box
    for row in range(height):
        faint, bright = picture[y + row][x:], picture[source[1] + row][source[0] :]
        for column in range(width):
            faint[column] = _blend(ground, as_int(bright[column]), weight)


@inline
def _blend(under: int, over: int, weight: int) -> int:
    """Two channels at a time."""
    even = ((under & _EVEN_BYTES) * (256 - weight) + (over & _EVEN_BYTES) * weight) >> 8
    odd = (under >> 8 & _EVEN_BYTES) * (256 - weight) + (over >> 8 & _EVEN_BYTES) * weight
    return even & _EVEN_BYTES | odd & _EVEN_BYTES << 8


@kernel
def creep(shown: Bytes, wanted: Bytes, part: int, rounding: int) -> None:
    """Move a picture `part` 1024ths of the way to another, 100 at most, after adding `rounding` 1024ths."""
    for i in range(len(shown)):
        gap = np.int16(wanted[i]) - np.int16(shown[i])
        shown[i] += np.int16(gap * np.int16(part) + np.int16(rounding)) >> 10


@kernel
def draw_curve(
    picture: Pixels,
    corner: tuple[int, int],
    rows: tuple[int, int],
    upper: NDArray[np.float64],
    lower: NDArray[np.float64],
    ink: int,
    shade: int,
) -> None:
    """A smooth line that lies between `upper` and `lower` in each column, shaded below."""
    ends = np.ceil(lower).astype(np.int32)
    for row in range(*rows):
        pixels = picture[corner[1] + row, corner[0] :]
        for x in range(len(ends)):
            pixels[x] = shade if row >= ends[x] else pixels[x]
    for x in range(len(ends)):
        for row in range(max(rows[0], int(upper[x])), min(rows[1], ends[x])):
            under = shade if row > upper[x] else as_int(picture[corner[1] + row, corner[0] + x])
            cover = min(row + 1, lower[x]) - max(row, upper[x])
            picture[corner[1] + row, corner[0] + x] = _blend(under, ink, int(256 * cover))
