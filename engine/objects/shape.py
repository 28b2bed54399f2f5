"""A few cells on the endless plane, as a value that is cheap to compare, hash and combine."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from engine.bits.plane import Coordinates
from engine.bits.region import Region
from engine.symmetry import Symmetry
from engine.world import Cells

ROW = 256  # bits from one row of a shape to the next
LARGEST = 200  # squares a side; the rest of a row keeps a grown shape from running into itself


@dataclass(slots=True, unsafe_hash=True)
class Shape:
    """A few cells as one integer. Bit `ROW * row + column` is a square, from their box's corner x, y.

    So two shapes are the same but for a move when their `bits` are equal.
    """

    bits: int = 0
    x: int = 0
    y: int = 0
    width: int = 0

    @staticmethod
    def of(cells: Cells, x: int = 0, y: int = 0) -> "Shape":
        rows = np.zeros((len(cells), ROW), np.bool_)
        rows[:, : cells.shape[1]] = cells
        return Shape.of_bits(int.from_bytes(np.packbits(rows, bitorder="little").data, "little"), x, y)

    @staticmethod
    def of_bits(bits: int, x: int, y: int) -> "Shape":
        if not bits:
            return Shape()
        top = _lowest(bits) // ROW
        columns = bits = bits >> top * ROW
        for fold in reversed(range((bits.bit_length() // ROW).bit_length())):
            columns = columns >> (ROW << fold) | columns & _ones(ROW << fold)
        left = _lowest(columns)
        return Shape(bits >> left, x + left, y + top, columns.bit_length() - left)

    @property
    def height(self) -> int:
        return -(-self.bits.bit_length() // ROW)

    @property
    def region(self) -> Region:
        return Region(self.x, self.y, self.width, self.height)

    @property
    def population(self) -> int:
        return self.bits.bit_count()

    @property
    def cells(self) -> Cells:
        rows = np.frombuffer(self.bits.to_bytes(self.height * ROW // 8, "little"), np.uint8)
        cells = np.unpackbits(rows.reshape(-1, ROW // 8), axis=1, count=self.width, bitorder="little")
        return cells.view(np.bool_)

    def coordinates(self) -> tuple[Coordinates, Coordinates]:
        """The x and the y of each cell, in row order."""
        ys, xs = self.cells.nonzero()
        return xs + self.x, ys + self.y

    def image(self, symmetry: Symmetry) -> "Shape":
        """Turned or mirrored about the square 0, 0."""
        far = symmetry(self.x + self.width - 1, self.y + self.height - 1)
        return Shape.of(symmetry.image(self.cells), *map(min, symmetry(self.x, self.y), far))

    def __bool__(self) -> bool:
        return bool(self.bits)

    def __and__(self, other: "Shape") -> "Shape":
        return Shape.of_bits(self._shared(other), self.x, self.y)

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape.of_bits(self.bits ^ self._shared(other), self.x, self.y)

    def __or__(self, other: "Shape") -> "Shape":
        if not (self and other):
            return self or other
        x, y = min(self.x, other.x), min(self.y, other.y)
        width = max(self.x + self.width, other.x + other.width) - x
        return Shape(self.bits_from(x, y) | other.bits_from(x, y), x, y, width)

    def meets(self, other: "Shape") -> bool:
        return bool(self._shared(other))

    def moved(self, dx: int, dy: int) -> "Shape":
        return Shape(self.bits, self.x + dx, self.y + dy, self.width) if self.bits else self

    def grown(self, squares: int = 1) -> "Shape":
        """With every square that is no farther away than this."""
        bits = self.bits
        for _ in range(squares):
            bits = _spread(bits)
        return Shape(bits, self.x - squares, self.y - squares, self.width + 2 * squares) if bits else self

    def first_square(self) -> "Shape":
        return Shape(1, self.x + _lowest(self.bits), self.y, 1)

    def squares(self) -> Iterator["Shape"]:
        rest = self
        while rest:
            yield (square := rest.first_square())
            rest -= square

    def inside(self, region: Region) -> "Shape":
        x, y, width, height = region & self.region
        return self & Shape(_ones(width) * (_ones(height * ROW) // _ones(ROW)), x, y, width)

    def distance_to(self, other: "Shape") -> int:
        """King's moves between the two boxes, which is never more than between the cells."""
        across = max(self.x - other.x - other.width, other.x - self.x - self.width)
        down = max(self.y - other.y - other.height, other.y - self.y - self.height)
        return max(across, down, -1) + 1

    def nearest(self, other: "Shape") -> "Shape":
        """The cells of this shape that are nearest to the other; none if they are very far."""
        for _ in range((ROW - LARGEST) // 2):
            if self.meets(other):
                break
            other = other.grown()
        return self & other

    def joined_to(self, seeds: "Shape", gap: int = 1) -> "Shape":
        """The cells that can be reached from the seeds in hops of at most `gap` squares."""
        reached, before = self._shared(seeds), 0
        while reached != before:
            before = reached
            for _ in range(gap):
                reached = _spread(reached)
            reached = reached >> gap * (ROW + 1) & self.bits
        return Shape.of_bits(reached, self.x, self.y)

    def islands(self) -> Iterator["Shape"]:
        """The groups of cells that touch."""
        rest = self
        while rest:
            yield (island := rest.joined_to(rest.first_square()))
            rest -= island

    def is_one_island(self) -> bool:
        return self.joined_to(self.first_square()) == self

    def bits_from(self, x: int, y: int) -> int:
        """The bits as counted from another corner."""
        shift = (self.y - y) * ROW + self.x - x
        return self.bits << shift if shift >= 0 else self.bits >> -shift

    def _shared(self, other: "Shape") -> int:
        overlap = -other.width < other.x - self.x < self.width and other.y - self.y < self.height
        return self.bits & other.bits_from(self.x, self.y) if overlap else 0


def _lowest(bits: int) -> int:
    return (bits ^ bits - 1).bit_length() - 1


@cache
def _ones(count: int) -> int:
    return (1 << count) - 1


def _spread(bits: int) -> int:
    """Each square and its neighbors, counted from one row and one column earlier."""
    bits |= bits << 1 | bits << 2
    return bits | bits << ROW | bits << 2 * ROW
