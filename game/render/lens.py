"""One framing of a world. Drawing and picking both go through it."""

import math
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from engine.bits.grid import Grid
from engine.bits.region import Region

Box = tuple[int, int, int, int]  # left, top, width, height
Point = tuple[float, float]


def snapped(zoom: float) -> float:
    """The largest zoom up to this with cells all of one size: whole pixels, or whole cells a pixel."""
    return math.floor(zoom + 1e-6) if zoom >= 1 - 1e-6 else 1 / math.ceil(1 / zoom - 1e-6)


class Lens(msgspec.Struct, frozen=True):
    """One framing. Squares are not wrapped here, so those that it gives may lie beyond an edge."""

    area: Box  # where the world is drawn
    zoom: float  # pixels a square
    origin: tuple[int, int]  # the pixel of the whole zoomed world that is at the area's corner

    @classmethod
    def on(cls, box: Box, size: tuple[int, int], wraps: bool, zoom: float, center: Point) -> "Lens":
        zoom = zoom if zoom >= 1 else snapped(zoom)
        corner, extent, origin = [], [], []
        for axis in (0, 1):
            whole = math.ceil(size[axis] * zoom - 1e-6)
            extent.append(max(1, min(box[2 + axis], whole)))
            corner.append(box[axis] + (box[2 + axis] - extent[axis]) // 2)
            start = math.ceil(center[axis] * zoom - extent[axis] / 2 - 0.5)
            origin.append(start if wraps else min(max(start, 0), whole - extent[axis]))
        return cls((corner[0], corner[1], extent[0], extent[1]), zoom, (origin[0], origin[1]))

    @classmethod
    def endless(cls, box: Box, zoom: float, center: Point) -> "Lens":
        """One that fills its box, as no edge stops it."""
        return cls.on(box, (2**40, 2**40), True, zoom, center)

    @property
    def region(self) -> Region:
        """The squares in view."""
        columns, rows = self.span(0), self.span(1)
        return Region.between(columns.start, rows.start, columns.stop, rows.stop)

    @property
    def pool(self) -> int:
        """Squares that share a pixel, each way."""
        return max(1, round(1 / self.zoom))

    def to_world(self, pixel: Point) -> Point:
        x, y = ((pixel[axis] + 0.5 - self.area[axis] + self.origin[axis]) / self.zoom for axis in (0, 1))
        return x, y

    def pick(self, pixel: Point) -> tuple[int, int]:
        x, y = self.to_world(pixel)
        return math.floor(x), math.floor(y)

    def to_pixels(self, squares: Any, axis: int) -> NDArray[np.int32]:
        """Where squares begin along one axis, from the corner of the area."""
        return np.asarray(np.ceil(np.multiply(squares, self.zoom) - 0.5) - self.origin[axis], np.int32)

    def middle_of(self, square: tuple[int, int], grid: Grid) -> Point:
        """The pixel at a square; on a torus, at its first image from the area's corner on."""
        place = []
        for axis in (0, 1):
            offset = (square[axis] + 0.5) * self.zoom - self.origin[axis]
            place.append(self.area[axis] + (offset % (grid[axis] * self.zoom) if grid.wraps else offset))
        return place[0], place[1]

    def span(self, axis: int, margin: int = 0) -> range:
        """The squares in view along one axis; with pooling, the first of each pixel."""
        if self.zoom < 1:
            return range(
                self.origin[axis] * self.pool,
                (self.origin[axis] + self.area[2 + axis]) * self.pool,
                self.pool,
            )
        first, last = (
            math.floor((self.origin[axis] + pixel) / self.zoom) for pixel in (0.5, self.area[2 + axis] - 0.5)
        )
        return range(first - margin, last + 1 + margin)
