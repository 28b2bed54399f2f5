"""Following the swings, from valley to peak and back, that make a flash."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.bits.jit import inline, kernel
from engine.bits.machine import as_int

Levels = NDArray[np.int16]
Sums = NDArray[np.int32]  # of the samples that have just swung, above and left of each corner of a block

BLOCKS = 72  # across a picture; a region can begin at any of them
REGION = BLOCKS // 3

_SWING = 1000  # a tenth of all luminance, or a sixteenth of all red
_TOO_BRIGHT = 8000
_SHARE = 0.23  # of a region: a quarter, less what samples and blocks can miss


class Courses(NamedTuple):
    """How something has gone at each place since it last swung, [luminance or red, y, x]."""

    way: NDArray[np.signedinteger[Any]]  # of that swing: 1 up, -1 down, 0 if there was none
    low: NDArray[np.signedinteger[Any]]
    high: NDArray[np.signedinteger[Any]]


class Tally(NamedTuple):
    """Room to count the samples that swing. Kernels that make their own are slow to compile."""

    ups: Sums
    downs: Sums
    columns: Levels  # ups and downs in each column, for luminance and then for red

    @classmethod
    def blank(cls, width: int) -> "Tally":
        ups, downs = np.zeros((2, BLOCKS + 1, BLOCKS + 1), np.int32)
        return cls(ups, downs, np.zeros((4, width), np.int16))


@kernel
def measure(
    picture: NDArray[np.uint32],
    xs: NDArray[np.uint32],
    ys: NDArray[np.uint32],
    corner: tuple[int, int],
    shifts: tuple[int, int, int],
    linear: NDArray[np.float32],
    levels: Levels,
    spare: NDArray[np.float32],
) -> None:
    """Write luminance and red into `levels`, from `corner` on.

    A swing counts only if one of its ends is an odd level: not too bright, or a saturated red.
    """
    reds, greens, blues = spare[0], spare[1], spare[2]
    for y in range(len(ys)):
        row = picture[ys[y]]
        for x in range(len(xs)):
            color = np.int64(row[xs[x]])
            reds[x], greens[x] = linear[np.uint8(color >> shifts[0])], linear[np.uint8(color >> shifts[1])]
            blues[x] = linear[np.uint8(color >> shifts[2])]
        lights, rednesses = levels[0, corner[1] + y][corner[0] :], levels[1, corner[1] + y][corner[0] :]
        for x in range(len(xs)):
            red, green, blue = reds[x], greens[x], blues[x]
            light = np.int32(np.float32(2126) * red + np.float32(7152) * green + np.float32(722) * blue)
            redness = np.int32(np.float32(16000) * max(red - green - blue, np.float32(0)))
            lights[x] = light & -2 | (light < _TOO_BRIGHT)
            rednesses[x] = redness & -2 | (red > np.float32(4) * (green + blue))


@kernel
def follow(
    levels: Levels,
    samples: Courses,
    regions: Courses,
    times: NDArray[np.float64],
    latest: NDArray[np.float64],
    now: float,
    tally: Tally,
) -> None:
    """Take in a new picture.

    `times` has each region's last swings, [luminance or red, y, x, newest first]; `latest` is their maximum.
    """
    ups, downs = tally.ups, tally.downs
    _, height, width = levels.shape
    needed = _SHARE * height * width / 9
    for kind in range(2):
        _follow_samples(levels[kind], samples.way[kind], samples.low[kind], samples.high[kind], tally, kind)
        for y in range(regions.way.shape[1] if ups[-1, -1] or downs[-1, -1] else 0):
            for x in range(regions.way.shape[2]):
                # A region's level is its samples that went up less those that went down, and is kept at 0.
                up, down, way = _in_region(ups, y, x), _in_region(downs, y, x), regions.way[kind, y, x]
                low = min(0, regions.low[kind, y, x] - up + down)
                high = max(0, regions.high[kind, y, x] - up + down)
                rises = way <= 0 and max(up, -low) >= needed
                if rises or (way >= 0 and max(down, high) >= needed):
                    regions.way[kind, y, x], low, high = 1 if rises else -1, 0, 0
                    time = now
                    for n in range(len(latest)):
                        latest[n] = max(latest[n], time)
                        times[kind, y, x, n], time = time, times[kind, y, x, n]
                regions.low[kind, y, x], regions.high[kind, y, x] = low, high


@inline
def _follow_samples(
    levels: Levels, ways: Levels, lows: Levels, highs: Levels, tally: Tally, kind: int
) -> None:
    height, width = levels.shape
    ups, downs, column_ups, column_downs = (
        tally.ups,
        tally.downs,
        tally.columns[2 * kind],
        tally.columns[2 * kind + 1],
    )
    for block in range(BLOCKS):
        for y in range(block * height // BLOCKS, (block + 1) * height // BLOCKS):
            _follow_row(levels[y], ways[y], lows[y], highs[y], column_ups, column_downs)
        up = down = x = 0
        for across in range(1, BLOCKS + 1):
            while x < across * width // BLOCKS:
                up, down, x = up + column_ups[np.uint64(x)], down + column_downs[np.uint64(x)], x + 1
            ups[block + 1, across], downs[block + 1, across] = up, down


@inline
def _follow_row(
    levels: Levels, ways: Levels, lows: Levels, highs: Levels, ups: Levels, downs: Levels
) -> None:
    for x in range(len(levels)):
        level, way, low, high = levels[x], ways[x], lows[x], highs[x]
        up = (way <= 0) & (np.int16(level - low) >= _SWING) & (np.int16((level | low) & 1) != 0)
        down = (way >= 0) & (np.int16(high - level) >= _SWING) & (np.int16((level | high) & 1) != 0)
        ways[x] = np.int16(1) if up else np.int16(-1) if down else way
        lows[x] = level if up | down else min(low, level)
        highs[x] = level if up | down else max(high, level)
        ups[x] += up
        downs[x] += down


@inline
def _in_region(sums: Sums, y: int, x: int) -> int:
    return as_int(sums[y + REGION, x + REGION] - sums[y, x + REGION] - sums[y + REGION, x] + sums[y, x])
