"""The eight ways to turn and mirror the grid."""

from enum import Enum
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from engine.bits.squares import OFFSETS

T = TypeVar("T", bound=np.generic)

_STRIP = 64  # columns copied at once, so that a large turn stays within the processor's cache


class Symmetry(Enum):
    """A turn or a mirror image, as seen on screen. Its value is its matrix, row by row; y grows downward."""

    SAME = 1, 0, 0, 1
    CW = 0, -1, 1, 0
    HALF = -1, 0, 0, -1
    CCW = 0, 1, -1, 0
    MIRROR_H = -1, 0, 0, 1  # left and right trade places
    MIRROR_V = 1, 0, 0, -1
    MIRROR_MAIN = 0, 1, 1, 0  # north-east and south-west trade places
    MIRROR_ANTI = 0, -1, -1, 0

    def __call__(self, x: Any, y: Any) -> tuple[Any, Any]:
        """Where an offset goes, or arrays of them."""
        a, b, c, d = self.value
        return a * x + b * y, c * x + d * y

    def then(self, other: "Symmetry") -> "Symmetry":
        """This one followed by another."""
        (a, c), (b, d) = other(*self(1, 0)), other(*self(0, 1))
        return Symmetry((a, b, c, d))

    @property
    def directions(self) -> NDArray[np.uint8]:
        """What each of the eight compass directions becomes."""
        return np.array([OFFSETS.index(self(*offset)) for offset in OFFSETS], np.uint8)

    def image(self, squares: NDArray[T]) -> NDArray[T]:
        """The image of an array that is indexed [y, x], as a new array."""
        across, down = self(1, 1)
        view = (squares if self.value[0] else squares.T)[::down, ::across]
        image = np.empty(view.shape, view.dtype)
        for x in range(0, view.shape[1], _STRIP):
            image[:, x : x + _STRIP] = view[:, x : x + _STRIP]
        return image


TURNS = Symmetry.SAME, Symmetry.CW, Symmetry.HALF, Symmetry.CCW
