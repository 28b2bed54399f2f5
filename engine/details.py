"""What cells have beyond being alive, apart from any world."""

from abc import ABC, abstractmethod
from typing import Self

import numpy as np
from numpy.typing import NDArray

from engine.symmetry import Symmetry


class Details(ABC):
    """The rest of the state of a list of cells. It never changes, and `==` compares all that it holds.

    An automaton whose cells have such state subclasses it, and overrides `World.details` and `dress`.
    """

    @property
    @abstractmethod
    def count(self) -> int:
        """How many cells the list has."""

    @abstractmethod
    def state(self) -> dict[str, str]:
        """As `World.state` would give them, for a world with just these cells in this row order."""

    @abstractmethod
    def taken(self, cells: NDArray[np.intp]) -> Self:
        """Those of the cells at these places in the list, in this order."""

    @abstractmethod
    def image(self, symmetry: Symmetry) -> Self:
        """The same cells in the same order, each turned or mirrored."""
