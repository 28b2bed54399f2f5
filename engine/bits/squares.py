"""Single squares of a plane, for the work that is too sparse to do a word at a time.

A square is one number, `y << 16 | x`, so that a list of them is a flat array.
"""

import numpy as np
from numpy.typing import NDArray

from engine.bits.grid import LEFT, ONE, ZERO, Grid
from engine.bits.jit import inline, routine
from engine.bits.machine import Word, Words, as_int, count_ones, load_two_bytes, lowest_one

Squares = NDArray[np.int32]

NOWHERE = -1  # beyond a bounded edge
OFF, ON = as_int(0), as_int(1)
OFFSETS = (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)  # clockwise from north
_BLOCK = as_int(64)
_AT_ONCE = 4  # bits listed from a word, had or not: where such a loop ends is too hard to predict
_DX, _DY = np.array(OFFSETS).T.copy()
_DIRECTIONS = (np.arange(512)[:, None] >> 3 * _DY + _DX + 4 & 1) @ (1 << np.arange(8))  # of each block


@inline
def square_at(x: int, y: int) -> int:
    return y << 16 | x


@inline
def coordinates(square: int) -> tuple[int, int]:
    return square & 0xFFFF, square >> 16


@inline
def neighbor(grid: Grid, square: int, direction: int) -> int:
    x, y = coordinates(square)
    return square_or_image(grid, x + _DX[direction & 7], y + _DY[direction & 7])


@inline
def square_or_image(grid: Grid, x: int, y: int) -> int:
    if 0 <= x < grid.width and 0 <= y < grid.height:
        return square_at(x, y)
    return square_at(x % grid.width, y % grid.height) if grid.wraps else NOWHERE


@inline
def locate(grid: Grid, square: int) -> tuple[int, int]:
    """The word that holds a square, and the bit in it."""
    x, y = coordinates(square)
    return y * grid.stride + ((x + LEFT) >> 6), (x + LEFT) & 63


@inline
def has(plane: Words, grid: Grid, square: int) -> int:
    if square == NOWHERE:
        return 0
    i, bit = locate(grid, square)
    return as_int(plane[i] >> bit & ONE)


@inline
def put(plane: Words, grid: Grid, square: int, value: int) -> None:
    i, bit = locate(grid, square)
    plane[i] = plane[i] & ~(ONE << bit) | np.uint64(value & 1) << bit


@inline
def read_block(plane: Words, byte: int, shift: int, pitch: int) -> int:
    """The 3 × 3 squares from a bit on, in a plane of `pitch` bytes a row. Bit `3 * row + column` is one."""
    block = 0
    for row in range(3):
        block |= (load_two_bytes(plane, byte + row * pitch) >> shift & 7) << 3 * row
    return block


@inline
def directions_of(plane: Words, grid: Grid, square: int, first: int) -> Word:
    """Bit `n` says whether a sealed plane has the neighbor `n` places clockwise from direction `first`."""
    x, y = coordinates(square)
    pitch, west = 8 * grid.stride, x + LEFT - 1
    found = _DIRECTIONS[np.uint64(read_block(plane, (y - 1) * pitch + (west >> 3), west & 7, pitch))]
    return np.uint64((found | found << 8) >> first & 255)


@routine
def find(plane: Words, also: Words, grid: Grid) -> Squares:
    """The squares that are set in both planes, in row order."""
    return find_in_rows(plane, also, grid, as_int(0), grid.height)


@routine
def find_in_rows(plane: Words, also: Words, grid: Grid, top: int, bottom: int) -> Squares:
    found = set_bits(plane, also, top * grid.stride, bottom * grid.stride)
    n = 0
    for position in found:
        y, column = divmod(np.uint32(position), np.uint32(64 * grid.stride))
        x = as_int(column) - LEFT
        found[n] = square_at(x, as_int(y))
        n += 0 <= x < grid.width
    return found[:n]


@routine
def set_bits(plane: Words, also: Words, start: int, stop: int) -> NDArray[np.int32]:
    """The positions of the bits that both planes have in words `start` to `stop`, margins included."""
    words, total = words_in_use(plane, also, start, stop), 0
    for i in words:
        total += count_ones(plane[i] & also[i])
    positions = np.empty(total + _AT_ONCE, np.int32)
    n = 0
    for i in words:
        word = plane[i] & also[i]
        end = n + count_ones(word)
        while word != ZERO:
            for k in range(_AT_ONCE):
                positions[np.uint64(n + k)] = 64 * i + lowest_one(word)
                word &= word - ONE
            n += _AT_ONCE
        n = end
    return positions[:total]


@routine
def words_in_use(plane: Words, also: Words, start: int, stop: int) -> NDArray[np.int32]:
    """Those of words `start` to `stop` in which the two planes share a bit."""
    words, n = np.empty(stop - start, np.int32), 0
    # Vector code looks at 64 words at a time, which spares a branch on every empty one.
    for first in range(start, stop, _BLOCK):
        left = stop - first
        # A fixed count is unrolled.
        used = (
            _which_meet(plane, also, first, _BLOCK)
            if left >= _BLOCK
            else _which_meet(plane, also, first, left)
        )
        while used != ZERO:
            words[np.uint64(n)] = first + lowest_one(used)
            used &= used - ONE
            n += 1
    return words[:n]


@inline
def _which_meet(plane: Words, also: Words, first: int, count: int) -> Word:
    used = ZERO
    for k in range(count):
        used |= np.uint64(plane[first + k] & also[first + k] != ZERO) << k
    return used


@inline
def meet(plane: Words, also: Words, start: int, stop: int) -> bool:
    """Whether two planes share a bit in these words. In a small world it is far cheaper than a list."""
    for first in range(start, stop, 256):
        shared = ZERO
        for i in range(first, min(first + 256, stop)):
            shared |= plane[i] & also[i]
        if shared != ZERO:
            return True
    return False
