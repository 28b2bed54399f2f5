"""The kernels that write to a Pocket world between steps."""

from engine.bits.grid import Grid, Stack, origin, seal
from engine.bits.jit import kernel
from engine.bits.machine import as_int, pointers
from engine.bits.plane import Coordinates
from engine.bits.squares import Squares, coordinates, find, put, square_at
from engine.pocket.contents import Numbers
from engine.pocket.hosts import empty_pockets, end_old_bonds, fill_pockets
from engine.pocket.pool import Pool
from engine.pocket.state import (
    Planes,
    Squarewise,
    draw_headings,
    heading_key,
    set_first,
    set_heading,
    set_timer,
)


@kernel
def settle(
    grid: Grid, stack: Stack, numbers: Squarewise, pool: Pool, seed: int, generation: int, erased: Squares
) -> Pool:
    """Write down every heading and pocket, then free what the `erased` cells hold."""
    p = pointers(Planes, stack, origin(grid))
    pool = fill_pockets(find(p.unfiled, p.field, grid), p, grid, numbers, pool, seed, generation)
    key = heading_key(seed, generation)
    for square in find(p.undrawn, p.field, grid):
        draw_headings(p, grid, as_int(square), key)
    for square in erased:
        empty_pockets(as_int(square), p, grid, numbers, pool)
    return pool


@kernel
def write_cells(
    grid: Grid,
    stack: Stack,
    numbers: Squarewise,
    xs: Coordinates,
    ys: Coordinates,
    columns: Numbers,
    first: Numbers,
) -> None:
    """Give freshly painted cells the `columns` of `PocketDetails`, and their lists in the pool."""
    p = pointers(Planes, stack, origin(grid))
    seal(p.parent, grid, as_int(0), grid.height)
    for n in range(len(xs)):
        square = square_at(as_int(xs[n]), as_int(ys[n]))
        set_heading(p, grid, square, as_int(columns[0, n]))
        put(p.immune, grid, square, as_int(columns[2, n]))
        put(p.deployed, grid, square, as_int(columns[3, n]))
        if columns[1, n]:
            set_timer(p, grid, numbers, square, as_int(columns[1, n]))
            end_old_bonds(square, p, grid)
        if first[n]:
            set_first(p, grid, numbers, square, as_int(first[n]))
    for n in range(len(xs)):
        if columns[4, n]:
            put(p.parent, grid, square_at(as_int(xs[n]), as_int(ys[n])), as_int(1))


@kernel
def copy_numbers(grid: Grid, stack: Stack, source: Squarewise, target: Squarewise) -> None:
    """Few squarewise entries mean anything, so only those are copied."""
    p = pointers(Planes, stack, origin(grid))
    for square in find(p.neutral, p.neutral, grid):
        x, y = coordinates(as_int(square))
        target.timer[y, x] = source.timer[y, x]
    for square in find(p.carrying, p.carrying, grid):
        x, y = coordinates(as_int(square))
        target.first[y, x] = source.first[y, x]
