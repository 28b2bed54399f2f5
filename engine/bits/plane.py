"""A plane as Python sees it: one yes or no for each square."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.bits.grid import LEFT, ONE, TOP, Grid, Stack, origin, seal
from engine.bits.jit import kernel
from engine.bits.machine import Words, as_int, count_ones, pointers
from engine.bits.neighbors import any_neighbor
from engine.bits.squares import Squares, find, has, square_or_image

Coordinates = NDArray[np.int32]


class Plane:
    """Usually a view into a world, so good until that world next changes. Margins may hold anything."""

    __slots__ = ("grid", "words")

    def __init__(self, words: NDArray[np.uint64], grid: Grid) -> None:
        self.words = words  # [row, word], margins included
        self.grid = grid

    def __and__(self, other: "Plane") -> "Plane":
        return Plane(self.words & other.words, self.grid)

    def __or__(self, other: "Plane") -> "Plane":
        return Plane(self.words | other.words, self.grid)

    def __sub__(self, other: "Plane") -> "Plane":
        return Plane(self.words & ~other.words, self.grid)

    def __xor__(self, other: "Plane") -> "Plane":
        return Plane(self.words ^ other.words, self.grid)

    def __getitem__(self, square: tuple[int, int]) -> bool:
        x, y = square
        return bool(self.words.item(TOP + y, (x + LEFT) >> 6) >> ((x + LEFT) & 63) & 1)

    def copy(self) -> "Plane":
        return Plane(self.words.copy(), self.grid)

    def count(self) -> int:
        return _count(self.words, self.grid)

    def squares(self) -> tuple[Coordinates, Coordinates]:
        """The x and the y of every set square, in row order."""
        found = _find(self.words[np.newaxis], self.grid)
        return found & 0xFFFF, found >> 16

    def extents(self) -> list[tuple[int, int]]:
        """Along each axis, start and length of the shortest run over all the squares, even across a seam."""
        extents = []
        for places, side in zip(self.squares(), self.grid[:2], strict=True):
            used = np.flatnonzero(np.bincount(places)) if len(places) else np.arange(side)
            gaps = np.diff(used, prepend=used[-1] - side)
            first = int(gaps.argmax()) if self.grid.wraps else 0
            extents.append((int(used[first]), side + 1 - int(gaps[first])))
        return extents

    def at(self, xs: Coordinates, ys: Coordinates) -> NDArray[np.bool_]:
        """Whether each of these squares is set. They may lie beyond an edge."""
        xs, ys = np.ascontiguousarray(xs, np.int32), np.ascontiguousarray(ys, np.int32)
        return _at(self.words[np.newaxis], self.grid, xs, ys)

    def put(self, xs: Coordinates, ys: Coordinates, values: NDArray[np.generic]) -> None:
        """Give each of these squares a value: set where it is not zero."""
        bytes_, where, bits = self._bytes(), (ys, xs >> 3), (1 << (xs & 7)).astype(np.uint8)
        np.bitwise_and.at(bytes_, where, ~bits)
        np.bitwise_or.at(bytes_, where, bits * (values != 0))

    def blank(self) -> "Plane":
        return Plane(np.zeros_like(self.words), self.grid)

    def grown(self) -> "Plane":
        """These squares and all their neighbors."""
        stack = np.stack([self.words, self.words])
        _grow(stack, self.grid)
        return Plane(stack[1], self.grid)

    def to_array(self) -> NDArray[np.bool_]:
        return np.unpackbits(self._bytes(), axis=1, count=self.grid.width, bitorder="little").view(np.bool_)

    def mark(self, cells: NDArray[np.bool_], x: int, y: int) -> None:
        """Set the squares marked in `cells`, which lies inside the plane with its corner at x, y."""
        aligned = np.pad(cells, ((0, 0), (x % 8, 0))) if x % 8 else cells
        packed = np.packbits(aligned, axis=1, bitorder="little")
        self._bytes()[y : y + packed.shape[0], x // 8 : x // 8 + packed.shape[1]] |= packed

    def seal(self) -> None:
        _seal(self.words[np.newaxis], self.grid)

    def _bytes(self) -> NDArray[np.uint8]:
        return self.words[TOP : TOP + self.grid.height].view(np.uint8)[:, LEFT // 8 :]


class _One(NamedTuple):
    plane: Words


class _Two(NamedTuple):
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
