"""How a Pocket world is laid out for its kernels, and how one visible cell is read and written."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.bits.draws import draw
from engine.bits.grid import LEFT, Grid
from engine.bits.jit import inline
from engine.bits.machine import Word, Words, as_int, equal_bytes
from engine.bits.squares import OFF, coordinates, has, neighbor, put

_OVERREACH = 64  # `timers_ending` reads a byte for every bit of a word, also in the margins


class Planes(NamedTuple):
    """The planes of a Pocket world: its state, then the trace of its last step."""

    field: Words
    heading_ones: Words
    heading_twos: Words
    heading_fours: Words
    neutral: Words  # its timer runs
    carrying: Words  # it has a list in the pool
    immune: Words  # it released a child in the last step
    deployed: Words  # it was released in the last step
    parent: Words  # it released the cell ahead of it; the bond lasts while that cell is neutral
    # Under most rules nearly all newborns and new hosts die at once, so their details wait until they
    # survive or the world is edited. A cell swallowed by an unfiled host keeps its details on its old square.
    undrawn: Words  # it appeared in this generation, and its heading is not written down yet
    unfiled: Words  # it swallowed in the last step, and its pockets are not filled yet
    # The trace of the last step:
    counted: Words  # the cells that the Life rule counted
    saved: Words  # failed the Life rule, but was immune
    lived: Words  # the field after Life
    lone: Words  # had exactly one neighbor
    proposing: Words  # was lone, and not half of a mutual pair
    claimant: Words  # had a child ready to release
    tied: Words  # an empty square that several hosts claimed


class Squarewise(NamedTuple):
    """Numbers for each square, [y, x]. An entry means something only where its plane is set."""

    expiry: NDArray[np.uint8]  # where `neutral`: the lowest byte of the generation in which its timer reads 0
    first: NDArray[np.int32]  # where `carrying`: the cell in its lowest pocket


def make_squarewise(width: int, height: int) -> Squarewise:
    expiry = np.empty(width * height + 2 * _OVERREACH, np.uint8)[_OVERREACH:-_OVERREACH]
    return Squarewise(expiry.reshape(height, width), np.empty((height, width), np.int32))


@inline
def heading_key(seed: int, generation: int) -> int:
    return as_int(draw(as_int(draw(seed, as_int(0))), generation))


@inline
def draw_headings(p: Planes, grid: Grid, i: int, key: int) -> None:
    """Write down the headings of the undrawn cells in word `i`."""
    y, column = divmod(np.uint32(i), np.uint32(grid.stride))
    n, undrawn = (as_int(y) << 32) + 3 * as_int(column), p.undrawn[i]
    for k, plane in enumerate((p.heading_ones, p.heading_twos, p.heading_fours)):
        # The left margin shifts a word against the 64 squares that one draw serves.
        drawn = draw(key, n + k) << LEFT | draw(key, n + k - 3) >> (64 - LEFT)
        plane[i] = plane[i] & ~undrawn | drawn & undrawn


@inline
def heading_now(p: Planes, grid: Grid, square: int, key: int) -> int:
    """A cell's heading, written down or not. Working out both is faster than guessing which."""
    x, y = coordinates(square)
    drawn = 0
    for k in range(3):
        drawn |= (as_int(draw(key, (y << 32) + 3 * (x >> 6) + k)) >> (x & 63) & 1) << k
    written = heading_of(p, grid, square)
    return written ^ (written ^ drawn) & -has(p.undrawn, grid, square)


@inline
def heading_of(p: Planes, grid: Grid, square: int) -> int:
    ones, twos = has(p.heading_ones, grid, square), has(p.heading_twos, grid, square)
    return ones | twos << 1 | has(p.heading_fours, grid, square) << 2


@inline
def ahead_of(p: Planes, grid: Grid, square: int) -> int:
    return neighbor(grid, square, heading_of(p, grid, square))


@inline
def is_bonded(p: Planes, grid: Grid, square: int) -> int:
    """Whether this cell released the one ahead of it, which is still there and still neutral."""
    child = ahead_of(p, grid, square)
    return has(p.parent, grid, square) & has(p.neutral, grid, child) & has(p.field, grid, child)


@inline
def timer_of(p: Planes, grid: Grid, numbers: Squarewise, square: int, generation: int) -> int:
    is_neutral = has(p.neutral, grid, square)
    x, y = coordinates(square * is_neutral)  # any other reads entry 0, with no branch and no cache miss
    return (as_int(numbers.expiry[y, x]) - generation & 255) * is_neutral


@inline
def timers_ending(grid: Grid, numbers: Squarewise, i: int, generation: int) -> Word:
    """For the neutral cells of word `i`, whether their timers read 0 in this generation."""
    y, column = divmod(np.uint32(i), np.uint32(grid.stride))
    return equal_bytes(numbers.expiry, as_int(y) * grid.width + 64 * as_int(column) - LEFT, generation)


@inline
def first_of(p: Planes, grid: Grid, numbers: Squarewise, square: int) -> int:
    is_carrying = has(p.carrying, grid, square)
    x, y = coordinates(square * is_carrying)
    return as_int(numbers.first[y, x]) * is_carrying


@inline
def set_heading(p: Planes, grid: Grid, square: int, heading: int) -> None:
    put(p.heading_ones, grid, square, heading)
    put(p.heading_twos, grid, square, heading >> 1)
    put(p.heading_fours, grid, square, heading >> 2)
    put(p.undrawn, grid, square, OFF)


@inline
def set_timer(p: Planes, grid: Grid, numbers: Squarewise, square: int, timer: int, generation: int) -> None:
    x, y = coordinates(square)
    numbers.expiry[y, x] = generation + timer
    put(p.neutral, grid, square, as_int(timer > 0))


@inline
def set_first(p: Planes, grid: Grid, numbers: Squarewise, square: int, cell: int) -> None:
    x, y = coordinates(square)
    numbers.first[y, x] = cell
    put(p.carrying, grid, square, as_int(cell > 0))
