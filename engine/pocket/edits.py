"""The kernels that write to a Pocket world between steps."""

from engine.bits.grid import ONE, Grid, Stack, origin, seal
from engine.bits.jit import inline, kernel
from engine.bits.machine import as_int, lowest_one, pointers
from engine.bits.plane import Coordinates
from engine.bits.squares import OFF, coordinates, directions_of, find, neighbor, put, square_at
from engine.pocket.contents import Numbers
from engine.pocket.hosts import fill_pockets
from engine.pocket.pool import Pool, compact
from engine.pocket.state import Planes, Squarewise, heading_of, set_first, set_heading, set_timer

_MOST_PROPOSERS = 4  # they cannot touch each other


@kernel
def settle(
    grid: Grid, stack: Stack, numbers: Squarewise, pool: Pool, seed: int, generation: int, room: int
) -> Pool:
    """Fill the pockets of all unfiled hosts, and see that the pool then has `room`."""
    p = pointers(Planes, stack, origin(grid))
    hosts = find(p.unfiled, p.field, grid)
    room += _MOST_PROPOSERS * len(hosts)
    if pool[0].since + room > len(pool):
        pool = compact(pool, find(p.carrying, p.carrying, grid), numbers.first, room)
    fill_pockets(hosts, p, grid, numbers, pool, seed, generation)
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
    generation: int,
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
            set_timer(p, grid, numbers, square, as_int(columns[1, n]), generation)
            _end_old_bonds(square, p, grid)
        if first[n]:
            set_first(p, grid, numbers, square, as_int(first[n]))
    for n in range(len(xs)):
        if columns[4, n]:
            put(p.parent, grid, square_at(as_int(xs[n]), as_int(ys[n])), as_int(1))


@inline
def _end_old_bonds(square: int, p: Planes, grid: Grid) -> None:
    """A cell that once released into this square is no parent to the cell that is there now."""
    parents = directions_of(p.parent, grid, square, OFF)
    while parents:
        direction = lowest_one(parents)
        parents &= parents - ONE
        other = neighbor(grid, square, direction)
        if heading_of(p, grid, other) == direction ^ 4:
            put(p.parent, grid, other, OFF)


@kernel
def copy_numbers(grid: Grid, stack: Stack, source: Squarewise, target: Squarewise) -> None:
    """Few squarewise entries mean anything, so only those are copied."""
    p = pointers(Planes, stack, origin(grid))
    for square in find(p.neutral, p.neutral, grid):
        x, y = coordinates(as_int(square))
        target.expiry[y, x] = source.expiry[y, x]
    for square in find(p.carrying, p.carrying, grid):
        x, y = coordinates(as_int(square))
        target.first[y, x] = source.first[y, x]
