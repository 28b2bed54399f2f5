"""The ground of a round, in the squares of its world."""

import numpy as np
from numpy.typing import NDArray

from engine.bits.region import Region
from engine.world import Cells

Squares = NDArray[np.int64]  # a row of x, y for each
Place = tuple[float, float]

SIDE = 112
MIDDLE = SIDE // 2


def around_base(reach: int) -> Region:
    return Region(MIDDLE - reach, MIDDLE - reach, 2 * reach, 2 * reach)


BASE = around_base(6)
VIEW = around_base(36)  # ships set out from the margin beyond it


def holds(region: Region, squares: Squares) -> NDArray[np.bool_]:
    """For each square, whether it is in the region."""
    offsets = squares - (region.x, region.y)
    return np.asarray(((offsets >= 0) & (offsets < (region.width, region.height))).all(axis=-1))


def slices(region: Region) -> tuple[slice, slice]:
    """A region's part of an array of the whole world."""
    return np.s_[max(0, region.y) : region.y + region.height, max(0, region.x) : region.x + region.width]


def bounds(squares: Squares, margin: int = 0) -> Region:
    (left, top), (right, bottom) = squares.min(axis=0).tolist(), squares.max(axis=0).tolist()
    return Region.between(left - margin, top - margin, right + margin + 1, bottom + margin + 1)


def as_cells(squares: Squares) -> Cells:
    """An array of the whole world, [y, x]."""
    cells = np.zeros((SIDE, SIDE), np.bool_)
    cells[squares[:, 1], squares[:, 0]] = True
    return cells
