"""How a Pocket world is laid out for its kernels, and how one visible cell is read and written."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.bits.draws import draw
from engine.bits.grid import LEFT, ZERO, Grid
from engine.bits.jit import inline
from engine.bits.machine import Word, Words, as_int
from engine.bits.squares import OFF, coordinates, has, locate, neighbor, put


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

    timer: NDArray[np.uint8]  # where `neutral`
    first: NDArray[np.int32]  # where `carrying`: the cell in its lowest pocket


@inline
def heading_key(seed: int, generation: int) -> int:
    return as_int(draw(as_int(draw(seed, as_int(0))), generation))


@inline
def drawn_bits(grid: Grid, square: int, key: int, k: int) -> Word:
    """Bit `k` of the headings that newborns draw in a square's word."""
    y = coordinates(square)[1]
    n = (y << 32) + 3 * (locate(grid, square)[0] - y * grid.stride) + k
    # The left margin shifts a word against the 64 squares that one draw serves.
    return draw(key, n) << LEFT | draw(key, n - 3) >> (64 - LEFT)


@inline
def draw_headings(p: Planes, grid: Grid, square: int, key: int) -> None:
    """Write down the heading of a square's cell, and of all that share its word, if not done yet."""
    i, _ = locate(grid, square)
    undrawn = p.undrawn[i]
    if undrawn != ZERO:
        for k, plane in enumerate((p.heading_ones, p.heading_twos, p.heading_fours)):
            plane[i] = plane[i] & ~undrawn | drawn_bits(grid, square, key, k) & undrawn
        p.undrawn[i] = ZERO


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
def timer_of(p: Planes, grid: Grid, numbers: Squarewise, square: int) -> int:
    x, y = coordinates(square)
    return as_int(numbers.timer[y, x]) if has(p.neutral, grid, square) else 0


@inline
def first_of(p: Planes, grid: Grid, numbers: Squarewise, square: int) -> int:
    x, y = coordinates(square)
    return as_int(numbers.first[y, x]) if has(p.carrying, grid, square) else 0


@inline
def set_heading(p: Planes, grid: Grid, square: int, heading: int) -> None:
    put(p.heading_ones, grid, square, heading)
    put(p.heading_twos, grid, square, heading >> 1)
    put(p.heading_fours, grid, square, heading >> 2)
    put(p.undrawn, grid, square, OFF)


@inline
def set_timer(p: Planes, grid: Grid, numbers: Squarewise, square: int, timer: int) -> None:
    x, y = coordinates(square)
    numbers.timer[y, x] = timer
    put(p.neutral, grid, square, as_int(timer > 0))


@inline
def set_first(p: Planes, grid: Grid, numbers: Squarewise, square: int, cell: int) -> None:
    x, y = coordinates(square)
    numbers.first[y, x] = cell
    put(p.carrying, grid, square, as_int(cell > 0))
