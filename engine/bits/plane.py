"""A plane as Python sees it: one yes or no for each square."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.bits.grid import LEFT, ONE, TOP, Grid, Stack, make_grid, make_stack, origin, seal
from engine.bits.jit import kernel
from engine.bits.machine import Words, as_int, count_ones, pointers
from engine.bits.neighbors import any_neighbor
from engine.bits.region import Region
from engine.bits.squares import Squares, find, has, square_or_image

Coordinates = NDArray[np.signedinteger[Any]]


class Plane:
    """A set of squares, one bit for each. Margins may hold anything.

    It is usually a view into a world, so good until that world next changes.
    The planes of an open world each store some `region` of the endless plane, and have no square beyond it.
    """

    __slots__ = ("corner", "grid", "words")

    def __init__(self, words: NDArray[np.uint64], grid: Grid, corner: tuple[int, int] = (0, 0)) -> None:
        self.words = words  # [row, word], margins included
        self.grid = grid
        self.corner = corner  # the first square stored; its x is a multiple of eight

    @classmethod
    def empty(cls, region: Region) -> "Plane":
        """A plane that stores this region at least."""
        x, y, width, height = region.in_whole_bytes()
        grid = make_grid(width, height, wraps=False)
        return cls(make_stack(1, grid)[0], grid, (x, y))

    @property
    def region(self) -> Region:
        return Region(*self.corner, self.grid.width, self.grid.height)

    def over(self, region: Region) -> "Plane":
        """The same squares in a plane that stores another region, without those that lie beyond it."""
        if region == self.region:
            return self
        plane = Plane.empty(region)
        shared = plane.region & self.region
        if shared.area:
            plane._bytes_of(shared)[:] = self._bytes_of(shared)
        return plane

    def __and__(self, other: "Plane") -> "Plane":
        return self._with(self.words & other.over(self.region).words)

    def __or__(self, other: "Plane") -> "Plane":
        both = self.region | other.region
        mine = self.over(both)
        return mine._with(mine.words | other.over(both).words)

    def __sub__(self, other: "Plane") -> "Plane":
        return self._with(self.words & ~other.over(self.region).words)

    def __xor__(self, other: "Plane") -> "Plane":
        both = self.region | other.region
        mine = self.over(both)
        return mine._with(mine.words ^ other.over(both).words)

    def has_same_squares(self, other: "Plane") -> bool:
        if self.region != other.region and self.extent() != other.extent():
            return False
        return not (self ^ other.over(self.region)).count()

    def __getitem__(self, square: tuple[int, int]) -> bool:
        x, y = square[0] - self.corner[0], square[1] - self.corner[1]
        if not (0 <= x < self.grid.width and 0 <= y < self.grid.height):
            return False
        return bool(self.words.item(TOP + y, (x + LEFT) >> 6) >> ((x + LEFT) & 63) & 1)

    def copy(self) -> "Plane":
        return self._with(self.words.copy())

    def count(self) -> int:
        return _count(self.words, self.grid)

    def squares(self) -> tuple[Coordinates, Coordinates]:
        """The x and the y of every set square, in row order."""
        # The kernel counts and then fills, so it gets a copy, which no other thread can step in between.
        found = _find(self.words[np.newaxis].copy(), self.grid)
        xs, ys = found & 0xFFFF, found >> 16
        x, y = self.corner
        return (xs + np.int64(x), ys + np.int64(y)) if x or y else (xs, ys)

    def extent(self) -> Region:
        """The smallest region over all the squares; it has no area if there are none."""
        inside = ((1 << self.grid.width) - 1 << LEFT).to_bytes(8 * self.grid.stride, "little")
        rows = self.words[TOP : TOP + self.grid.height] & np.frombuffer(inside, np.uint64)
        columns = int.from_bytes(np.bitwise_or.reduce(rows, axis=0).tobytes(), "little") >> LEFT
        if not columns:
            return Region(0, 0, 0, 0)
        (x, y), used = self.corner, np.flatnonzero(np.bitwise_or.reduce(rows, axis=1))
        first = (columns & -columns).bit_length() - 1
        return Region.between(x + first, y + int(used[0]), x + columns.bit_length(), y + int(used[-1]) + 1)

    def extents(self) -> list[tuple[int, int]]:
        """Along each axis, start and length of the shortest run over all the squares, even across a seam."""
        if not self.grid.wraps:
            x, y, width, height = extent if (extent := self.extent()).area else self.region
            return [(x, width), (y, height)]
        extents = []
        for places, side in zip(self.squares(), self.grid[:2], strict=True):
            used = np.flatnonzero(np.bincount(places)) if len(places) else np.arange(side)
            gaps = np.diff(used, prepend=used[-1] - side)
            first = int(gaps.argmax())
            extents.append((int(used[first]), side + 1 - int(gaps[first])))
        return extents

    def at(self, xs: Coordinates, ys: Coordinates) -> NDArray[np.bool_]:
        """Whether each of these squares is set. They may lie beyond an edge."""
        xs, ys = (np.ascontiguousarray(places, np.int32) for places in self._from_corner(xs, ys))
        return _at(self.words[np.newaxis], self.grid, xs, ys)

    def put(self, xs: Coordinates, ys: Coordinates, values: NDArray[np.generic]) -> None:
        """Give each of these squares a value: set where it is not zero."""
        xs, ys = self._from_corner(xs, ys)
        bytes_, where, bits = self._bytes(), (ys, xs >> 3), (1 << (xs & 7)).astype(np.uint8)
        np.bitwise_and.at(bytes_, where, ~bits)
        np.bitwise_or.at(bytes_, where, bits * (values != 0))

    def blank(self) -> "Plane":
        return self._with(np.zeros_like(self.words))

    def grown(self) -> "Plane":
        """These squares and all their neighbors."""
        stack = np.stack([self.words, self.words])
        _grow(stack, self.grid)
        return self._with(stack[1])

    def to_array(self, region: Region | None = None) -> NDArray[np.bool_]:
        """[y, x] of all that is stored, or of some region, which does not wrap."""
        if region is not None and region != self.region:
            return self.over(region).to_array()[:, region.x % 8 :][:, : region.width]
        return np.unpackbits(self._bytes(), axis=1, count=self.grid.width, bitorder="little").view(np.bool_)

    def mark(self, cells: NDArray[np.bool_], x: int, y: int) -> None:
        """Set the squares marked in `cells`, which lies inside the plane with its corner at x, y."""
        x, y = x - self.corner[0], y - self.corner[1]
        aligned = np.pad(cells, ((0, 0), (x % 8, 0))) if x % 8 else cells
        packed = np.packbits(aligned, axis=1, bitorder="little")
        self._bytes()[y : y + packed.shape[0], x // 8 : x // 8 + packed.shape[1]] |= packed

    def seal(self) -> None:
        _seal(self.words[np.newaxis], self.grid)

    def _with(self, words: NDArray[np.uint64]) -> "Plane":
        return Plane(words, self.grid, self.corner)

    def _from_corner(self, xs: Coordinates, ys: Coordinates) -> tuple[Coordinates, Coordinates]:
        x, y = self.corner
        return (xs - np.int64(x), ys - np.int64(y)) if x or y else (xs, ys)

    def _bytes_of(self, region: Region) -> NDArray[np.uint8]:
        x, y = region.x - self.corner[0], region.y - self.corner[1]
        return self._bytes()[y : y + region.height, x // 8 : -(-(x + region.width) // 8)]

    def _bytes(self) -> NDArray[np.uint8]:
        return self.words[TOP : TOP + self.grid.height].view(np.uint8)[:, LEFT // 8 :]


class _One(NamedTuple):
    """A stack of one plane, as a kernel sees it."""

    plane: Words


class _Two(NamedTuple):
    """A stack of two planes, as a kernel sees it."""

    source: Words
    target: Words


@kernel
def _seal(stack: Stack, grid: Grid) -> None:
    seal(pointers(_One, stack, origin(grid)).plane, grid, as_int(0), grid.height)


@kernel
def _find(stack: Stack, grid: Grid) -> Squares:
    plane = pointers(_One, stack, origin(grid)).plane
    return find(plane, plane, grid)


@kernel
def _at(stack: Stack, grid: Grid, xs: Coordinates, ys: Coordinates) -> NDArray[np.bool_]:
    plane, found = pointers(_One, stack, origin(grid)).plane, np.empty(len(xs), np.bool_)
    for n in range(len(xs)):
        found[n] = has(plane, grid, square_or_image(grid, as_int(xs[n]), as_int(ys[n])))
    return found


@kernel
def _grow(stack: Stack, grid: Grid) -> None:
    p = pointers(_Two, stack, origin(grid))
    seal(p.source, grid, as_int(0), grid.height)
    for i in range(grid.height * grid.stride):
        p.target[i] |= any_neighbor(p.source, i, grid.stride)


@kernel
def _count(words: NDArray[np.uint64], grid: Grid) -> int:
    end = LEFT + grid.width
    beyond = ~((ONE << (end & 63)) - ONE)
    total = 0
    for y in range(TOP, TOP + grid.height):
        for column in range((end >> 6) + 1):
            total += count_ones(words[y, column])
        total -= count_ones(words[y, 0] << (64 - LEFT)) + count_ones(words[y, end >> 6] & beyond)
    return total
