"""Finding the swings in brightness that make a flash."""

import numpy as np
from numpy.typing import NDArray

from engine.bits.jit import inline, kernel

Levels = NDArray[np.float32]  # [luminance or red, y, x], scaled so that a change of 1 counts

BRIGHTER, DARKER = 1, 2


@kernel
def find_swings(before: Levels, after: Levels, rows: int, columns: int, needed: float) -> int:
    """The ways in which at least `needed` places change together within some region of this size."""
    _, height, width = after.shape
    changed, counts = np.empty((height, width), np.uint8), np.empty(width, np.int32)
    swings = 0
    for way in (BRIGHTER, DARKER):
        sign = np.float32(1 if way == BRIGHTER else -1)
        counts[:] = 0  # of each column, within the last `rows` rows
        for y in range(height):
            total, leaving = 0, changed[max(0, y - rows)]
            for x in range(width):
                light, red = after[0, y, x] - before[0, y, x], after[1, y, x] - before[1, y, x]
                changed[y, x] = (sign * light >= 1) | (sign * red >= 1)
            for x in range(width):
                counts[x] += np.int32(changed[y, x]) - np.int32(leaving[x]) * (y >= rows)
                total += counts[x]
            if total >= needed and _most_in_a_run(counts, columns) >= needed:
                swings |= way
                break
    return swings


@inline
def _most_in_a_run(counts: NDArray[np.int32], length: int) -> int:
    most = total = 0
    for x in range(len(counts)):
        total += counts[x] - (counts[np.uint64(x - length)] if x >= length else 0)
        most = max(most, total)
    return most


@kernel
def measure(
    picture: NDArray[np.uint32],
    xs: NDArray[np.uint32],
    ys: NDArray[np.uint32],
    shifts: tuple[int, int, int],
    linear: NDArray[np.float32],
) -> Levels:
    """Luminance in tenths and saturated red in sixteenths, as WCAG defines them."""
    levels = np.empty((2, len(ys), len(xs)), np.float32)
    for y in range(len(ys)):
        row = picture[ys[y]]
        for x in range(len(xs)):
            color = np.int64(row[xs[x]])
            red, green = linear[np.uint8(color >> shifts[0])], linear[np.uint8(color >> shifts[1])]
            blue = linear[np.uint8(color >> shifts[2])]
            levels[0, y, x] = np.float32(2.126) * red + np.float32(7.152) * green + np.float32(0.722) * blue
            levels[1, y, x] = (
                np.float32(16) * (red - green - blue) if red >= np.float32(4) * (green + blue) else 0
            )
    return levels
