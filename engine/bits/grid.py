"""Where a square sits in a plane.

A plane is rows of words. Each row has a margin on both sides and the plane has margin rows above and
below, so every square has its neighbors at fixed offsets and a phase is one flat loop with no edge
cases. `seal` fills the margins: with the far side on a torus, with nothing in a bounded world.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.bits.jit import inline, routine
from engine.bits.machine import Word, Words

LEFT = 8  # bits before x = 0; a whole byte, so that NumPy can pack and unpack rows in place
RIGHT = 9  # bits after the last square, at least; a two-byte store at x = width stays in its row
TOP = 3  # rows before y = 0 and after the last; flat loops read one word beyond their reach
LINE = 8  # words in a cache line
REACH = 2  # how far beyond an edge a sealed plane is right

ZERO, ONE = np.uint64(0), np.uint64(1)
_TWO_BITS = np.uint64(3)
_SPREAD = np.array([ZERO, ~ZERO])

Stack = NDArray[np.uint64]  # [plane, row, word], margins included


class Grid(NamedTuple):
    """The shape of a plane, as kernels take it."""

    width: int
    height: int
    stride: int  # words in a row
    wraps: int  # 1 on a torus


Measures = tuple[int, int, int, int]  # a `Grid` as a plain tuple, which enters a kernel ten times as fast


def make_grid(width: int, height: int, wraps: bool) -> Grid:
    return Grid(width, height, -(-(LEFT + width + RIGHT) // 64), int(wraps))


def make_stack(planes: int, grid: Grid, allocate: Callable[..., Stack] = np.zeros) -> Stack:
    """Empty planes in which every eighth row starts a cache line, so that vector stores split none."""
    rows = -(-(grid.height + 2 * TOP) // LINE) * LINE
    size = planes * rows * grid.stride
    memory = allocate(size + LINE, np.uint64)
    skip = -(memory.ctypes.data // 8 + TOP * grid.stride) % LINE
    return memory[skip : skip + size].reshape(planes, rows, grid.stride)


def copy_stack(stack: Stack, grid: Grid) -> Stack:
    twin = make_stack(len(stack), grid, np.empty)
    twin[:] = stack
    return twin


@inline
def origin(grid: Grid) -> int:
    """The word at which row 0 starts."""
    return TOP * grid.stride


@inline
def spread(bit: int) -> Word:
    """The lowest bit of a number, 64 times. LLVM would turn `-bit` into branches inside vector loops."""
    return _SPREAD[bit & 1]


@routine
def seal(plane: Words, grid: Grid, top: int, bottom: int) -> None:
    """Rewrite the margins that follow from rows `top` to `bottom`."""
    stride, wraps = grid.stride, spread(grid.wraps)
    end = LEFT + grid.width
    tail, last, last_bit = end >> 6, (end - REACH) >> 6, (end - REACH) & 63
    inside = (ONE << (end & 63)) - ONE
    for y in range(top, bottom):
        row = y * stride
        # Two shifts, because one by 64 is undefined.
        east = (plane[row + last] >> last_bit | plane[row + tail] << 1 << (63 - last_bit)) & _TWO_BITS & wraps
        west = plane[row] >> LEFT & _TWO_BITS & wraps
        plane[row] = plane[row] >> LEFT << LEFT | east << (LEFT - REACH)
        ending = plane[row + tail] & inside | west << (end & 63)
        plane[row + stride - 1] = west >> 1 >> (63 - (end & 63))
        plane[row + tail] = ending
    span = grid.height * stride
    for i in range(REACH * stride):
        if top == 0:
            plane[span + i] = plane[i] & wraps
        if bottom == grid.height:
            plane[-1 - i] = plane[span - 1 - i] & wraps
