"""Reading visible cells without writing: what a step has put off is worked out, and not written down."""

import numpy as np

from engine.bits.grid import ONE, Grid, Stack, origin
from engine.bits.jit import inline, kernel
from engine.bits.machine import Word, as_int, count_ones, lowest_one, pointers
from engine.bits.plane import Coordinates
from engine.bits.squares import directions_of, has, neighbor, square_or_image
from engine.pocket.contents import Numbers
from engine.pocket.pool import RECORD, Pool
from engine.pocket.state import (
    Planes,
    Squarewise,
    first_of,
    heading_key,
    heading_now,
    is_bonded,
    timer_of,
)


@kernel
def peek_cells(
    grid: Grid,
    stack: Stack,
    numbers: Squarewise,
    pool: Pool,
    seed: int,
    generation: int,
    xs: Coordinates,
    ys: Coordinates,
) -> Numbers:
    """A row for each column of `Visible` after the coordinates."""
    p, key = pointers(Planes, stack, origin(grid)), heading_key(seed, generation)
    cells = np.empty((6, len(xs)), np.uint8)
    for n in range(len(xs)):
        square = square_or_image(grid, as_int(xs[n]), as_int(ys[n]))
        heading = heading_now(p, grid, square, key)
        cells[0, n], cells[1, n] = heading, timer_of(p, grid, numbers, square, generation)
        cells[2, n], cells[3, n] = has(p.immune, grid, square), has(p.deployed, grid, square)
        cells[4, n] = is_bonded(p, grid, square) if has(p.parent, grid, square) else 0
        cells[5, n] = _full_pockets(square, p, grid, numbers, pool)
    return cells


@kernel
def peek_pockets(
    grid: Grid,
    stack: Stack,
    numbers: Squarewise,
    pool: Pool,
    seed: int,
    generation: int,
    xs: Coordinates,
    ys: Coordinates,
) -> tuple[Numbers, Pool]:
    """For each cell in the pockets of these hosts, its host's place in the list and a copy of its record."""
    p, key = pointers(Planes, stack, origin(grid)), heading_key(seed, generation)
    n = 0
    for number in range(len(xs)):
        host = square_or_image(grid, as_int(xs[number]), as_int(ys[number]))
        n += count_ones(_full_pockets(host, p, grid, numbers, pool))
    holders, records = np.empty(n, np.int32), np.zeros(n, RECORD)
    n = 0
    for number in range(len(xs)):
        host, start = square_or_image(grid, as_int(xs[number]), as_int(ys[number])), n
        cell = _first(host, p, grid, numbers)
        while cell:
            records[n] = pool[cell]
            cell, n = as_int(pool[cell].next), n + 1
        if has(p.unfiled, grid, host):
            heading = heading_now(p, grid, host, key)
            waiting = directions_of(p.proposing, grid, host, heading)
            while waiting:
                direction = heading + lowest_one(waiting) & 7
                square, record = neighbor(grid, host, direction), records[n]
                record.since, record.pocket, record.origin = generation, n - start, direction
                record.heading = heading_now(p, grid, square, key)
                record.timer = timer_of(p, grid, numbers, square, generation)
                record.first = first_of(p, grid, numbers, square)
                waiting, n = waiting & waiting - ONE, n + 1
        for row in range(start, n):
            holders[row] = number
    return holders, records


@inline
def _first(host: int, p: Planes, grid: Grid, numbers: Squarewise) -> int:
    """A cell that was swallowed may have left its list on its square, which holds nothing now."""
    return first_of(p, grid, numbers, host) * has(p.field, grid, host)


@inline
def _full_pockets(host: int, p: Planes, grid: Grid, numbers: Squarewise, pool: Pool) -> Word:
    """An unfiled host held nothing before, so its proposers fill its pockets from the lowest."""
    if has(p.unfiled, grid, host):
        return (ONE << count_ones(directions_of(p.proposing, grid, host, as_int(0)))) - ONE
    full, cell = np.uint64(0), _first(host, p, grid, numbers)
    while cell:
        full, cell = full | ONE << pool[cell].pocket, as_int(pool[cell].next)
    return full
