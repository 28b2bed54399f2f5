"""Dividing a whole field into clusters: groups of cells with a gap of empty squares around each."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.bits.draws import draw
from engine.bits.grid import LEFT, ZERO, Grid, Stack, origin
from engine.bits.jit import inline, kernel
from engine.bits.machine import Words, as_int, load_two_bytes, lowest_one, pointers, store_two_bytes
from engine.bits.plane import Coordinates, Plane
from engine.bits.squares import has, square_or_image
from engine.objects.shape import ROW, Shape

Table = NDArray[np.int64]
Offsets = NDArray[np.int32]

FINGERPRINT, FIRST, COUNT, X, Y, WIDTH, HEIGHT = _COLUMNS = range(7)
_TABLE_WIDTH = len(_COLUMNS)


class Clusters(NamedTuple):
    """A row of `table` for each cluster. Two clusters have one FINGERPRINT when they have one shape.

    X and Y are its corner, which can lie before a torus's seam. Its cells are COUNT rows of `cells` from
    FIRST on, each the x and y from that corner.
    """

    table: Table
    cells: Offsets
    rest: Plane  # the cells of no cluster

    @classmethod
    def of(
        cls, field: Plane, gap: int, seeds: Plane | None = None, shunned: Plane | None = None
    ) -> "Clusters":
        """Cells no more than `gap` squares apart go together; it is 4 at most.

        With `seeds`, only clusters that hold one are listed, and with `shunned`, only those that hold none.
        """
        population = field.count()
        table, cells = np.empty((population, _TABLE_WIDTH), np.int64), np.empty((population, 2), np.int32)
        planes = np.stack([field.words, (seeds or field).words, (shunned or field.blank()).words])
        table = table[: _gather(planes, field.grid, gap, table, cells)]
        table[:, [X, Y]] += field.corner
        return cls(table, cells, Plane(planes[0], field.grid, field.corner))

    def erase(self, numbers: Table, plane: Plane) -> None:
        """Clear the squares of some clusters, which all have one shape."""
        first, count = self.table[numbers[0], [FIRST, COUNT]]
        squares = self.table[numbers, np.newaxis, X : Y + 1] + self.cells[first : first + count]
        mark_squares(plane, squares[..., 0].ravel(), squares[..., 1].ravel(), False)

    def mark_first_cells(self, numbers: Table, plane: Plane) -> None:
        xs, ys = (self.table[numbers, X : Y + 1] + self.cells[self.table[numbers, FIRST]]).T
        mark_squares(plane, xs, ys, True)

    def shape(self, number: int) -> Shape:
        """Only for a cluster that is small enough to be one."""
        _, first, count, x, y, width, _ = self.table[number].tolist()
        bits = sum(1 << ROW * dy + dx for dx, dy in self.cells[first : first + count].tolist())
        return Shape(bits, x, y, width)


def mark_squares(plane: Plane, xs: Coordinates, ys: Coordinates, value: bool) -> None:
    """They may lie across a seam."""
    if plane.grid.wraps:
        xs, ys = xs % plane.grid.width, ys % plane.grid.height
    plane.put(xs, ys, np.full(len(xs), value))


class _Planes(NamedTuple):
    """The planes that the gathering of clusters works on."""

    left: Words  # the cells that no cluster has taken yet
    seeds: Words
    shunned: Words


@kernel
def _gather(planes: Stack, grid: Grid, gap: int, table: Table, cells: Offsets) -> int:
    p = pointers(_Planes, planes, origin(grid))
    clusters = taken = as_int(0)
    for y in range(grid.height):
        for column in range(grid.stride):
            i = y * grid.stride + column
            while p.left[i] & p.seeds[i] != ZERO:
                bit = lowest_one(p.left[i] & p.seeds[i])
                p.left[i] ^= np.uint64(1) << np.uint64(bit)
                x = 64 * column + bit - LEFT
                if 0 <= x < grid.width:
                    cells[taken, 0], cells[taken, 1] = x, y
                    stop = _flood(p.left, grid, gap, cells, taken)
                    if not _holds_any(p.shunned, grid, cells, taken, stop):
                        _describe(table, clusters, cells, taken, stop)
                        clusters, taken = clusters + 1, stop
    return clusters


@inline
def _flood(plane: Words, grid: Grid, gap: int, cells: Offsets, first: int) -> int:
    """Move all that hangs together with one listed cell from the plane to the list. Returns its end."""
    stop = first + 1
    while first < stop:
        x, y = as_int(cells[first, 0]), as_int(cells[first, 1])
        first += 1
        inside = gap <= x < grid.width - gap and gap <= y < grid.height - gap
        run = 2 * gap + 1 if inside else 1  # near an edge, one square at a time
        for down in range(y - gap, y + gap + 1):
            across = x - gap
            while across <= x + gap:
                found = _take(plane, grid, across, down, run)
                while found:
                    cells[stop, 0], cells[stop, 1] = across + lowest_one(np.uint64(found)), down
                    found &= found - 1
                    stop += 1
                across += run
    return stop


@inline
def _take(plane: Words, grid: Grid, x: int, y: int, run: int) -> int:
    """Clear a run of squares, and return those that were set."""
    if not (0 <= x < grid.width and 0 <= y < grid.height):
        if not grid.wraps:
            return 0
        x, y = x % grid.width, y % grid.height
    byte, shift = 8 * y * grid.stride + ((x + LEFT) >> 3), (x + LEFT) & 7
    squares: int = load_two_bytes(plane, byte)
    found = squares >> shift & (1 << run) - 1
    store_two_bytes(plane, byte, squares ^ found << shift)
    return found


@inline
def _holds_any(plane: Words, grid: Grid, cells: Offsets, first: int, stop: int) -> int:
    found = 0
    while first < stop and not found:
        found = has(plane, grid, square_or_image(grid, as_int(cells[first, 0]), as_int(cells[first, 1])))
        first += 1
    return found


@inline
def _describe(table: Table, row: int, cells: Offsets, first: int, stop: int) -> None:
    left = right = cells[first, 0]
    top = bottom = cells[first, 1]
    for n in range(first, stop):
        left, right = min(left, cells[n, 0]), max(right, cells[n, 0])
        top, bottom = min(top, cells[n, 1]), max(bottom, cells[n, 1])
    fingerprint = ZERO
    for n in range(first, stop):
        cells[n, 0] -= left
        cells[n, 1] -= top
        fingerprint += draw(as_int(cells[n, 0]), as_int(cells[n, 1]))
    table[row, FINGERPRINT], table[row, FIRST], table[row, COUNT] = as_int(fingerprint), first, stop - first
    table[row, X], table[row, WIDTH] = left, right + 1 - left
    table[row, Y], table[row, HEIGHT] = top, bottom + 1 - top
